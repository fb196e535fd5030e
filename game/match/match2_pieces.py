"""The table of `match2`'s piece types: its colourless specials, each world's things and the bosses.

What a thing does by itself is in `acts`. Ice, locked gems, stones and keys are as in `match1`.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.grid import Cell
from game.core.language import N_
from game.match import acts, blasts, hiding, leading, scoring
from game.match import match1_pieces as match1
from game.match import match2_goals as goals
from game.match.board import Board
from game.match.events import Cause, Flight, Lightning, Rocket
from game.match.level import COLOUR_NAMES
from game.match.piece_types import Act, CoverType, FloorType, PieceTable, PieceType
from game.match.runs import Match, Shape

BLOCKER = PieceType(
    name="blocker",
    letters="",
    swap_refusal=N_("that piece cannot be swapped"),
    falls=False,
    hit_by_neighbours=True,
    cracks_floor=False,
    points=scoring.BLOCKER,
    worth=-40,
)
"""What most things have in common. It is in no table itself."""
FIXTURE = replace(BLOCKER, hit_by_neighbours=False, hit_by_blasts=False, worth=0)
"""The same for things that nothing can hit."""


# Specials

ROW = replace(
    match1.ROW,
    has_colour=False,
    points=scoring.COLOURLESS,
    blast=blasts.row_rocket,
    worth=200,
    review_name=N_("a rocket"),
)
COLUMN = replace(
    ROW, name="column", letters="c", blast=blasts.column_rocket, made_by=Shape.FOUR_DOWN
)
BOMB = replace(
    match1.BOMB,
    has_colour=False,
    points=scoring.COLOURLESS,
    blast=blasts.large_explosion,
    worth=360,
)
PRISM = replace(match1.PRISM, worth=460)
DRAGONFLY = PieceType(
    name="dragonfly",
    letters="d",
    points=scoring.COLOURLESS,
    blast=blasts.flight_to_the_goal,
    family="dragonfly",
    made_by=Shape.SQUARE,
    points_for_making=40,
    worth=130,
    review_name=N_("a dragonfly"),
)

POST = replace(FIXTURE, name="post", letters="#")

# Harbour

TRIPLE_CRATE = replace(
    match1.STRONG_CRATE,
    name="triple_crate",
    letters="xxx",
    becomes=match1.STRONG_CRATE.name,
    worth=-200,
)
SCUTTLE = Act("scuttle", acts.step_crabs)
CRAB = replace(BLOCKER, counts_toward=goals.CRABS, acts=(SCUTTLE,))
CRABS = (
    replace(CRAB, name="crab_left", letters="cl"),
    replace(CRAB, name="crab_right", letters="cr"),
)

# Woodland

SPREAD = Act("spread", acts.spread_ivy, partial(acts.aim_beside, type_name=acts.IVY, count=1))
IVY = replace(BLOCKER, name=acts.IVY, letters="i", counts_toward=goals.IVY, acts=(SPREAD,))
OAK = replace(
    BLOCKER, name="oak", letters="o", is_lasting=True, counts_toward=goals.ACORNS, worth=0
)

# Koi pond

FLOW = Act("flow", acts.run_currents)
CURRENTS = (
    FloorType(name="current_left", symbol="<", wears=False, acts=(FLOW,)),
    FloorType(name="current_right", symbol=">", wears=False, acts=(FLOW,)),
)


def _opens_lily(colour: int, cause: Cause, cell: Cell) -> bool:
    """Whether a cause opens a lily: it is of the lily's colour, or a dragonfly that lands on it."""
    if isinstance(cause, Flight):
        return cause.target == cell
    return isinstance(cause, Match | Lightning) and cause.colour == colour


LILIES = tuple(
    replace(
        BLOCKER,
        name=f"{name}_lily",
        letters=f"y{colour}",
        opens_to=colour,
        only_hit_by=partial(_opens_lily, colour),
        counts_toward=goals.LILIES,
    )
    for colour, name in enumerate(COLOUR_NAMES, 1)
)

# Balloon hills

BALLOON = replace(
    FIXTURE,
    name="balloon",
    letters="u",
    rises=True,
    counts_toward=goals.BALLOONS,
    points=300,
    worth_per_row=160,
    review_advanced=N_("The better move would have lifted a balloon higher."),
)
DRIFT = Act("drift", acts.drift_clouds)
CLOUD = CoverType(
    name="cloud",
    symbol="~",
    swap_refusal=N_("it reaches under a cloud"),
    counts_toward=goals.CLOUDS,
    points=scoring.BLOCKER,
    worth=-30,
    acts=(DRIFT,),
)

# Glass hall


def _is_turned_rocket(cause: Cause, cell: Cell) -> bool:
    return isinstance(cause, Rocket) and cell in cause.turned


MIRRORS = (
    replace(FIXTURE, name="mirror_rising", letters="mr", reflects=lambda to: (-to[1], -to[0])),
    replace(FIXTURE, name="mirror_falling", letters="mf", reflects=lambda to: (to[1], to[0])),
)
BELL = replace(
    BLOCKER,
    name="bell",
    letters="be",
    only_hit_by=_is_turned_rocket,
    counts_toward=goals.BELLS,
)
PANE = FloorType(name=hiding.PANE, symbol="+", counts_toward=goals.PICTURE, points=40)

# Leading Pip

WALK = Act("walk", leading.walk_on, is_reaction=True)
SAND = FloorType(
    name=leading.SAND,
    symbol=":",
    most_layers=2,
    becomes=leading.PATH,
    counts_toward=goals.PIP,
    points=40,
)
MAZE_FLOORS = (
    SAND,
    FloorType(name=leading.PATH, symbol="=", wears=False),
    FloorType(name=leading.PIP, symbol="@", wears=False, acts=(WALK,)),
    FloorType(name=leading.GATE, symbol="$", wears=False),
)

# Space. Portals and gravity are no pieces, so a level's file gives them.

TURN_GRAVITY = Act("turn", acts.turn_gravity, period=3)

# Bosses

BOSS = replace(BLOCKER, is_boss=True, is_lasting=True, counts_toward=goals.BOSS, worth=0)


def _throwing(name: str, type_name: str, aim: Callable[[Board], list[Cell]]) -> Act:
    """A boss's act that throws pieces of a type, after every second move."""
    return Act(name, partial(acts.throw, type_name=type_name), aim, period=2)


THROW_CRATES = _throwing(
    "throw", match1.CRATE.name, partial(acts.aim_around, type_name="octopus", count=3)
)
SOW_IVY = _throwing("sow", acts.IVY, partial(acts.aim_around, type_name="stump", count=2))
DIVE = Act(
    "dive",
    partial(acts.dive, type_name="catfish"),
    partial(acts.aim_dive, type_name="catfish"),
    period=2,
)
PUFF_CLOUDS = Act(
    "puff", acts.puff_clouds, partial(acts.aim_around, type_name="storm", count=3), period=2
)
LOCK_GEMS = Act(
    "lock",
    partial(acts.lock_gems, type_name=match1.LOCKED.name),
    partial(acts.aim_at_gems, count=2),
    period=2,
)
DROP_STONES = _throwing(
    "drop", match1.STONE.name, partial(acts.aim_around, type_name="saucer", count=2)
)
BOSSES = (
    replace(BOSS, name="octopus", letters="oc", acts=(THROW_CRATES,)),
    replace(BOSS, name="stump", letters="st", acts=(SPREAD, SOW_IVY)),
    replace(BOSS, name="catfish", letters="ca", acts=(DIVE,)),
    replace(BOSS, name="storm", letters="sm", acts=(DRIFT, PUFF_CLOUDS)),
    replace(BOSS, name="peacock", letters="pe", acts=(LOCK_GEMS,), only_hit_by=_is_turned_rocket),
    replace(BOSS, name="saucer", letters="sa", acts=(DROP_STONES, TURN_GRAVITY)),
)

ACTS = (
    *(THROW_CRATES, SPREAD, SOW_IVY, DIVE, LOCK_GEMS, DROP_STONES),
    *(SCUTTLE, FLOW, DRIFT, PUFF_CLOUDS, TURN_GRAVITY, WALK),
)
"""Those that strike the cells that they have marked come before those that move things about."""

MATCH2_TABLE = PieceTable(
    [
        *(match1.PLAIN_GEM, ROW, COLUMN, BOMB, PRISM, DRAGONFLY),
        *(match1.LOCKED, match1.STONE, match1.KEY, POST),
        *(match1.CRATE, match1.STRONG_CRATE, TRIPLE_CRATE, *CRABS),
        *(IVY, OAK, *LILIES, BALLOON, *MIRRORS, BELL, *BOSSES),
    ],
    [match1.ICE, *CURRENTS, PANE, *MAZE_FLOORS],
    CLOUD,
    ACTS,
    blockers_stop_gems=True,
)
