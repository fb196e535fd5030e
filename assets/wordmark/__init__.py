"""The game's logo. `python -m assets.wordmark` draws it again."""
