"""Pip, the firefly who is the game's face. `python -m assets.hero` draws every pose again."""
