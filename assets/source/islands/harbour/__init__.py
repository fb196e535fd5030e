"""Harbour: a fishing town round a basin, with a boardwalk over the bay to a lighthouse's crag."""

from assets.source.islands.harbour.layout import ISLAND
from assets.source.islands.harbour.scenery import dress

__all__ = ("ISLAND", "dress")
