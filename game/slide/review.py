"""Reviewing a sliding puzzle. It works back from the end, since a move changes little.

Whatever solves a board also solves the one before it, with that move in front. So each search has
only to ask whether there is a shorter way than that.
"""

import math
from collections.abc import Callable, Generator, Iterator, Sequence
from itertools import takewhile

from game.core.grid import OPPOSITE, Grid, toward
from game.core.language import N_, _, ngettext
from game.core.record import Record
from game.core.review import (
    Detour,
    Moment,
    Review,
    Reviewing,
    losses,
    verdict_on,
    worst_detours,
)
from game.core.search import Search, Solution
from game.slide import tiles as arrangement
from game.slide.method import stages
from game.slide.tiles import Tiles, gap_of, home_of

LARGEST_PROVEN, CELLS_SEARCHED = 4, 1000
"""A larger board is solved now and then: 40 times in a game of 5×5, and 10 times at 10×10."""
SLID = {"U": N_("{} up"), "D": N_("{} down"), "L": N_("{} left"), "R": N_("{} right")}

Improver = Callable[[Tiles, str | None], Search]
"""Given a board and the best solution known, it may find a better, or prove that one."""


class Game:
    """Its boards, and the best way home that is known from each."""

    def __init__(self, start: Grid, moves: Sequence[str]) -> None:
        self.start, self.moves = start, moves
        self.boards = [arrangement.from_grid(start)]
        self.ways: dict[Tiles, str] = {}
        self.proven: set[Tiles] = set()

    def play(self) -> Iterator[float]:
        for move in self.moves:
            self.boards.append(arrangement.moved(self.boards[-1], self.start.width, move))
            yield 0

    def solve(self, improve: Improver, every: int) -> Iterator[float]:
        """Only one board in `every` is searched, and the first and the last."""
        last = len(self.moves)
        for number in range(last, -1, -1):
            board, done = self.boards[number], 1 - number / (last + 1)
            self._borrow_from(number, number + 1)
            if board not in self.proven and (number % every == 0 or number == last):
                for found in improve(board, self.ways.get(board)):
                    self._keep(board, found)
                    yield done
            yield done
        for number in range(last):  # a way that was found helps the boards after it too
            self._borrow_from(number + 1, number)
        for number in reversed(range(last)):
            self._borrow_from(number, number + 1)

    def _borrow_from(self, number: int, neighbour: int) -> None:
        if (
            neighbour < len(self.boards)
            and (way := self.ways.get(self.boards[neighbour])) is not None
        ):
            move = self.moves[number] if neighbour > number else OPPOSITE[self.moves[neighbour]]
            is_on_it = way[:1] == OPPOSITE[move]
            is_proven = is_on_it and self.boards[neighbour] in self.proven
            self._keep(
                self.boards[number], Solution(way[1:] if is_on_it else move + way, is_proven)
            )

    def _keep(self, board: Tiles, found: Solution | None) -> None:
        if found:
            moves = "".join(found.moves)
            self.ways[board] = min(self.ways.get(board, moves), moves, key=len)
            self.proven.update([board] * found.optimal)

    def grid(self, number: int) -> Grid:
        return arrangement.to_grid(self.boards[number], self.start.width)


def review(start: Grid, record: Record, improve: Improver, has_method: bool) -> Reviewing:
    game, is_small = Game(start, record.moves), max(start.width, start.height) <= LARGEST_PROVEN
    cells = len(game.moves) * len(game.boards[0])
    yield from game.play()
    yield from game.solve(improve, 1 if is_small else 1 + cells // CELLS_SEARCHED)
    distances = [len(game.ways[board]) for board in game.boards]
    lost, exact = losses(distances), is_small and game.proven.issuperset(game.boards)
    moments = [_moment(game, detour, exact, has_method) for detour in worst_detours(distances)]
    splits = yield from _row_times(game, record)
    verdict = verdict_on(sum(lost), distances[0])
    return Review(lost, moments, verdict, distances, distances[0], exact, splits)


def _moment(game: Game, detour: Detour, exact: bool, has_method: bool) -> Moment:
    grid, made = game.grid(detour.start), game.moves[detour.start]
    better = game.ways[game.boards[detour.start]][0]
    cell, source = (toward(gap_of(grid), move, -1) for move in (made, better))
    tile, other = grid.pieces[cell].value, grid.pieces[source].value
    slid, instead = _(SLID[made]).format(tile), _(SLID[better]).format(other)
    if not exact:  # the loss lies somewhere after this move
        cost = ngettext(
            "About {} move was lost from here.", "About {} moves were lost from here.", detour.cost
        )
        words = cost, _("A shorter way begins by sliding {}.").format(instead)
        return Moment(detour.start + 1, better, " ".join(words), detour.cost)
    cause = _("Sliding {} led away from the goal.").format(slid)
    if cell[1] < _finished_rows(game.boards[detour.start], grid.width):
        cause = _("Moving {} broke up row {}, which was finished.").format(tile, cell[1] + 1)
    elif detour.start and game.moves[detour.start - 1] == OPPOSITE[made]:
        cause = _("This took back the move before it.")
    elif has_method and next(filter(None, stages(grid))).moves[0] == made:
        cause = _("This follows the method, which is sure but not always short.")
    elif cell == home_of(tile, grid):
        cause = _("Tile {} was home, and could have stayed there.").format(tile)
    cost = ngettext("The detour cost {} move.", "The detour cost {} moves.", detour.cost)
    advice = _("Sliding {} begins a shortest way.").format(instead)
    if math.dist(gap_of(grid), home := home_of(other, grid)) < math.dist(source, home):
        advice = _("Sliding {} takes it toward home, and begins a shortest way.").format(instead)
    return Moment(detour.start + 1, better, f"{cause} {cost} {advice}", detour.cost)


def _finished_rows(board: Tiles, width: int) -> int:
    """From the top, but for the last two, which are finished together."""
    in_order = sum(1 for _n in takewhile(lambda n: board[n] == n + 1, range(len(board))))
    return min(in_order // width, len(board) // width - 2)


def _row_times(game: Game, record: Record) -> Generator[float, None, list[tuple[str, int]]]:
    """A row is finished when it first stands whole under finished rows."""
    times = [turn.ms for turn in record.played for _move in turn.moves]
    if not any(times) or game.boards[-1] != arrangement.goal(len(game.boards[0])):
        return []
    finished = [0]
    for board, ms in zip(game.boards, [0, *times], strict=True):
        finished += [ms] * (_finished_rows(board, game.start.width) + 1 - len(finished))
        yield 1
    names = [*(_("Row {}").format(row) for row in range(1, len(finished))), _("Last two rows")]
    ends = [*finished[1:], times[-1]]
    return [(name, end - began) for name, began, end in zip(names, finished, ends, strict=True)]
