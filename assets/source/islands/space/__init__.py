"""Space: a chain of floating moonlets, each of its own ground, that climbs to an observatory."""

from assets.source.islands.space.layout import ISLAND
from assets.source.islands.space.scenery import dress

__all__ = ("ISLAND", "dress")
