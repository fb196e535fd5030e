"""The clear of one round: hitting pieces, letting others leave, making specials and scoring."""

from collections import Counter
from collections.abc import Sequence

from game.core.grid import Cell, Piece
from game.core.steps import Step, floor_differences
from game.match.board import Board
from game.match.events import Scored, Survived
from game.match.hits import Detonation, Hits
from game.match.needs import way_out
from game.match.runs import Match


def cells_that_exit(board: Board) -> list[Cell]:
    """The cells, sorted, whose pieces have come to where they leave the board."""
    leaving = board.cells_of(*board.table.exiting, *board.table.rising)
    return [cell for cell in leaving if not way_out(board, cell)]


class Clearing:
    """Clears one round on a board, and gathers the step that tells of it. A cascade makes each."""

    def __init__(self, board: Board, multiplier: int) -> None:
        """`multiplier` is the number of the round in its cascade, from 1."""
        self._board = board
        self._table = board.table
        self._multiplier = multiplier
        self._points: Counter[Cell] = Counter()
        self._removed: list[tuple[Cell, Piece]] = []
        self._placed: list[tuple[Cell, Piece]] = []
        self._survivors: list[Survived] = []

    def run(
        self,
        matches: Sequence[Match],
        swapped: Sequence[Cell],
        detonation: Detonation | None,
        exits: Sequence[Cell],
    ) -> Step:
        """Hit all that the matches and the detonation reach, and let the pieces at `exits` leave.

        A special that a match makes appears in a `swapped` cell if it can.
        """
        board = self._board
        floor_before = dict(board.floor)
        made = self._specials_made_by(matches, swapped)
        hits = Hits(board, matches, detonation)
        for cell in *hits.causes, *hits.repeats:
            self._hit(cell)
        for cell in exits:
            self._count_piece(cell)
            self._removed.append((cell, board.pieces.pop(cell)))
        for cell, special in made:
            self._points[cell] += self._table[special.type].points_for_making
            self._placed.append((cell, special))
        board.pieces.update(self._placed)
        self._uncover(hits.uncovered)
        board.read_goals()

        groups = [match.cells for match in matches] + [[cell] for cell in exits]
        scores = self._add_to_score(groups)
        return Step(
            self._removed,
            self._placed,
            events=[hits.cleared_event(self._removed), *self._survivors, *scores, board.tally],
            floor_changes=floor_differences(floor_before, board.floor),
            cover=board.cover if hits.uncovered else None,
        )

    def _specials_made_by(
        self, matches: Sequence[Match], swapped: Sequence[Cell]
    ) -> list[tuple[Cell, Piece]]:
        """The new specials that the matches earn, each with its cell. None is yet on the board.

        A special takes a cell that its match empties: a swapped one, or else the most central.
        """
        pieces = self._board.pieces
        made = []
        for match in matches:
            special = self._table.made_by.get(match.shape)
            if special is None:
                continue
            emptied = [cell for cell in match.cells if not self._table[pieces[cell].type].becomes]
            places = [cell for cell in swapped if cell in emptied] + emptied
            if places:
                colour = match.colour if special.has_colour else 0
                made.append((places[0], self._board.new_piece(special.name, colour)))
        return made

    def _hit(self, cell: Cell) -> None:
        """Hit the piece in a cell, and the floor under it."""
        board = self._board
        piece = board.pieces[cell]
        entry = self._table[piece.type]
        board.types_hit.add(piece.type)
        self._count_piece(cell)
        if entry.cracks_floor:
            self._points[cell] += board.wear_floor(cell)
        if entry.becomes:
            self._placed.append((cell, piece._replace(type=entry.becomes)))
        if entry.becomes or entry.is_lasting:
            self._survivors.append(Survived(cell, piece))
        else:
            self._removed.append((cell, board.pieces.pop(cell)))

    def _count_piece(self, cell: Cell) -> None:
        """Count a piece that is hit, or exits, toward the goals and the round's points."""
        piece = self._board.pieces[cell]
        entry = self._table[piece.type]
        if entry.counts_toward:
            self._board.collected[entry.counts_toward.name] += 1
        if piece.value and not entry.becomes:
            self._board.collected[piece.value] += 1
        self._points[cell] += entry.points

    def _uncover(self, cells: set[Cell]) -> None:
        """Take the cover off these cells, and count it."""
        cover_type = self._table.cover
        if cover_type and cells:
            self._board.cover -= cells
            self._board.collected[cover_type.counts_toward.name] += len(cells)
            self._points.update(dict.fromkeys(sorted(cells), cover_type.points))

    def _add_to_score(self, groups: list[list[Cell]]) -> list[Scored]:
        """Score the round's points. Returns an event for each group, and one for the rest."""
        grouped = {cell for group in groups for cell in group}
        others = [cell for cell in self._points if cell not in grouped]
        if others:
            groups = [*groups, others]
        scores = []
        for group in groups:
            total = self._multiplier * sum(self._points[cell] for cell in group)
            self._board.score += total
            scores.append(Scored(group[0], total, self._multiplier))
        return scores
