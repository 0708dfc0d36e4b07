"""What a game declares, its table, and the two functions over it: `decide` and `evolve`."""
