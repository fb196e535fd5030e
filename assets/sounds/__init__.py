"""Synthesised effects and music. `python -m assets.sounds` makes them again."""
