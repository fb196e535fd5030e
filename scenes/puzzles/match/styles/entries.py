"""The form of a table of styles, and of the entries in it. Their messages are marked with `N_`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.grid import Floor, Piece
from game.core.language import N_
from game.match.goals import COLOUR_GOAL, SCORE_GOAL, Goal
from game.match.level import Level

COLOURS = ("#ffffff", "#ff4560", "#ff962e", "#ffe14a", "#35e070", "#3fa9ff", "#c266ff", "#e8eeff")
"""The colour of the light that goes with each colour of gem. The first is for no colour."""
GEM_ART = "pieces/gem-{}"
GEM_CELLS = 0.91
"""The side of a gem's picture, which leaves room round it for its floor to be seen."""


class TipText(NamedTuple):
    """What Pip says when a thing is first met."""

    key: str
    """The name under which the settings note that the tip has been read."""
    message: str


class HelpText(NamedTuple):
    """A topic in the help."""

    picture: str
    title: str
    text: str


class GoalStyle(NamedTuple):
    """How the HUD shows a goal."""

    picture: str
    """A sprite in assets/, which also names the goal's counter."""
    label: str
    flies: bool = True
    """Whether the picture flies to the counter from each cell that counts toward the goal."""


@dataclass(frozen=True, kw_only=True)
class Style:
    """All that the window knows of one piece type, floor type or cover."""

    art: str
    """Its picture in assets/. Any `{}` stands for a piece's colour, or a floor's layers."""
    cells: float = 1.03
    """The side of a piece's picture, in cells."""
    turn: int = 0
    """The degrees by which a floor's picture is turned."""
    shards: str = "shards-{}"
    """The strip in assets/pieces that flies off it at a hit. Any `{}` stands for its colour."""
    hit_sound: str | None = None
    glow: str | None = None
    """The colour of a halo behind a piece. Each family of specials has its own."""
    heading: str | None = None
    """The direction in which it will next move by itself, which a small arrow shows."""
    goal: GoalStyle | None = None
    """The goal that it counts toward, if there is one."""
    tips: tuple[TipText, ...] = ()
    """Its tip. A floor may have one for each number of layers."""
    help: HelpText | None = None


@dataclass(frozen=True, kw_only=True)
class ActStyle:
    """How one act is shown: beforehand, and as it is performed."""

    sound: str
    warning: str | None = None
    """The picture that marks each cell at which the act aims."""
    is_thrown: bool = False
    """Whether the boss throws that picture at those cells."""
    by_boss: bool = False
    seconds: float = 0.3
    """How long the change to the board takes."""


@dataclass(frozen=True)
class Styles:
    """The style of each thing of one rules version, by its name, in the order of the help."""

    things: Mapping[str, Style]
    acts: Mapping[str, ActStyle] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Style:
        return self.things[name]

    def piece_picture(self, piece: Piece) -> str:
        return self[piece.type].art.format(piece.value)

    def piece_side(self, piece: Piece, cell_size: int) -> int:
        """The side of a piece's picture, in pixels."""
        return round(cell_size * self[piece.type].cells)

    def floor_picture(self, floor: Floor) -> str:
        return self[floor.type].art.format(floor.layers)

    def of_goal(self, goal: Goal, level: Level) -> GoalStyle:
        """A goal's style, which is that of a thing on the level's board that counts toward it."""
        if goal.type == SCORE_GOAL:
            return GoalStyle("emblems/trophy", N_("Score"))
        if goal.type == COLOUR_GOAL:
            return GoalStyle(GEM_ART.format(goal.colour), N_("Collect"))
        table = level.table
        counts_toward = {name: entry.counts_toward for name, entry in table.floors.items()}
        for name in {piece.type for piece in level.grid.pieces.values()}:
            counts_toward |= {stage.name: stage.counts_toward for stage in table.stages(name)}
        if table.cover:
            counts_toward[table.cover.name] = table.cover.counts_toward
        style = next(self[name].goal for name in counts_toward if counts_toward[name] == goal.type)
        assert style
        return style
