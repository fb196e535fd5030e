"""The places that mazes stand in: each world's ground, walls and surroundings, and the tricks."""
