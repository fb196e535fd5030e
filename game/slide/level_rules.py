"""The rules of a Journey level, which may have starred tiles, nails and counted moves."""

from game.core.code import join_code
from game.core.grid import OPEN, SOLID, Cell, Grid
from game.core.notation import format_rows
from game.core.rng import Random
from game.core.rules import State
from game.core.search import Search, Solution
from game.core.steps import Step, Travel, apply
from game.slide import dealing
from game.slide.classic import ClassicRules
from game.slide.level import Level
from game.slide.level_files import NAIL, STAR
from game.slide.tiles import Tiles, from_grid, home_of, rows_of, to_grid

HINT_BREADTH = 2000
"""How many boards the search for a hint follows at once."""
PAR_BREADTH = 12_000
"""How many boards the search for par, or for a review, follows at once."""


class LevelRules(ClassicRules):
    """One deal of a level, a twist or a relay's board. Its `Level` says what wins and loses.

    The cell under a nailed tile is solid, which is how `ClassicRules` knows to refuse its moves.
    """

    def __init__(self, level: Level, kind: str, seed: str, tiles: Tiles | None = None) -> None:
        """The seed deals the board, unless `tiles` gives one."""
        self.level = level
        self.kind = kind
        self.code = join_code(self.kind, seed)
        self.variant = None
        self.picture = level.picture
        self.has_method = self._is_classic
        tiles = tiles or dealing.deal(level, Random.from_seed(self.code))
        terrain = bytes(SOLID if tile in level.nails else OPEN for tile in tiles)
        self.start = to_grid(tiles, level.width)._replace(terrain=terrain)

    @property
    def _is_classic(self) -> bool:
        """Whether the level has no starred tiles, nails or move limit.

        The classic solver proves more than `solver.goals`, but knows nothing of those.
        """
        return not (self.level.nails or self.level.is_partial or self.level.move_limit)

    @property
    def codes_with_same_deal(self) -> list[str]:
        return []

    def _make_state(self, grid: Grid, length: int) -> State:
        """The state after `length` moves: won if the goal is met, else over if none are left."""
        if self.distance_to_goal(grid) == 0:
            return State(grid, "won", length)
        if length == self.level.move_limit:
            return State(grid, "over", length)
        return State(grid, "playing", length)

    def send_home(self, state: State, cell: Cell) -> tuple[State, list[Step]]:
        """A move in which the tile in a cell changes places with whatever is in its home."""
        grid = state.grid
        home = home_of(grid.pieces[cell].value, grid)
        travels = [Travel(grid.pieces[cell], cell, home)]
        if home in grid.pieces:
            travels.insert(0, Travel(grid.pieces[home], home, cell))
        step = Step(travels=travels)
        return self._make_state(apply(grid, step), state.length + 1), [step]

    def distance_to_goal(self, grid: Grid) -> int:
        """The rows and columns between the goal's tiles and their homes, in all."""
        return self.level.distance_of(from_grid(grid))

    def moves_left(self, state: State) -> int | None:
        """How many more moves the level allows, or None if it has no limit."""
        if self.level.move_limit is None:
            return None
        return self.level.move_limit - state.length

    def star_limits(self, par: int) -> tuple[int, int]:
        """The most moves that earn three stars, and the most that earn two."""
        if self.level.move_limit:
            spare = self.level.move_limit - par
            return par + spare // 3, par + 2 * spare // 3
        # The allowance grows faster than par, since a player can foresee less of a long route.
        three_star_limit = par + 4 + min(par, par * par // 40)
        return three_star_limit, 2 * three_star_limit

    def stars(self, state: State, par: int) -> int:
        if state.status != "won":
            return 0
        return 1 + sum(state.length <= limit for limit in self.star_limits(par))

    def solve(self, state: State, seconds: float | None = None) -> Search:
        if self._is_classic:
            return super().solve(state, seconds)
        return self._search_for_goal(state, PAR_BREADTH)

    def suggest(self, state: State) -> Search:
        if self._is_classic:
            return super().suggest(state)
        return self._search_for_goal(state, HINT_BREADTH)

    def _search_for_goal(self, state: State, breadth: int) -> Search:
        """Search for a route to the goal. One too long for the moves left is cut short to fit."""
        from game.slide.solver import goals

        moves_left = self.moves_left(state)
        for found in goals.solve(self.level, from_grid(state.grid), breadth):
            if found and moves_left and len(found.moves) > moves_left:
                yield Solution(found.moves[:moves_left])
            else:
                yield found

    def _improve_route(self, tiles: Tiles, known_route: str | None) -> Search:
        from game.slide.solver import goals

        if self.level.nails or self.level.is_partial:
            return goals.improve(self.level, tiles, known_route, PAR_BREADTH)
        return super()._improve_route(tiles, known_route)

    def describe(self, state: State) -> dict[str, object]:
        return super().describe(state) | {
            "goal": list(self.level.goal),
            "nails": list(self.level.nails),
            "moves_left": self.moves_left(state),
        }

    def draw(self, state: State) -> str:
        rows = [[self._tile_text(tile) for tile in row] for row in rows_of(state.grid)]
        lines = [format_rows(rows)]
        if self.level.is_partial:
            lines.append(f"goal: bring each {STAR} home")
        if self.level.nails:
            lines.append(f"each {NAIL} is nailed down")
        if self.level.move_limit:
            lines.append(f"moves left: {self.moves_left(state)}")
        return "\n".join(lines)

    def _tile_text(self, tile: int) -> str:
        """A tile as `draw` prints it: its number after any nail or star, or a dot for the gap."""
        if tile in self.level.nails:
            return f"{NAIL}{tile}"
        if self.level.is_partial and tile in self.level.goal:
            return f"{STAR}{tile}"
        return str(tile or ".")
