"""The rules that every maze shares: walk to the exit, with every gem if there are any."""

from abc import abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import combinations

from game.core.code import Code, join_code
from game.core.errors import IllegalMove
from game.core.grid import Cell, Grid, toward
from game.core.language import _
from game.core.moves import parse_directions
from game.core.record import Record
from game.core.review import Reviewing
from game.core.rules import Rules, State, Status
from game.core.search import Search
from game.core.steps import Step, Travel, apply, fall_in
from game.maze.carving import DEFAULT_GENERATOR
from game.maze.layout import PLAYER, PLAYER_UNDER_BRIDGE, Layout, Spot, pieces_of
from game.maze.notation import format_maze
from game.maze.solver import shortest_route
from game.maze.stars import expected_wasted_moves, share_unseen, stars_for

OVERLAY_OPTIONS = ("loops", "fog", "gems")
"""The options that are laid over a maze's corridors, and do not change how those are carved."""


@dataclass(frozen=True, slots=True)
class MazeState(State):
    """A maze being walked. Its grid has lost the gems and keys taken, and the doors opened."""

    player: Cell
    """The room that the player is in."""

    @property
    def gems(self) -> list[Cell]:
        """The rooms of the gems that are still to be taken."""
        return [cell for cell, piece in self.grid.pieces.items() if piece.type == "gem"]

    @property
    def spot(self) -> Spot:
        """The player's room, and whether the player is under a bridge there."""
        return Spot(self.player, under=self.grid.pieces.get(self.player) == PLAYER_UNDER_BRIDGE)


class MazeRules(Rules[MazeState]):
    """Walks, scores, solves and reviews any maze. A `Session` plays by it.

    A subclass reads a code, sets the attributes below and supplies the `layout`. There are three:
    `Maze1Rules`, `Maze2Rules` and `LevelRules`.
    """

    mode = "maze"

    seed: str
    width: int
    """How many rooms the maze is across."""
    height: int
    fog: bool
    has_gems: bool
    generator = DEFAULT_GENERATOR
    tricks: tuple[str, ...] = ()
    corridors_lead_to_exit = False
    """Whether the corridors were carved from the start, and so tend to lead on to the exit."""

    @classmethod
    @abstractmethod
    def from_code(cls, code: Code) -> "MazeRules": ...

    @property
    @abstractmethod
    def layout(self) -> Layout:
        """The maze as it was dealt."""

    @property
    def start(self) -> Grid:
        """The grid before the first move."""
        return self.layout.grid

    @property
    def exit(self) -> Cell:
        return self.layout.exit

    @property
    def is_secret(self) -> bool:
        return self.fog

    @property
    def codes_with_same_deal(self) -> list[str]:
        """The codes that differ from this one only in loops, fog or gems."""
        kind = self.typed_kind
        kept = set(kind.options).difference(OVERLAY_OPTIONS)
        codes = []
        for count in range(len(OVERLAY_OPTIONS) + 1):
            for overlays in combinations(OVERLAY_OPTIONS, count):
                chosen = kept.union(overlays)
                other = kind.with_options(*(name for name in self.option_names if name in chosen))
                if other != kind:
                    codes.append(join_code(str(other), self.seed))
        return codes

    def deal(self) -> tuple[MazeState, list[Step]]:
        grid = self.layout.grid
        return MazeState(grid, "playing", 0, self.layout.start), [fall_in(grid.pieces, grid.height)]

    def parse_moves(self, text: str) -> list[str]:
        return parse_directions(text)

    def advance(self, state: MazeState, move: str) -> tuple[MazeState, list[Step]]:
        if obstacle := self.layout.obstacle(state.spot, move, state.grid):
            raise IllegalMove(_(obstacle))
        return self.go(state, move)

    def go(self, state: MazeState, direction: str) -> tuple[MazeState, list[Step]]:
        """A move into the next room, whatever is in the way. Over a wall, it is a hop."""
        grid = state.grid
        rooms, end = self.layout.stride(state.spot, direction)
        last_entered = rooms[-1]
        walker = PLAYER_UNDER_BRIDGE if end.under else PLAYER

        # The move opens any door in its doorway, and takes any gem or key where it stops.
        doorway = toward(state.player, direction)
        taken = [
            (cell, grid.pieces[cell]) for cell in (doorway, last_entered) if cell in grid.pieces
        ]
        steps = [Step(taken, (), [Travel(walker, state.player, last_entered)])]
        if end.room != last_entered:  # the walker leaves by one portal and appears at the other
            steps.append(Step([(last_entered, walker)]))
            steps.append(Step(placed=[(end.room, walker)]))
        for step in steps:
            grid = apply(grid, step)

        has_won = end.room == self.exit and not pieces_of(grid, "gem")
        status: Status = "won" if has_won else "playing"
        return MazeState(grid, status, state.length + 1, end.room), steps

    def legal(self, state: MazeState) -> list[str]:
        if state.status != "playing":
            return []
        return self.layout.open_directions(state.spot, state.grid)

    def stars(self, state: MazeState, par: int) -> int:
        layout = self.layout
        has_prizes = any(piece != PLAYER for piece in layout.grid.pieces.values())
        wasted = expected_wasted_moves(
            layout.room_count,
            bushy=self.generator != "dfs",
            has_detours=has_prizes or bool(layout.winds or layout.bridges),
            guided=self.corridors_lead_to_exit,
        )
        unseen = share_unseen((self.width, self.height), self.fog)
        return stars_for(state.length, par, unavoidable=unseen * wasted)

    def solve(self, state: MazeState, seconds: float | None = None) -> Search:
        return shortest_route(self.layout, state.grid, state.spot)

    def review(self, record: Record) -> Reviewing:
        from game.maze.review import review_walk

        return review_walk(self.layout, record.moves, self.fog)

    def footprint(self, state: MazeState) -> Hashable:
        return state.spot

    def describe(self, state: MazeState) -> dict[str, object]:
        rows = [list(state.grid.row(y)) for y in range(state.grid.height)]
        return {"grid": rows, "player": state.player, "exit": self.exit, "gems": state.gems}

    def draw(self, state: MazeState) -> str:
        return format_maze(self.layout, state.grid)
