"""The commands. Each reads its options, asks the ledger, and hands the answer to a view."""
