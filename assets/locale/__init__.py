"""Translations. `python -m assets.locale` updates the .po from the source, and compiles it."""
