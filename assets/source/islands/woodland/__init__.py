"""Woodland: an autumn glade in a ring of forest, across whose brook stands a great hollow tree."""

from assets.source.islands.woodland.layout import ISLAND
from assets.source.islands.woodland.scenery import dress

__all__ = ("ISLAND", "dress")
