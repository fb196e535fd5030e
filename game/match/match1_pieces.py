"""The table of `match1`'s piece types.

A released table is frozen with its version, so a new piece type is an entry in a later one's.
"""

from game.core.language import N_, _, ngettext
from game.match import blasts, scoring
from game.match.goals import GoalType
from game.match.piece_types import GEM, FloorType, PieceTable, PieceType
from game.match.runs import Shape


def _more_ice(count: int) -> str:
    return ngettext(
        "The better move would have cracked {} more layer of ice.",
        "The better move would have cracked {} more layers of ice.",
        count,
    )


def _more_crates(count: int) -> str:
    return ngettext(
        "The better move would have broken {} more crate.",
        "The better move would have broken {} more crates.",
        count,
    )


def _more_keys(count: int) -> str:
    return _("The better move would have brought a key home.")


ICE_GOAL = GoalType(
    "ice",
    lambda count: ngettext("{} layer of ice", "{} layers of ice", count),
    worth=130,
    review_gain=_more_ice,
)
CRATES_GOAL = GoalType(
    "crates",
    lambda count: ngettext("{} crate", "{} crates", count),
    worth=160,
    review_gain=_more_crates,
)
KEYS_GOAL = GoalType(
    "keys", lambda count: ngettext("{} key", "{} keys", count), worth=900, review_gain=_more_keys
)

PLAIN_GEM = PieceType(name=GEM, letters="", has_colour=True, points=scoring.GEM)
ROW = PieceType(
    name="row",
    letters="r",
    has_colour=True,
    points=scoring.GEM,
    blast=blasts.row_beam,
    family="line",
    made_by=Shape.FOUR_ACROSS,
    points_for_making=60,
    worth=120,
    review_name=N_("a line gem"),
)
COLUMN = PieceType(
    name="column",
    letters="c",
    has_colour=True,
    points=scoring.GEM,
    blast=blasts.column_beam,
    family="line",
    made_by=Shape.FOUR_DOWN,
    points_for_making=60,
    worth=120,
    review_name=N_("a line gem"),
)
BOMB = PieceType(
    name="bomb",
    letters="b",
    has_colour=True,
    points=scoring.GEM,
    blast=blasts.small_explosion,
    family="bomb",
    made_by=Shape.CROSSING,
    points_for_making=100,
    worth=150,
    review_name=N_("a bomb"),
)
PRISM = PieceType(
    name="prism",
    letters="p",
    points=scoring.COLOURLESS,
    blast=blasts.lightning_at_commonest_colour,
    family="prism",
    made_by=Shape.FIVE,
    points_for_making=200,
    worth=350,
    review_name=N_("a prism"),
)
LOCKED = PieceType(
    name="locked",
    letters="l",
    has_colour=True,
    swap_refusal=N_("a locked piece cannot be swapped"),
    falls=False,
    becomes=GEM,
    cracks_floor=False,
    points=scoring.BLOCKER,
    worth=-40,
)
CRATE = PieceType(
    name="crate",
    letters="x",
    swap_refusal=N_("a crate piece cannot be swapped"),
    falls=False,
    hit_by_neighbours=True,
    cracks_floor=False,
    counts_toward=CRATES_GOAL,
    points=scoring.BLOCKER,
    worth=-40,
    review_beside=N_("The better move would have made {} beside the crates."),
)
STRONG_CRATE = PieceType(
    name="strong_crate",
    letters="xx",
    swap_refusal=N_("a strong crate piece cannot be swapped"),
    falls=False,
    hit_by_neighbours=True,
    becomes=CRATE.name,
    cracks_floor=False,
    points=scoring.BLOCKER,
    worth=-120,
    review_beside=CRATE.review_beside,
)
STONE = PieceType(
    name="stone",
    letters="s",
    swap_refusal=N_("a stone piece cannot be swapped"),
    points=scoring.BLOCKER,
)
KEY = PieceType(
    name="key",
    letters="k",
    exits_at_bottom=True,
    hit_by_blasts=False,
    counts_toward=KEYS_GOAL,
    points=500,
    worth_per_row=160,
    review_advanced=N_("The better move would have brought a key lower."),
)

ICE = FloorType(name="ice", symbol="*", most_layers=2, counts_toward=ICE_GOAL, points=40)

MATCH1_TABLE = PieceTable(
    [PLAIN_GEM, ROW, COLUMN, BOMB, PRISM, LOCKED, CRATE, STRONG_CRATE, STONE, KEY], [ICE]
)
