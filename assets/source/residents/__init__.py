"""The six residents of Journey’s worlds, each wishing and happy."""
