"""The game's logo."""
