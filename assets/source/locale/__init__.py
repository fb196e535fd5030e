"""The translations, compiled from the .po catalogues."""
