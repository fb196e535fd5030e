"""Balloon hills: three farmland isles afloat among clouds, which climb westward to a windmill."""

from assets.source.islands.hills.layout import ISLAND
from assets.source.islands.hills.scenery import dress

__all__ = ("ISLAND", "dress")
