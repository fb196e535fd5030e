"""Koi pond: a chain of garden islets round a lotus pool, which climbs to a pagoda and its falls."""

from assets.source.islands.pond.layout import ISLAND
from assets.source.islands.pond.scenery import dress

__all__ = ("ISLAND", "dress")
