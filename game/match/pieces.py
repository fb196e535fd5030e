"""The kinds of piece, and what each can do."""

from game.core.grid import Cell, Piece
from game.core.language import N_

Pieces = dict[Cell, Piece]

GEM, ROW, COLUMN, BOMB, PRISM = "gem", "row", "column", "bomb", "prism"
LOCKED, CRATE, STRONG_CRATE, STONE, KEY = "locked", "crate", "strong_crate", "stone", "key"

FEWEST_COLOURS, COLOURS = 4, 7
LINES = (ROW, COLUMN)
SPECIALS = (ROW, COLUMN, BOMB, PRISM)
GEMS = (GEM, *SPECIALS)
SWAPPABLE = (*GEMS, KEY)
UNSWAPPABLE = {
    LOCKED: N_("a locked piece cannot be swapped"),
    CRATE: N_("a crate piece cannot be swapped"),
    STRONG_CRATE: N_("a strong crate piece cannot be swapped"),
    STONE: N_("a stone piece cannot be swapped"),
}
FIXED = (LOCKED, CRATE, STRONG_CRATE)
"""These stay put, and gems fall past them as they do through holes."""
CRATES = (CRATE, STRONG_CRATE)
WEAKENED = {LOCKED: GEM, STRONG_CRATE: CRATE}
"""What a piece that survives a hit becomes."""
