"""Maze: walk to the exit, with every gem if there are any. `maze2` walks by these rules too."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate, product
from typing import ClassVar

from game.core.code import Code, join
from game.core.errors import IllegalMove
from game.core.grid import Cell, Grid, Piece, toward
from game.core.language import N_, _
from game.core.moves import parse_directions
from game.core.record import Record
from game.core.review import Reviewing
from game.core.rng import Random
from game.core.rules import Rules, State
from game.core.search import Search
from game.core.steps import Step, Travel, apply, fall_in
from game.maze.carving import GENERATORS, carve
from game.maze.gems import gem_pieces, scatter_gems
from game.maze.layout import PLAYER, Layout, Spot, pieces_of
from game.maze.notation import format_maze
from game.maze.route import shortest_walk
from game.maze.stars import LARGEST_IN_VIEW, stars_for, wandering

SIDES = range(2, 1001)
START: Cell = (1, 1)
EXTRAS = ("loops", "fog", "gems")


@dataclass(frozen=True, slots=True)
class MazeState(State):
    player: Cell

    @property
    def gems(self) -> list[Cell]:
        return [cell for cell, piece in self.grid.pieces.items() if piece.type == "gem"]

    @property
    def spot(self) -> Spot:
        return Spot.of_player(self.grid, self.player)


def rooms_along(room: Cell, moves: Iterable[str]) -> list[Cell]:
    """The room itself, then each that the moves lead to."""
    return list(accumulate(moves, lambda here, move: toward(here, move, 2), initial=room))


class MazeRules(Rules[MazeState]):
    mode = "maze"
    version = 1
    option_names: ClassVar[Sequence[str]] = (*GENERATORS, *EXTRAS)
    tricks: tuple[str, ...] = ()

    def __init__(self, code: Code) -> None:
        self.width, self.height = code.size(SIDES, N_("rooms"))
        generator, loops, fog, gems = code.options(list(GENERATORS), ["loops"], ["fog"], ["gems"])
        self.generator = generator or "dfs"
        self.loops, self.fog, self.has_gems = bool(loops), bool(fog), bool(gems)
        self.seed = code.seed
        named = None if self.generator == "dfs" else generator
        self.kind = self.kind_of((self.width, self.height), named, loops, fog, gems)
        self.code = join(self.kind, code.seed)

    @classmethod
    def from_code(cls, code: Code) -> "MazeRules":
        return cls(code)

    @property
    def codes_with_same_deal(self) -> list[str]:
        """Loops, fog and gems are laid over the same corridors."""
        kind = self.typed_kind
        kept = set(kind.options).difference(EXTRAS)
        variants = (kept.union(extras) for extras in product(*(("", name) for name in EXTRAS)))
        kinds = (kind.with_options(*filter(v.__contains__, self.option_names)) for v in variants)
        return [join(str(other), self.seed) for other in kinds if other != kind]

    @property
    def is_secret(self) -> bool:
        return self.fog

    @property
    def exit(self) -> Cell:
        return 2 * self.width - 1, 2 * self.height - 1

    @property
    def start(self) -> Grid:
        return self.layout.grid

    @cached_property
    def layout(self) -> Layout:
        random, width, height = Random.from_seed(self.seed), self.width, self.height
        terrain = carve(width, height, self.generator, self.loops, random)

        def any_room() -> Cell:
            return 2 * random.below(width) + 1, 2 * random.below(height) + 1

        gems = scatter_gems(width * height, [START, self.exit], any_room) if self.has_gems else []
        pieces = gem_pieces(gems) | {START: PLAYER}
        return Layout(Grid(2 * width + 1, 2 * height + 1, terrain, pieces), START, self.exit)

    def deal(self) -> tuple[MazeState, list[Step]]:
        grid = self.start
        return MazeState(grid, "playing", 0, self.layout.start), [fall_in(grid.pieces, grid.height)]

    def parse_moves(self, text: str) -> list[str]:
        return parse_directions(text)

    def advance(self, state: MazeState, move: str) -> tuple[MazeState, list[Step]]:
        grid, spot = state.grid, state.spot
        if obstacle := self.layout.obstacle(spot, move, grid):
            raise IllegalMove(_(obstacle))
        rooms, (end, under) = self.layout.stride(spot, move)
        walker = Piece(PLAYER.id, PLAYER.type, int(under))
        met = (toward(state.player, move), rooms[-1])
        taken = [(cell, grid.pieces[cell]) for cell in met if cell in grid.pieces]
        steps = [Step(taken, (), [Travel(walker, state.player, rooms[-1])])]
        if end != rooms[-1]:
            steps += [Step([(rooms[-1], walker)]), Step(placed=[(end, walker)])]
        grid = reduce(apply, steps, grid)
        won = end == self.exit and not pieces_of(grid, "gem")
        return MazeState(grid, "won" if won else "playing", state.length + 1, end), steps

    def legal(self, state: MazeState) -> list[str]:
        return self.layout.open_ways(state.spot, state.grid) if state.status == "playing" else []

    def stars(self, state: MazeState, par: int) -> int:
        unseen = 1 if self.fog else 0.5 * (max(self.width, self.height) > LARGEST_IN_VIEW)
        bushy, layout = self.generator != "dfs", self.layout
        errands = len(self.start.pieces) > 1 or bool(layout.winds or layout.bridges)
        guided = self.version == 1 and not (bushy or self.loops)
        wasted = wandering(layout.rooms, bushy, errands, guided)
        return stars_for(state.length, par, unseen * wasted)

    def solve(self, state: MazeState, seconds: float | None = None) -> Search:
        return shortest_walk(state.grid, state.player, state.gems, self.exit)

    def review(self, record: Record) -> Reviewing:
        from game.maze.review import review

        return review(self.layout, record.moves, self.fog)

    def footprint(self, state: MazeState) -> Hashable:
        return state.spot

    def describe(self, state: MazeState) -> dict[str, object]:
        rows = [list(state.grid.row(y)) for y in range(state.grid.height)]
        return {"grid": rows, "player": state.player, "exit": self.exit, "gems": state.gems}

    def draw(self, state: MazeState) -> str:
        return format_maze(self.layout, state.grid)
