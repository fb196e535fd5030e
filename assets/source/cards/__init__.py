"""A still life for each way to play."""
