"""The game's icon."""
