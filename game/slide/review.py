"""Reviewing a sliding game: where it lost moves, why, and how long each row took.

The search works back from the end, since a move changes little. Whatever solves a board also
solves the one before it, with that move in front. So each search has only to ask whether there is
a shorter route than that.
"""

from collections.abc import Callable, Generator, Iterator, Sequence

from game.core.grid import OPPOSITE, Grid, toward
from game.core.language import N_, _, ngettext
from game.core.record import Record
from game.core.review import (
    Detour,
    Moment,
    Review,
    Reviewing,
    moves_wasted,
    verdict_on,
    worst_detours,
)
from game.core.search import Search, Solution
from game.slide.method import stages
from game.slide.tiles import Tiles, after_move, from_grid, gap_of, home_of, solved_tiles, to_grid

LARGEST_PROVEN_SIDE = 4
"""Up to this width and height, every board of a game is searched for its shortest route."""
CELLS_SEARCHED = 1000
"""The budget of a larger game: about 40 of its boards are searched at 5×5, and 10 at 10×10."""
MOVE_NAMES = {"U": N_("{} up"), "D": N_("{} down"), "L": N_("{} left"), "R": N_("{} right")}

Improver = Callable[[Tiles, str | None], Search]
"""Given a board and the best route known, it may find a better route, or prove that one."""


class _Analysis:
    """The boards of a played game, and the best known route from each. `review` fills it in.

    Board number n is the one after n moves.
    """

    def __init__(self, start: Grid, moves: Sequence[str]) -> None:
        self.width = start.width
        self.moves = moves
        self.boards = [from_grid(start)]
        self.routes: dict[Tiles, str] = {}
        self.proven: set[Tiles] = set()
        """The boards whose routes are known to be the shortest."""

    def replay(self) -> Iterator[float]:
        """Fill in `boards` by making the moves. Yields a progress of 0 after each."""
        for move in self.moves:
            self.boards.append(after_move(self.boards[-1], self.width, move))
            yield 0

    def find_routes(self, improve: Improver, interval: int) -> Iterator[float]:
        """Fill in a route for every board, and yield the share of that work that is done.

        Only the first board, the last and one in every `interval` are searched. The others
        borrow their routes from their neighbours.
        """
        last = len(self.moves)
        for number in range(last, -1, -1):
            board = self.boards[number]
            progress = 1 - number / (last + 1)
            if number < last:
                self._borrow_route(number, neighbour=number + 1)
            if board not in self.proven and (number % interval == 0 or number == last):
                for found in improve(board, self.routes.get(board)):
                    if found:
                        self._keep_if_shorter(board, found)
                    yield progress
            yield progress
        for number in range(last):  # a route that was found helps the boards after it too
            self._borrow_route(number + 1, neighbour=number)
        for number in reversed(range(last)):
            self._borrow_route(number, neighbour=number + 1)

    def _borrow_route(self, number: int, neighbour: int) -> None:
        """Offer board `number` the known route of the board just before or after it, if any."""
        route = self.routes.get(self.boards[neighbour])
        if route is None:
            return
        is_later = neighbour > number
        move_to_neighbour = self.moves[number] if is_later else OPPOSITE[self.moves[neighbour]]
        if route.startswith(OPPOSITE[move_to_neighbour]):  # the route passes through this board
            borrowed = Solution(route[1:], optimal=self.boards[neighbour] in self.proven)
        else:
            borrowed = Solution(move_to_neighbour + route)
        self._keep_if_shorter(self.boards[number], borrowed)

    def _keep_if_shorter(self, board: Tiles, found: Solution) -> None:
        """Keep a solution as the board's route if it is the shortest yet, and note any proof."""
        route = "".join(found.moves)
        if board not in self.routes or len(route) < len(self.routes[board]):
            self.routes[board] = route
        if found.optimal:
            self.proven.add(board)

    def grid_at(self, number: int) -> Grid:
        """The grid after this many moves."""
        return to_grid(self.boards[number], self.width)


def review(start: Grid, record: Record, improve: Improver, has_method: bool) -> Reviewing:
    """Review the game in `record`. Yields the share that is done, and returns the `Review`."""
    analysis = _Analysis(start, record.moves)
    is_small = max(start.width, start.height) <= LARGEST_PROVEN_SIDE
    cells_in_all = len(analysis.moves) * start.width * start.height
    interval = 1 if is_small else 1 + cells_in_all // CELLS_SEARCHED
    yield from analysis.replay()
    yield from analysis.find_routes(improve, interval)
    distances = [len(analysis.routes[board]) for board in analysis.boards]
    lost = moves_wasted(distances)
    is_exact = is_small and analysis.proven.issuperset(analysis.boards)
    if is_exact:
        moments = [_exact_moment(analysis, each, has_method) for each in worst_detours(distances)]
    else:
        moments = [_estimated_moment(analysis, each) for each in worst_detours(distances)]
    splits = yield from _row_times(analysis, record)
    verdict = verdict_on(sum(lost), distances[0])
    return Review(lost, moments, verdict, distances, distances[0], is_exact, splits)


def _estimated_moment(analysis: _Analysis, detour: Detour) -> Moment:
    """The moment for a detour when routes are unproven, so the loss lies somewhere after it."""
    better = analysis.routes[analysis.boards[detour.start]][0]
    cost = ngettext(
        "About {} move was lost from here.", "About {} moves were lost from here.", detour.cost
    )
    return Moment(detour.start + 1, better, cost, detour.cost)


def _exact_moment(analysis: _Analysis, detour: Detour, has_method: bool) -> Moment:
    """The moment for a detour when routes are proven: its cause and its cost."""
    better = analysis.routes[analysis.boards[detour.start]][0]
    cause = _explain_lost_move(analysis, detour.start, has_method)
    cost = ngettext("The detour cost {} move.", "The detour cost {} moves.", detour.cost)
    return Moment(detour.start + 1, better, f"{cause} {cost}", detour.cost)


def _explain_lost_move(analysis: _Analysis, number: int, has_method: bool) -> str:
    """A sentence on why the move that was made from board `number` lost ground."""
    grid = analysis.grid_at(number)
    move = analysis.moves[number]
    cell = toward(gap_of(grid), move, -1)
    tile = grid.pieces[cell].value
    row = cell[1]
    if row < _finished_row_count(analysis.boards[number], grid.width):
        return _("Row {} was already finished.").format(row + 1)
    if number > 0 and analysis.moves[number - 1] == OPPOSITE[move]:
        return _("This undid your last move.")
    if has_method and next(filter(None, stages(grid))).moves[0] == move:
        return _("The method is safe, but slow here.")
    if cell == home_of(tile, grid):
        return _("Tile {} was already home.").format(tile)
    return _("Sliding {} led away from the goal.").format(_name_of_move(grid, move))


def _name_of_move(grid: Grid, move: str) -> str:
    """A move as a player reads it: its tile and its direction, such as "7 left"."""
    tile = grid.pieces[toward(gap_of(grid), move, -1)].value
    return _(MOVE_NAMES[move]).format(tile)


def _finished_row_count(board: Tiles, width: int) -> int:
    """How many rows from the top are whole. The last two, which go by columns, never count."""
    in_order = 0
    while board[in_order] == in_order + 1:  # the gap ends this at the latest
        in_order += 1
    return min(in_order // width, len(board) // width - 2)


def _row_times(
    analysis: _Analysis, record: Record
) -> Generator[float, None, list[tuple[str, int]]]:
    """Return each row's name with the milliseconds that it took, and yield a progress of 1.

    A row is finished when it first stands whole under finished rows, and the last two count as
    one. A game that has no times, or did not put every tile in order, returns an empty list.
    """
    move_times = [turn.ms for turn in record.played for _move in turn.moves]
    last_board = analysis.boards[-1]
    if not any(move_times) or last_board != solved_tiles(len(last_board)):
        return []
    row_ends: list[int] = []
    for board, ms in zip(analysis.boards, [0, *move_times], strict=True):
        while len(row_ends) < _finished_row_count(board, analysis.width):
            row_ends.append(ms)
        yield 1
    names = [_("Row {}").format(row + 1) for row in range(len(row_ends))]
    names.append(_("Last two rows"))
    starts = [0, *row_ends]
    ends = [*row_ends, move_times[-1]]
    return [(name, end - start) for name, start, end in zip(names, starts, ends, strict=True)]
