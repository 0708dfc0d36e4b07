"""`track=board`: the ledger follows each pawn, and so knows what each space demands."""
