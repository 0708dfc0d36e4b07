"""The records that people keep already. Each reader turns one shape into a script of moves."""
