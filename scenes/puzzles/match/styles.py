"""How each piece type and floor type looks, sounds and is explained: one entry for each.

The rules' side of each is its entry in `game.match.pieces`. Messages here are marked with `N_`.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.core.grid import Floor, Piece
from game.core.language import N_
from game.match.goals import COLOUR_GOAL, SCORE_GOAL, Goal
from game.match.piece_types import GEM, PieceTable

COLOURS = ("#ffffff", "#ff4560", "#ff962e", "#ffe14a", "#35e070", "#3fa9ff", "#c266ff", "#e8eeff")
"""The colour of the light that goes with each colour of gem. The first is for no colour."""
PIECE_CELLS = 0.91
"""The side of a piece's picture, which leaves room round it for its floor to be seen."""


class TipText(NamedTuple):
    """What Pip says when a piece or a floor is first met."""

    key: str
    """The name under which the settings note that the tip has been read."""
    message: str


class HelpText(NamedTuple):
    """A topic in the help. Specials are on the first tab, and all else on Journey's."""

    title: str
    text: str
    colour: int = 0
    """The colour of the piece in the topic's picture."""


@dataclass(frozen=True, kw_only=True)
class PieceStyle:
    """All that the window knows of one piece type."""

    art: str
    """The piece's pictures are assets/pieces/ART-COLOUR, with colour 0 if it has none."""
    shards: str | None = None
    """The strip in assets/pieces that flies off it at a hit. None is that of its own colour."""
    breaking_sound: str | None = None
    glow: str | None = None
    """The colour of a halo behind the piece. Each family of specials has its own."""
    goal_label: str = ""
    """What the HUD calls the goal that the piece counts toward, if there is one."""
    tip: TipText | None = None
    help: HelpText | None = None


@dataclass(frozen=True, kw_only=True)
class FloorStyle:
    """All that the window knows of one floor type."""

    art: str
    """Its pictures in assets/pieces are ART-LAYERS and ART-goal."""
    shards: str
    goal_label: str
    tips: dict[int, TipText]
    """The tip for each number of layers."""
    help: HelpText


LINE_GEM_GLOW = "#70e0ff"
LINE_GEM_TIP = TipText("match-row", N_("A line gem! Match it to clear the line it points along."))

PIECE_STYLES = {
    GEM: PieceStyle(art="gem"),
    "row": PieceStyle(
        art="row",
        glow=LINE_GEM_GLOW,
        tip=LINE_GEM_TIP,
        help=HelpText(
            N_("Line gem"),
            N_("Made by four in a line. Match it to clear the row or column it points along."),
            colour=5,
        ),
    ),
    "column": PieceStyle(art="column", glow=LINE_GEM_GLOW, tip=LINE_GEM_TIP),
    "bomb": PieceStyle(
        art="bomb",
        glow="#ff9020",
        tip=TipText("match-bomb", N_("A bomb! Match it to blast the gems around it.")),
        help=HelpText(
            N_("Bomb"),
            N_("Made by an L, a T or a cross. Match it to clear the 3×3 around it."),
            colour=2,
        ),
    ),
    "prism": PieceStyle(
        art="prism",
        glow="#ffffff",
        shards="shards-3",
        tip=TipText("match-prism", N_("A prism! Swap it with a gem to clear that whole colour.")),
        help=HelpText(
            N_("Prism"), N_("Made by five in a line. Swap it with a gem to clear that colour.")
        ),
    ),
    "key": PieceStyle(
        art="key",
        shards="shards-3",
        goal_label=N_("Bring down"),
        tip=TipText("match-key", N_("Clear the gems under a key to bring it to the bottom.")),
        help=HelpText(N_("Key"), N_("Bring it to the bottom of its column.")),
    ),
    "crate": PieceStyle(
        art="crate",
        shards="shards-wood",
        breaking_sound="crack",
        goal_label=N_("Break"),
        tip=TipText("match-crate", N_("Make a match beside a crate to break it.")),
        help=HelpText(
            N_("Crate"), N_("Match beside it, or blast it. An iron-bound one takes two hits.")
        ),
    ),
    "strong_crate": PieceStyle(
        art="strong_crate",
        shards="shards-steel",
        breaking_sound="crack",
        tip=TipText("match-strong_crate", N_("An iron-bound crate takes two hits.")),
    ),
    "locked": PieceStyle(
        art="locked",
        shards="shards-steel",
        breaking_sound="crack",
        tip=TipText("match-locked", N_("A locked gem cannot move until a match frees it.")),
        help=HelpText(
            N_("Locked gem"), N_("It cannot move until a match or a blast frees it."), colour=4
        ),
    ),
    "stone": PieceStyle(
        art="stone",
        shards="shards-stone",
        breaking_sound="crack",
        tip=TipText("match-stone", N_("Only a blast breaks a stone.")),
        help=HelpText(N_("Stone"), N_("It falls, but cannot be swapped. Only a blast breaks it.")),
    ),
}
"""The style of each piece type of every rules version, by name, in the order of the help."""

FLOOR_STYLES = {
    "ice": FloorStyle(
        art="ice",
        shards="shards-ice",
        goal_label=N_("Crack the ice"),
        tips={
            1: TipText("match-ice1", N_("Match gems on the ice to crack it.")),
            2: TipText("match-ice2", N_("Thick ice takes two matches.")),
        },
        help=HelpText(N_("Ice"), N_("Clear a gem on it. Thick ice takes two goes.")),
    ),
}


class GoalStyle(NamedTuple):
    """How the HUD shows a goal."""

    picture: str
    """A sprite in assets/, which also names the goal's counter."""
    label: str


def piece_picture(type_name: str, colour: int = 0) -> str:
    """The name in assets/ of the picture of a piece."""
    return f"pieces/{PIECE_STYLES[type_name].art}-{colour}"


def piece_side(cell_size: int) -> int:
    """The side of a piece's picture, in pixels."""
    return round(cell_size * PIECE_CELLS)


def floor_picture(floor: Floor) -> str:
    """The name in assets/ of the picture of a floor with that many layers."""
    return f"pieces/{FLOOR_STYLES[floor.type].art}-{floor.layers}"


def floor_goal_picture(type_name: str) -> str:
    """The picture that stands for a floor type in goals and the help."""
    return f"pieces/{FLOOR_STYLES[type_name].art}-goal"


def shards_of(piece: Piece) -> str:
    """The strip in assets/pieces that flies off a piece when it is hit."""
    return PIECE_STYLES[piece.type].shards or f"shards-{piece.value}"


def counter_picture(piece: Piece) -> str:
    """The picture of the goal that a removed piece would count toward, if the level had one."""
    if piece.value:
        return piece_picture(GEM, piece.value)
    return piece_picture(piece.type)


def goal_style(goal: Goal, table: PieceTable) -> GoalStyle:
    """A goal's picture and label. A goal that counts pieces or floors takes theirs."""
    if goal.type == SCORE_GOAL:
        return GoalStyle("emblems/trophy", N_("Score"))
    if goal.type == COLOUR_GOAL:
        return GoalStyle(piece_picture(GEM, goal.colour), N_("Collect"))
    for name, floor_type in table.floors.items():
        if floor_type.counts_toward == goal.type:
            return GoalStyle(floor_goal_picture(name), FLOOR_STYLES[name].goal_label)
    name = next(entry.name for entry in table if entry.counts_toward == goal.type)
    return GoalStyle(piece_picture(name), PIECE_STYLES[name].goal_label)
