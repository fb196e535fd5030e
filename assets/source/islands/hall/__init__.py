"""Glass hall: a palace of glasshouses, whose marble terraces step down to a lagoon."""

from assets.source.islands.hall.layout import ISLAND
from assets.source.islands.hall.scenery import dress

__all__ = ("ISLAND", "dress")
