"""What all puzzles share: the grid, steps, the random generator, `Rules` and `Session`."""
