"""What a game is, and the two functions over it: `decide` and `evolve`."""
