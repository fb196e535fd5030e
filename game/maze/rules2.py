"""Maze 2: in shapes, with doors, bridges, wind, ice and portals."""

from functools import cached_property

from game.core.code import Code, join
from game.core.errors import BadInput
from game.core.grid import Cell, Size
from game.core.kind import Kind
from game.core.language import N_, _
from game.core.levels import level_in, level_names
from game.core.search import Search
from game.maze.carving import GENERATORS
from game.maze.dealing import TRICKS, Order, deal
from game.maze.layout import KEY_SHAPES, Layout, pieces_of
from game.maze.level_files import load_level
from game.maze.rules import MazeRules, MazeState
from game.maze.shapes import OUTLINES
from game.maze.tour import shortest_tour

SIDES = range(2, 201)
SMALLEST = (7, 6), (9, 8), (12, 10)
"""For one shape or idea, for two, and for more. A maze may lie either way."""
QUICKLY_DEALT_ROOMS = 1000


def smallest_for(count: int) -> Size:
    return SMALLEST[min(count, len(SMALLEST)) - 1] if count else (SIDES[0], SIDES[0])


def has_room(size: Size, count: int) -> bool:
    return max(size) >= smallest_for(count)[0] and min(size) >= smallest_for(count)[1]


class Maze2Rules(MazeRules):
    version = 2
    option_names = (*GENERATORS, *OUTLINES, "loops", *TRICKS, "fog", "gems", *level_names(30))

    def __init__(self, code: Code) -> None:
        size = self.width, self.height = code.size(SIDES, N_("rooms"))
        groups = (
            list(GENERATORS),
            list(OUTLINES),
            *([name] for name in ("loops", *TRICKS, "fog", "gems")),
        )
        generator, shape, loops, *tricks, fog, gems = code.options(*groups)
        if not has_room(size, len(named := [name for name in (shape, *tricks) if name])):
            least = "{}x{}".format(*smallest_for(len(named)))
            wanted = _("{} with {}").format(*named[:2]) if named[1:] else named[0]
            for name in named[2:]:
                wanted = _("{} and {}").format(wanted, name)
            raise BadInput(
                _("the size {}x{} is too small for {}: that takes {}").format(
                    size[0], size[1], wanted, least
                )
            )
        self.generator, self.shape, self.seed = generator or "dfs", shape, code.seed
        self.loops, self.fog, self.has_gems = bool(loops), bool(fog), bool(gems)
        self.tricks = tuple(filter(None, tricks))
        generator = None if generator == "dfs" else generator
        self.kind = self.kind_of(size, generator, shape, loops, *tricks, fog, gems)
        self.code = join(self.kind, code.seed)
        self.deals_slowly = self.width * self.height > QUICKLY_DEALT_ROOMS

    @classmethod
    def from_code(cls, code: Code) -> "Maze2Rules":
        number = level_in(code)
        return cls(code) if number is None else LevelRules(number, code.seed)

    @cached_property
    def layout(self) -> Layout:
        size = self.width, self.height
        order = Order(size, self.generator, self.shape, self.tricks, self.loops, self.has_gems)
        return deal(order, self.seed)

    @property
    def exit(self) -> Cell:
        return self.layout.exit

    def solve(self, state: MazeState, seconds: float | None = None) -> Search:
        return shortest_tour(self.layout, state.grid, state.spot)

    def describe(self, state: MazeState) -> dict[str, object]:
        layout, left = self.layout, pieces_of(state.grid, "key")
        doors, keys = layout.pieces("door"), layout.pieces("key")
        return super().describe(state) | {
            "under": state.spot.under,
            "keys": [
                {"at": room, "shape": KEY_SHAPES[shape], "held": room not in left}
                for room, shape in keys.items()
            ],
            "doors": [
                {"at": cell, "shape": KEY_SHAPES[shape], "open": cell not in state.grid.pieces}
                for cell, shape in doors.items()
            ],
            "bridges": [
                {"at": room, "deck": "LR" if across else "UD"}
                for room, across in sorted(layout.bridges.items())
            ],
            "wind": [{"at": cell, "way": way} for cell, way in sorted(layout.winds.items())],
            "ice": sorted(layout.ice),
            "portals": [
                {"at": room, "to": portal.far_end, "sign": portal.sign}
                for room, portal in sorted(layout.portals.items())
            ],
        }


class LevelRules(Maze2Rules):
    """A Journey level: its maze is drawn, not dealt, and its options are whatever that holds."""

    has_one_board = True

    def __init__(self, number: int, seed: str) -> None:
        self.level, self.seed = load_level(self.versioned_mode(), number), seed
        self.kind = str(Kind(self.mode, self.version, level=number))
        self.code = join(self.kind, seed)
        layout = self.layout = self.level.varied(seed)
        self.width, self.height = layout.grid.width // 2, layout.grid.height // 2
        self.generator, self.shape, self.loops = "dfs", None, False
        self.fog, self.has_gems = self.level.fog, bool(layout.pieces("gem"))
        places = layout.pieces("door"), layout.bridges, layout.winds, layout.ice, layout.portals
        self.tricks = tuple(trick for trick, cells in zip(TRICKS, places, strict=True) if cells)

    @property
    def codes_with_same_deal(self) -> list[str]:
        return []
