"""`maze2`: mazes in shapes, with doors, bridges, wind, ice and portals, and Journey's levels."""

from collections.abc import Sequence
from functools import cached_property

from game.core.code import Code, join_code
from game.core.errors import BadInput
from game.core.grid import Size
from game.core.kind import Kind
from game.core.language import N_, _
from game.core.levels import level_names, level_number_in
from game.maze.carving import DEFAULT_GENERATOR, GENERATORS
from game.maze.dealing import TRICKS, MazeOptions, deal
from game.maze.layout import KEY_SHAPES, Layout, pieces_of
from game.maze.level_files import load_level
from game.maze.rules import MazeRules, MazeState
from game.maze.shapes import OUTLINES

SIDES = range(2, 201)
SMALLEST_SIZES = ((2, 2), (7, 6), (9, 8), (12, 10))
"""The smallest maze for no shape or trick, for one, for two, and for more."""
MOST_ROOMS_DEALT_QUICKLY = 1000


def smallest_size_for(feature_count: int) -> Size:
    """The smallest size, long side first, for a maze with that many shapes and tricks."""
    return SMALLEST_SIZES[min(feature_count, len(SMALLEST_SIZES) - 1)]


def is_large_enough(size: Size, feature_count: int) -> bool:
    """Whether a maze of this size, wide or tall, can hold that many shapes and tricks."""
    long_side, short_side = smallest_size_for(feature_count)
    return max(size) >= long_side and min(size) >= short_side


class Maze2Rules(MazeRules):
    """One dealt `maze2` game. It reads the code, and deals the maze when that is first needed."""

    version = 2
    option_names = (*GENERATORS, *OUTLINES, "loops", *TRICKS, "fog", "gems", *level_names(30))

    def __init__(self, code: Code) -> None:
        size = code.size(SIDES, N_("rooms"))
        switches = [[name] for name in ("loops", *TRICKS, "fog", "gems")]
        chosen = code.options(list(GENERATORS), list(OUTLINES), *switches)
        generator, shape, loops, *tricks, fog, gems = chosen
        _check_size_holds(size, [name for name in (shape, *tricks) if name])
        self.width, self.height = size
        self.seed = code.seed
        self.generator = generator or DEFAULT_GENERATOR
        self.tricks = tuple(trick for trick in tricks if trick)
        self.fog = fog is not None
        self.has_gems = gems is not None
        self.deals_slowly = self.width * self.height > MOST_ROOMS_DEALT_QUICKLY
        self._options = MazeOptions(
            size, self.generator, shape, self.tricks, loops=loops is not None, gems=self.has_gems
        )
        if generator == DEFAULT_GENERATOR:
            generator = None  # a kind never names the default
        self.kind = self.kind_of(size, generator, shape, loops, *tricks, fog, gems)
        self.code = join_code(self.kind, code.seed)

    @classmethod
    def from_code(cls, code: Code) -> MazeRules:
        """The rules of the dealt maze, or of the level, that the code names."""
        number = level_number_in(code)
        if number is None:
            return cls(code)
        return LevelRules(number, code.seed)

    @cached_property
    def layout(self) -> Layout:
        return deal(self._options, self.seed)

    def describe(self, state: MazeState) -> dict[str, object]:
        return super().describe(state) | _describe_tricks(self.layout, state)


class LevelRules(MazeRules):
    """One Journey level. Its maze is read from a file, and its options are whatever that holds."""

    version = 2
    has_one_board = True

    def __init__(self, number: int, seed: str) -> None:
        self.level = load_level(self.versioned_mode(), number)
        self.seed = seed
        self.kind = str(Kind(self.mode, self.version, level=number))
        self.code = join_code(self.kind, seed)
        self.width = self.layout.grid.width // 2
        self.height = self.layout.grid.height // 2
        self.fog = self.level.fog
        self.has_hidden_things = self.fog
        self.has_gems = bool(self.layout.pieces("gem"))
        self.tricks = _tricks_in(self.layout)

    @classmethod
    def from_code(cls, code: Code) -> MazeRules:
        """The rules of the dealt maze, or of the level, that a `maze2` code names."""
        return Maze2Rules.from_code(code)

    @cached_property
    def layout(self) -> Layout:
        return self.level.layout_for_seed(self.seed)

    @property
    def codes_with_same_deal(self) -> list[str]:
        return []

    def describe(self, state: MazeState) -> dict[str, object]:
        return super().describe(state) | _describe_tricks(self.layout, state)


def _check_size_holds(size: Size, features: Sequence[str]) -> None:
    """Raise BadInput, naming the size that is needed, if this shape and these tricks do not fit."""
    if is_large_enough(size, len(features)):
        return
    names = features[0]
    if len(features) > 1:
        names = _("{} with {}").format(names, features[1])
    for name in features[2:]:
        names = _("{} and {}").format(names, name)
    needed = "{}x{}".format(*smallest_size_for(len(features)))
    message = _("the size {}x{} is too small for {}: that takes {}")
    raise BadInput(message.format(size[0], size[1], names, needed))


def _tricks_in(layout: Layout) -> tuple[str, ...]:
    """The names of the tricks that the maze holds, in the order of TRICKS."""
    cells = {
        "doors": layout.pieces("door"),
        "bridges": layout.bridges,
        "wind": layout.winds,
        "ice": layout.ice,
        "portals": layout.portals,
    }
    return tuple(trick for trick in TRICKS if cells[trick])


def _describe_tricks(layout: Layout, state: MazeState) -> dict[str, object]:
    """The keys that `maze2` adds to a state's JSON: where each trick lies, and how it stands."""
    keys_left = pieces_of(state.grid, "key")
    return {
        "under": state.spot.under,
        "keys": [
            {"at": room, "shape": KEY_SHAPES[shape], "held": room not in keys_left}
            for room, shape in layout.pieces("key").items()
        ],
        "doors": [
            {"at": doorway, "shape": KEY_SHAPES[shape], "open": doorway not in state.grid.pieces}
            for doorway, shape in layout.pieces("door").items()
        ],
        "bridges": [
            {"at": room, "deck": "LR" if across else "UD"}
            for room, across in sorted(layout.bridges.items())
        ],
        "wind": [
            {"at": doorway, "way": direction} for doorway, direction in sorted(layout.winds.items())
        ],
        "ice": sorted(layout.ice),
        "portals": [
            {"at": room, "to": portal.far_end, "sign": portal.sign}
            for room, portal in sorted(layout.portals.items())
        ],
    }
