"""Pip, the firefly who is the game's face."""
