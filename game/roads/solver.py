"""Finding the fewest slides that bring Pip to the gate.

Walking is free, so a search does not ask where Pip stands, but only where he can get to.
"""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from game.core.notation import cell_name
from game.core.search import Solution
from game.roads.tiles import PICKUPS, TYPE, Tiles, TileType, picked_up
from game.roads.tray import Tray

POSITIONS_A_SLICE = 60
GREED = 12
"""In a search that need not be exact, the slides that it is worth to come one cell nearer."""
BOREDOM = 12
"""In such a search, the slides added for each time that a position's like has been seen."""

Position = tuple[Tiles, bytes]
"""The tiles, and the places that Pip can walk to, in order."""


class Arrival(NamedTuple):
    """How a search first came to a position."""

    before: Position
    stand: int
    """The place that Pip walked to."""
    direction: str
    """The way that a tile then slid, or "" if he only picked something up."""


def solve(tray: Tray, tiles: Tiles, pip: int, most_positions: float) -> Iterator[Solution | None]:
    """Search for the fewest slides or, if that takes too many positions, for few.

    If the game can no longer be won, the solution has no moves.
    """
    moves = yield from Search(tray, tiles, pip).run(most_positions=most_positions)
    if moves is None:
        yield Solution((yield from Search(tray, tiles, pip).run(_greedy_estimate(tray))) or [])
    else:
        yield Solution(moves, optimal=bool(moves))


def can_win_within(tray: Tray, tiles: Tiles, pip: int, slides: int) -> bool:
    """Whether that many slides are enough. It does not pause, so it is for few."""
    search = Search(tray, tiles, pip)
    for _slice in search.run(most_slides=slides):
        pass
    return search.won is not None


def _greedy_estimate(tray: Tray) -> Callable[[Position], int]:
    """A function that guesses the slides still needed, from how near the gate Pip can get.

    Nearness alone would have a search shuffle for ever beside the gate. So the function counts
    what it is shown, and puts off a position unless it brings a rarely seen tile to the gap.
    """
    gate_x, gate_y = tray.cells[tray.gate]
    distances = [abs(x - gate_x) + abs(y - gate_y) for x, y in tray.cells]
    times_seen: Counter[tuple[bytes, int, int, int]] = Counter()

    def estimate(position: Position) -> int:
        tiles, reach = position
        gap = tiles.index(TileType.GAP)
        sights = [(reach, gap, source, tiles[source]) for source in tray.slides[gap].values()]
        staleness = min(times_seen[sight] for sight in sights)
        times_seen.update(sights)
        return GREED * min(distances[place] for place in reach) + BOREDOM * staleness

    return estimate


class Search:
    """One search from a board, which takes the positions with the fewest slides first."""

    def __init__(self, tray: Tray, tiles: Tiles, pip: int) -> None:
        self._tray = tray
        self._pip = pip
        self._has_pickups = any(tile & TYPE in PICKUPS for tile in tiles)
        self._start = self._position(tiles, pip)
        self.arrivals: dict[Position, Arrival | None] = {}
        """Every position that has been met."""
        self.won: Position | None = None

    def run(
        self,
        estimate: Callable[[Position], int] = lambda position: 0,
        most_slides: float = float("inf"),
        most_positions: float = float("inf"),
    ) -> Generator[None, None, list[str] | None]:
        """Returns the moves of a win, none if there is no win, or None after too many positions.

        With an `estimate` of the slides that a position still needs, the win need not be the best.
        """
        waiting = [(0, 0, position) for position in self._meet(self._start, None)]
        taken = 0
        while waiting and self.won is None:
            _priority, slides, position = heappop(waiting)
            if slides < most_slides:
                for following in self._after_one_slide(position):
                    heappush(waiting, (slides + 1 + estimate(following), slides + 1, following))
            if len(self.arrivals) > most_positions:
                return None
            taken += 1
            if taken % POSITIONS_A_SLICE == 0:
                yield
        return self._moves_to(self.won) if self.won else []

    def _position(self, tiles: Tiles, pip: int) -> Position:
        return tiles, bytes(sorted(self._tray.reach(tiles, pip)))

    def _after_one_slide(self, position: Position) -> Iterator[Position]:
        """Each new position that one slide leads to, wherever Pip stands for it."""
        tiles, reach = position
        for direction, source in self._tray.slides[tiles.index(TileType.GAP)].items():
            slid = self._tray.slid(tiles, source)
            covered = {source}  # To stand in a place that another leads to can be no better.
            for stand in reach:
                if stand not in covered and tiles[stand] & TYPE not in PICKUPS:
                    following = self._position(slid, stand)
                    covered.update(following[1])
                    if following not in self.arrivals:
                        yield from self._meet(following, Arrival(position, stand, direction))

    def _meet(self, position: Position, arrival: Arrival | None) -> Iterator[Position]:
        """Note a new position. Yields it, and each new one that picking things up then leads to."""
        self.arrivals[position] = arrival
        tiles, reach = position
        if self._tray.gate in reach:
            self.won = self.won or position
        yield position
        for place in reach if self._has_pickups else ():
            if tiles[place] & TYPE in PICKUPS:
                following = self._position(picked_up(tiles, place), place)
                if following not in self.arrivals:
                    yield from self._meet(following, Arrival(position, place, ""))

    def _moves_to(self, won: Position) -> list[str]:
        """The moves to a won position, and through the gate. Pip walks only when he must."""
        path = []
        position = won
        while arrival := self.arrivals[position]:
            path.append((arrival, position))
            position = arrival.before
        moves = []
        pip = self._pip
        for (_before, stand, direction), (tiles, _reach) in reversed(path):
            can_stay = direction and tiles[pip] != TileType.GAP
            if not (can_stay and stand in self._tray.reach(tiles, pip)):
                pip = stand
                moves.append(cell_name(self._tray.cells[stand]))
            if direction:
                moves.append(direction)
        return [*moves, cell_name(self._tray.cells[self._tray.gate])]
