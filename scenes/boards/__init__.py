"""One view for each puzzle: input to moves, and pieces to sprites."""
