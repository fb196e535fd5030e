"""The goal types that `match2` adds. Its table says which pieces count toward each."""

from game.core.language import _, ngettext
from game.match import acts, hiding, leading
from game.match.goals import GoalType

CRABS = GoalType(
    "crabs",
    lambda count: ngettext("{} crab", "{} crabs", count),
    worth=260,
    review_gain=lambda count: _("The better move would have caught a crab."),
)
IVY = GoalType(
    "ivy",
    lambda count: ngettext("{} tangle of ivy", "{} tangles of ivy", count),
    worth=130,
    review_gain=lambda count: _("The better move would have left less ivy."),
    remaining=lambda board: board.cells_of(acts.IVY),
)
ACORNS = GoalType(
    "acorns",
    lambda count: ngettext("{} acorn", "{} acorns", count),
    worth=150,
    review_gain=lambda count: _("The better move would have shaken down more acorns."),
    is_renewable=True,
)
LILIES = GoalType(
    "lilies",
    lambda count: ngettext("{} lily", "{} lilies", count),
    worth=260,
    review_gain=lambda count: _("The better move would have opened a lily."),
)
BALLOONS = GoalType(
    "balloons",
    lambda count: ngettext("{} balloon", "{} balloons", count),
    worth=600,
    review_gain=lambda count: _("The better move would have set a balloon free."),
)
CLOUDS = GoalType(
    "clouds",
    lambda count: ngettext("{} cloud", "{} clouds", count),
    worth=200,
    review_gain=lambda count: _("The better move would have blown more cloud away."),
)
BELLS = GoalType(
    "bells",
    lambda count: ngettext("{} bell", "{} bells", count),
    worth=400,
    review_gain=lambda count: _("The better move would have rung a bell."),
)
PICTURE = GoalType(
    "picture",
    lambda count: ngettext("{} pane over the picture", "{} panes over the picture", count),
    worth=150,
    review_gain=lambda count: _("The better move would have uncovered more of the picture."),
    remaining=hiding.panes_over_picture,
)
PIP = GoalType(
    "pip",
    lambda count: ngettext("{} drift of sand", "{} drifts of sand", count),
    worth=200,
    review_gain=lambda count: _("The better move would have cleared more of Pip’s way."),
    remaining=leading.sand_in_the_way,
)
BOSS = GoalType(
    "boss",
    lambda count: ngettext("{} hit on the boss", "{} hits on the boss", count),
    worth=180,
    review_gain=lambda count: _("The better move would have hit the boss harder."),
    is_renewable=True,
)
