"""What the three puzzles share: grid, steps, random generator, contract and session."""
