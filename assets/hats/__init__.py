"""The hats Pip earns, one for each world. `python -m assets.hats` draws them all again."""
