"""The charms, as data. `lamp` carries them out, and each has a picture in assets/charms."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.core.language import N_

Deed = Literal[
    "begun",
    "won",
    "quick",
    "slow",
    "spare",
    "streak",
    "stormy",
    "change",
    "round",
    "gem",
    "cascade",
    "special",
]
"""What a charm can answer to. `deeds` says what each means."""
ANY = ""
"""Stands for whichever puzzle is in play."""
FAR = 10
"""How many boards must be flown before the rarest charms are offered."""


class Earning(NamedTuple):
    """What a charm gives for each time that a deed is done in a puzzle."""

    puzzle: str
    deed: Deed
    amount: int
    reward: str
    """It is "oil", a tool, a puzzle for free moves in it, or one of Match's specials."""


class Charm(NamedTuple):
    """Something that hangs in the lamp, and works for as long as it is there."""

    name: str
    title: str
    line: str
    """What it does. Any `{}` stands for the amount of an earning, or of a price."""
    earnings: tuple[Earning, ...] = ()
    prices: Mapping[str, int] = {}
    """How much more oil a move burns in each of some puzzles. If negative, it burns less."""
    colours_removed: int = 0
    """How many fewer colours Match is dealt."""
    frees_retracing: bool = False
    """Whether a step into a room that Pip has been in burns no oil."""
    extra_bonus_percent: int = 0
    """How much longer each bonus count is."""
    found_from: int = 0
    """How many boards must be flown before it is offered."""

    @property
    def puzzle(self) -> str:
        """The puzzle in which it works, or `ANY`."""
        if self.earnings:
            return self.earnings[0].puzzle
        return next(iter(self.prices), ANY)


def _earner(name: str, title: str, line: str, *earnings: Earning, found_from: int = 0) -> Charm:
    return Charm(name, title, line, earnings, found_from=found_from)


TIES = (
    _earner(
        "anvil",
        N_("Anvil"),
        N_("Each maze gem forges a hammer for Match."),
        Earning("maze", "gem", 1, "hammer"),
    ),
    _earner(
        "soap",
        N_("Soap"),
        N_("Each maze gem gives {} free moves in Slide."),
        Earning("maze", "gem", 3, "slide"),
    ),
    _earner(
        "pail",
        N_("Pail"),
        N_("Each maze that you finish gives a spade for Roads."),
        Earning("maze", "won", 1, "spade"),
    ),
    _earner(
        "feather",
        N_("Quill"),
        N_("A ×4 cascade in Match gives a magnet for Slide."),
        Earning("match", "cascade", 1, "magnet"),
    ),
    _earner(
        "yarn",
        N_("Yarn"),
        N_("Each special that goes off in Match gives {} free steps in a maze."),
        Earning("match", "special", 3, "maze"),
    ),
    _earner(
        "drum",
        N_("Drum"),
        N_("Each bonus move left over in Match gives {} free slides in Roads."),
        Earning("match", "spare", 2, "roads"),
    ),
    _earner(
        "toadstool",
        N_("Toadstool"),
        N_("A bonus in Slide gives {} springs for a maze."),
        Earning("slide", "quick", 3, "spring"),
    ),
    _earner(
        "compass",
        N_("Compass"),
        N_("Each Slide that you finish gives {} free slides in Roads."),
        Earning("slide", "won", 5, "roads"),
    ),
    _earner(
        "firework",
        N_("Firework"),
        N_("Finish Roads, and the next Match opens with {} rockets."),
        Earning("roads", "won", 4, "row"),
    ),
    _earner(
        "boot",
        N_("Boot"),
        N_("Each bonus move left over in Roads gives {} free steps in a maze."),
        Earning("roads", "spare", 12, "maze"),
    ),
    _earner(
        "domino",
        N_("Domino"),
        N_("A bonus in Roads gives a magnet for Slide."),
        Earning("roads", "quick", 1, "magnet"),
    ),
    _earner(
        "rainbow",
        N_("Rainbow"),
        N_("After a bonus in Slide, the next Match opens with {} prisms."),
        Earning("slide", "quick", 2, "prism"),
        found_from=FAR,
    ),
    _earner(
        "bell",
        N_("Bell"),
        N_("Each maze gem puts a bomb in the next Match."),
        Earning("maze", "gem", 1, "bomb"),
        found_from=FAR,
    ),
)
"""The charms by which one puzzle earns what another spends."""

OTHERS = (
    _earner(
        "honey",
        N_("Honey pot"),
        N_("Each maze gem gives {} oil."),
        Earning("maze", "gem", 4, "oil"),
    ),
    _earner(
        "teapot",
        N_("Teapot"),
        N_("A ×4 cascade in Match gives {} oil."),
        Earning("match", "cascade", 11, "oil"),
    ),
    _earner(
        "shears",
        N_("Shears"),
        N_("Every maze comes with a spring."),
        Earning("maze", "begun", 1, "spring"),
    ),
    _earner(
        "pinwheel",
        N_("Pinwheel"),
        N_("A puzzle unlike your last two gives {} oil."),
        Earning(ANY, "change", 9, "oil"),
    ),
    _earner(
        "umbrella",
        N_("Umbrella"),
        N_("A stormy board gives {} more oil."),
        Earning(ANY, "stormy", 16, "oil"),
    ),
    _earner(
        "coin",
        N_("Coin"),
        N_("A bonus gives {} more oil, but missing one spills {}."),
        Earning(ANY, "quick", 10, "oil"),
        Earning(ANY, "slow", -5, "oil"),
    ),
    Charm(
        "palette",
        N_("Palette"),
        N_("Match has one colour fewer, but burns {} more a move."),
        prices={"match": 2},
        colours_removed=1,
    ),
    Charm(
        "skate",
        N_("Skate"),
        N_("Slide burns {} less a move, but Match and Roads {} more."),
        prices={"slide": -1, "match": 1, "roads": 1},
    ),
    Charm("horseshoe", N_("Horseshoe"), N_("Roads burns {} less a slide."), prices={"roads": -1}),
    Charm(
        "loaf",
        N_("Breadcrumbs"),
        N_("Going back in a maze is free, but each maze gives {} less oil."),
        (Earning("maze", "won", -4, "oil"),),
        frees_retracing=True,
    ),
    Charm(
        "hourglass",
        N_("Hourglass"),
        N_("Every bonus allows 50% more moves."),
        extra_bonus_percent=50,
    ),
    _earner(
        "comet",
        N_("Comet"),
        N_("A bonus straight after a bonus gives {} more oil."),
        Earning(ANY, "streak", 18, "oil"),
        found_from=FAR,
    ),
    _earner(
        "clover",
        N_("Clover"),
        N_("Play all four puzzles, one after another, to win a kite."),
        Earning(ANY, "round", 1, "kite"),
        found_from=FAR,
    ),
)

CHARMS = {charm.name: charm for charm in TIES + OTHERS}
