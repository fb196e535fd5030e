"""Tracing one round of a cascade: which cells are hit, by what, and in what order."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.core.grid import DIRECTIONS, Cell, Piece, toward
from game.match.blasts import cells_reached
from game.match.events import Blast, Cause, Cleared, Removal, Wave
from game.match.piece_types import PieceTable
from game.match.runs import Match


class Detonation(NamedTuple):
    """Specials that are set off with no match, by a pairing or by the finale."""

    cause: Cause
    cells: Sequence[Cell]
    blasts: Sequence[Blast] = ()
    """A pairing's blasts, which go off together in place of the specials' own."""


class Hits:
    """The hits of one round, traced from its matches and through every blast that they set off.

    The cascade makes one for each round, before it changes anything. Each cell is hit at most
    once in a round. The pieces are only read.
    """

    def __init__(
        self,
        pieces: Mapping[Cell, Piece],
        table: PieceTable,
        matches: Sequence[Match],
        detonation: Detonation | None,
    ) -> None:
        self.causes: dict[Cell, Cause] = {}
        """Each cell that is hit, in order, with the first cause to reach it."""
        self._pieces = pieces
        self._table = table
        self._waves: list[Sequence[Blast]] = []
        self._wave_of_cell: dict[Cell, int] = {}
        self._waiting: list[tuple[Cell, Cause]] = []

        self._queue_matches(matches)
        spent: Sequence[Cell] = ()
        if detonation:
            self._waiting += [(cell, detonation.cause) for cell in detonation.cells]
            if detonation.blasts:
                spent = detonation.cells
                self._queue_wave(detonation.blasts, spent)
        self._follow_chain(spent)

    def cleared_event(self, removed: Iterable[tuple[Cell, Piece]]) -> Cleared:
        """The event that gives each removed piece its cause and its wave.

        A piece that was removed with no hit left at the bottom of the board.
        """
        waves = [Wave(blasts, []) for blasts in self._waves]
        if not waves:
            waves.append(Wave((), []))
        for cell, piece in removed:
            wave = waves[self._wave_of_cell.get(cell, 0)]
            wave.removals.append(Removal(cell, piece, self.causes.get(cell, "exit")))
        return Cleared(waves)

    def _queue_matches(self, matches: Sequence[Match]) -> None:
        """Queue a hit on every matched cell, and then on the neighbours that a match can hit."""
        matched = [(cell, match) for match in matches for cell in match.cells]
        self._waiting += matched
        for cell, match in matched:
            for direction in DIRECTIONS:
                neighbour = toward(cell, direction)
                piece = self._pieces.get(neighbour)
                if piece and piece.type in self._table.hit_by_neighbours:
                    self._waiting.append((neighbour, match))

    def _queue_wave(self, blasts: Sequence[Blast], sources: Sequence[Cell]) -> None:
        """Add a wave of blasts, from the specials at `sources`, and queue its hits."""
        number = len(self._waves)
        self._waves.append(blasts)
        for cell in sources:
            self._wave_of_cell[cell] = number
        for blast in blasts:
            for cell in cells_reached(blast, self._pieces):
                self._wave_of_cell.setdefault(cell, number)
                if self._table[self._pieces[cell].type].hit_by_blasts:
                    self._waiting.append((cell, blast))

    def _follow_chain(self, spent: Sequence[Cell]) -> None:
        """Record each queued hit. A special that is hit queues more, unless it is `spent`."""
        for cell, cause in self._waiting:  # The list grows as specials go off.
            if cell in self.causes:
                continue
            self.causes[cell] = cause
            piece = self._pieces[cell]
            make_blast = self._table[piece.type].blast
            if make_blast and cell not in spent:
                self._queue_wave([make_blast(piece, cell, self._pieces)], [cell])
