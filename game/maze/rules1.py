"""`maze1`: a rectangle of walls, walked from its top left corner to its bottom right."""

from functools import cached_property

from game.core.code import Code, join_code
from game.core.grid import Cell, Grid
from game.core.language import N_
from game.core.rng import Random
from game.core.search import Search
from game.maze import maze1_solver
from game.maze.carving import DEFAULT_GENERATOR, GENERATORS, carve
from game.maze.gems import gem_pieces, scatter_gems
from game.maze.layout import PLAYER, Layout
from game.maze.rules import MazeRules, MazeState

SIDES = range(2, 1001)
START: Cell = (1, 1)


class Maze1Rules(MazeRules):
    """One `maze1` game. It reads the code, and carves the maze when that is first needed."""

    version = 1
    option_names = (*GENERATORS, "loops", "fog", "gems")

    def __init__(self, code: Code) -> None:
        self.width, self.height = code.size(SIDES, N_("rooms"))
        generator, loops, fog, gems = code.options(list(GENERATORS), ["loops"], ["fog"], ["gems"])
        self.seed = code.seed
        self.generator = generator or DEFAULT_GENERATOR
        self.loops = loops is not None
        self.fog = fog is not None
        self.has_gems = gems is not None
        self.corridors_lead_to_exit = self.generator == "dfs" and not self.loops
        if generator == DEFAULT_GENERATOR:
            generator = None  # a kind never names the default
        self.kind = self.kind_of((self.width, self.height), generator, loops, fog, gems)
        self.code = join_code(self.kind, code.seed)

    @classmethod
    def from_code(cls, code: Code) -> "Maze1Rules":
        return cls(code)

    @cached_property
    def layout(self) -> Layout:
        random = Random.from_seed(self.seed)
        width, height = self.width, self.height
        terrain = carve(width, height, self.generator, self.loops, random)
        exit_room = (2 * width - 1, 2 * height - 1)

        def random_room() -> Cell:
            return 2 * random.below(width) + 1, 2 * random.below(height) + 1

        pieces = {}
        if self.has_gems:
            pieces = gem_pieces(scatter_gems(width * height, [START, exit_room], random_room))
        pieces[START] = PLAYER
        return Layout(Grid(2 * width + 1, 2 * height + 1, terrain, pieces), START, exit_room)

    def solve(self, state: MazeState, seconds: float | None = None) -> Search:
        return maze1_solver.shortest_route(state.grid, state.player, state.gems, self.exit)
