"""Tracing one round of a cascade: which cells are hit, by what, and in what order."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.grid import DIRECTIONS, Cell, Piece, toward
from game.match.blasts import cells_reached
from game.match.board import Board
from game.match.events import Blast, Cause, Cleared, Removal, Wave
from game.match.runs import Match


class Detonation(NamedTuple):
    """Specials that are set off with no match, by the player's move or by the finale."""

    cause: Cause
    cells: Sequence[Cell]
    waves: Sequence[Sequence[Blast]] = ()
    """A pairing's blasts, which go off wave by wave in place of the specials' own."""


class Hits:
    """The hits of one round, traced from its matches and through every blast that they set off.

    The cascade makes one for each round, before it changes anything. A cell is hit at most once
    in a round, unless its piece is lasting. The board is only read.
    """

    def __init__(
        self, board: Board, matches: Sequence[Match], detonation: Detonation | None
    ) -> None:
        self.causes: dict[Cell, Cause] = {}
        """Each cell whose piece is hit, in order, with the first cause to reach it."""
        self.repeats: list[Cell] = []
        """The cell of a lasting piece, once for each cause after its first."""
        self.uncovered: set[Cell] = set()
        """The covered cells that a blast reaches. It takes their cover, and spares their piece."""
        self._board = board
        self._pieces = board.in_play
        self._table = board.table
        self._waves: list[Sequence[Blast]] = []
        self._wave_of_cell: dict[Cell, int] = {}
        self._waiting: list[tuple[Cell, Cause]] = []

        self._queue_matches(matches)
        spent: Sequence[Cell] = ()
        if detonation:
            self._waiting += [(cell, detonation.cause) for cell in detonation.cells]
            if detonation.waves:
                spent = detonation.cells
                self._wave_of_cell.update(dict.fromkeys(spent, 0))
            for blasts in detonation.waves:
                self._queue_wave(blasts)
        self._follow_chain(spent)

    def cleared_event(self, removed: Iterable[tuple[Cell, Piece]]) -> Cleared:
        """The event that gives each removed piece its cause and its wave.

        A piece that was removed with no hit left at the edge of the board.
        """
        waves = [Wave(blasts, [], set()) for blasts in self._waves or [()]]
        for cell in *self.causes, *self.uncovered:
            waves[self._wave_of_cell.get(cell, 0)].cells.add(cell)
        for cell, piece in removed:
            wave = waves[self._wave_of_cell.get(cell, 0)]
            wave.removals.append(Removal(cell, piece, self.causes.get(cell, "exit")))
        return Cleared(waves)

    def _queue_matches(self, matches: Sequence[Match]) -> None:
        """Queue a hit on every matched cell, and then on the neighbours that a match can hit."""
        self._waiting += [(cell, match) for match in matches for cell in match.cells]
        for match in matches:
            beside = [toward(cell, way) for cell in match.cells for way in DIRECTIONS]
            for cell in dict.fromkeys(beside):
                piece = self._pieces.get(cell)
                if piece and piece.type in self._table.hit_by_neighbours:
                    self._queue_hit(cell, match)

    def _queue_wave(self, blasts: Sequence[Blast]) -> None:
        """Add a wave of blasts, and queue its hits."""
        number = len(self._waves)
        self._waves.append(blasts)
        for blast in blasts:
            for cell in cells_reached(blast, self._board.level.grid):
                self._wave_of_cell.setdefault(cell, number)
                if cell in self._board.cover:
                    self.uncovered.add(cell)
                elif cell in self._pieces and self._table[self._pieces[cell].type].hit_by_blasts:
                    self._queue_hit(cell, blast)

    def _queue_hit(self, cell: Cell, cause: Cause) -> None:
        """Queue a hit on the piece in a cell, unless it is proof against that cause."""
        is_hit_by = self._table[self._pieces[cell].type].only_hit_by
        if is_hit_by is None or is_hit_by(cause, cell):
            self._waiting.append((cell, cause))

    def _follow_chain(self, spent: Sequence[Cell]) -> None:
        """Record each queued hit. A special that is hit queues more, unless it is `spent`."""
        for cell, cause in self._waiting:  # The list grows as specials go off.
            piece = self._pieces[cell]
            entry = self._table[piece.type]
            if cell in self.causes:
                if entry.is_lasting:
                    self.repeats.append(cell)
                continue
            self.causes[cell] = cause
            if entry.blast and cell not in spent:
                self._wave_of_cell[cell] = len(self._waves)
                self._queue_wave([entry.blast(piece, cell, self._board, self._spent_cells())])

    def _spent_cells(self) -> set[Cell]:
        """The cells at which one more hit in this round would be wasted."""
        cells = {cell for cell, _cause in self._waiting}
        lasting = {cell for cell in cells if self._table[self._pieces[cell].type].is_lasting}
        return (cells - lasting) | self.uncovered
