"""The game's icon. `python -m assets.icon` draws it again."""
