"""Maze: walk from the top left room to the bottom right, with every gem if there are any."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, product

from game.core.code import Code, join
from game.core.errors import IllegalMove
from game.core.grid import DIRECTIONS, Cell, Grid, Piece, toward
from game.core.notation import parse_directions
from game.core.rng import Random
from game.core.rules import Rules, State
from game.core.search import Search
from game.core.steps import Step, Travel, apply, fall_in
from game.maze.carving import GENERATORS, carve
from game.maze.route import shortest_walk

SIDES = range(2, 1001)
START: Cell = (1, 1)
PLAYER = Piece(0, "player")
MOST_GEMS = 8
ROOMS_PER_GEM = 16
GEM_CANDIDATES = 24


@dataclass(frozen=True, slots=True)
class MazeState(State):
    player: Cell

    @property
    def gems(self) -> list[Cell]:
        return [cell for cell, piece in self.grid.pieces.items() if piece != PLAYER]


def open_ways(grid: Grid, room: Cell) -> list[str]:
    return [way for way in DIRECTIONS if grid.is_open(toward(room, way))]


def rooms_along(room: Cell, moves: Iterable[str]) -> list[Cell]:
    """The room itself, then each that the moves lead to."""
    return list(accumulate(moves, lambda here, move: toward(here, move, 2), initial=room))


class MazeRules(Rules[MazeState]):
    mode = "maze"
    version = 1
    daily_kind = "maze1-20x16-gems"
    option_names = (*GENERATORS, "loops", "fog", "gems")

    def __init__(self, code: Code) -> None:
        self.width, self.height = code.size(SIDES, "rooms")
        generator, loops, fog, gems = code.options(list(GENERATORS), ["loops"], ["fog"], ["gems"])
        self.generator = generator or "dfs"
        self.loops, self.fog, self.has_gems = bool(loops), bool(fog), bool(gems)
        self.seed = code.seed
        self.exit: Cell = (2 * self.width - 1, 2 * self.height - 1)
        named = None if self.generator == "dfs" else generator
        self.kind = self.kind_of((self.width, self.height), named, loops, fog, gems)
        self.code = join(self.kind, code.seed)

    @classmethod
    def from_code(cls, code: Code) -> "MazeRules":
        return cls(code)

    @property
    def twins(self) -> list[str]:
        """Loops, fog and gems are laid over the same corridors."""
        size, named = (self.width, self.height), self.generator * (self.generator != "dfs")
        extras = product(("", "loops"), ("", "fog"), ("", "gems"))
        codes = (join(self.kind_of(size, named, *options), self.seed) for options in extras)
        return [code for code in codes if code != self.code]

    @cached_property
    def start(self) -> Grid:
        random = Random.from_seed(self.seed)
        terrain = carve(self.width, self.height, self.generator, self.loops, random)
        gems = self._scatter_gems(random) if self.has_gems else []
        pieces = {cell: Piece(number, "gem", number) for number, cell in enumerate(gems, 1)}
        return Grid(2 * self.width + 1, 2 * self.height + 1, terrain, pieces | {START: PLAYER})

    def _scatter_gems(self, random: Random) -> list[Cell]:
        """Each gem takes, of some random rooms, the one farthest from what is already placed."""
        taken = [START, self.exit]

        def clearance(room: Cell) -> int:
            return min((room[0] - x) ** 2 + (room[1] - y) ** 2 for x, y in taken)

        count = min(MOST_GEMS, math.ceil(self.width * self.height / ROOMS_PER_GEM))
        while len(taken) < count + 2:
            rooms = [
                (2 * random.below(self.width) + 1, 2 * random.below(self.height) + 1)
                for _ in range(GEM_CANDIDATES)
            ]
            if (farthest := max(rooms, key=clearance)) not in taken:
                taken.append(farthest)
        return taken[2:]

    def deal(self) -> tuple[MazeState, list[Step]]:
        grid = self.start
        return MazeState(grid, "playing", 0, START), [fall_in(grid.pieces, grid.height)]

    def parse_moves(self, text: str) -> list[str]:
        return parse_directions(text)

    def advance(self, state: MazeState, move: str) -> tuple[MazeState, list[Step]]:
        if not state.grid.is_open(toward(state.player, move)):
            raise IllegalMove("a wall is in the way")
        room = toward(state.player, move, 2)
        gem = state.grid.pieces.get(room)
        step = Step([(room, gem)] if gem else (), (), [Travel(PLAYER, state.player, room)])
        grid = apply(state.grid, step)
        won = room == self.exit and len(grid.pieces) == 1
        return MazeState(grid, "won" if won else "playing", state.length + 1, room), [step]

    def legal(self, state: MazeState) -> list[str]:
        return open_ways(state.grid, state.player) if state.status == "playing" else []

    def stars(self, state: MazeState, par: int) -> int:
        """Wrong turns are allowed for, in proportion to the rooms that cannot be seen ahead."""
        rooms = self.width * self.height
        hidden = self.fog or max(self.width, self.height) > 40
        allowance = par // 4 + 4 + (rooms if hidden else rooms // 10)
        extra = state.length - par
        return 3 if extra <= allowance else 2 if extra <= 2.5 * allowance else 1

    def solve(self, state: MazeState, seconds: float | None = None) -> Search:
        return shortest_walk(state.grid, state.player, state.gems, self.exit)

    def describe(self, state: MazeState) -> dict[str, object]:
        rows = [list(row) for row in _terrain_rows(state.grid)]
        return {"grid": rows, "player": state.player, "exit": self.exit, "gems": state.gems}

    def draw(self, state: MazeState) -> str:
        to_text = bytes.maketrans(b"\0\1", b" #")
        rows = [bytearray(row.translate(to_text)) for row in _terrain_rows(state.grid)]
        marks = {self.exit: "E"} | dict.fromkeys(state.gems, "*") | {state.player: "@"}
        for (x, y), mark in marks.items():
            rows[y][x] = ord(mark)
        return b"\n".join(rows).decode()


def _terrain_rows(grid: Grid) -> list[bytes]:
    return [grid.terrain[y * grid.width : (y + 1) * grid.width] for y in range(grid.height)]
