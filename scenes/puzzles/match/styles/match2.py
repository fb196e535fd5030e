"""The styles of `match2`'s things. The rules' side of each is in `game.match.match2_pieces`."""

from dataclasses import replace

from game.core.language import N_
from game.match.level import COLOUR_NAMES
from scenes.puzzles.match.styles import match1
from scenes.puzzles.match.styles.entries import (
    ActStyle,
    GoalStyle,
    HelpText,
    Style,
    Styles,
    TipText,
)

PORTAL = "portal"
"""The name of the portals' style. They are a level's, and in no table of the rules."""
GRAVITY = "turn"
"""The name of the style of gravity that turns over, and of its act."""

# Specials

ROCKET = Style(
    art="pieces/row-0",
    shards="shards-3",
    glow=match1.LINE_GLOW,
    tips=(TipText("match-rocket", N_("A rocket! Swap it, or press it twice, to clear its line.")),),
    help=HelpText(
        "pieces/row-0",
        N_("Rocket"),
        N_("Made by four in a line. It clears the row or column that it points along."),
    ),
)
BOMB = Style(
    art="pieces/bomb-0",
    shards="shards-steel",
    glow="#ff9020",
    tips=(TipText("match-bomb2", N_("A bomb! Swap it, or press it twice, for a great blast.")),),
    help=HelpText(
        "pieces/bomb-0",
        N_("Bomb"),
        N_("Made by an L, a T or a cross. It clears the 5×5 around it."),
    ),
)
DRAGONFLY = Style(
    art="pieces/dragonfly-0",
    shards="shards-5",
    glow="#ff5cc8",
    tips=(
        TipText("match-dragonfly", N_("A dragonfly! Set it off, and it flies to what you need.")),
    ),
    help=HelpText(
        "pieces/dragonfly-0",
        N_("Dragonfly"),
        N_("Made by a square of four. It flies to what the goal needs most."),
    ),
)

# Harbour

TRIPLE_CRATE = Style(
    art="pieces/triple_crate-0",
    shards="shards-steel",
    hit_sound="crack",
    tips=(TipText("match-triple_crate", N_("An armoured crate takes three hits.")),),
)
POST = Style(
    art="pieces/post-0",
    cells=1.1,
    help=HelpText(
        "pieces/post-0",
        N_("Wall"),
        N_("Nothing breaks it. Gems stop on any blocker, and slide round it."),
    ),
)
CRAB = Style(
    art="pieces/crab-0",
    cells=1.08,
    shards="shards-shell",
    hit_sound="pinch",
    heading="L",
    goal=GoalStyle("pieces/crab-0", N_("Catch")),
    tips=(TipText("match-crab", N_("A crab steps along after each move. Match beside it.")),),
    help=HelpText(
        "pieces/crab-0",
        N_("Crab"),
        N_("It steps along its row after each move. Match beside it to catch it."),
    ),
)

# Woodland

IVY = Style(
    art="pieces/ivy-0",
    cells=1.08,
    shards="shards-leaf",
    hit_sound="snip",
    goal=GoalStyle("pieces/ivy-0", N_("Cut it all")),
    tips=(TipText("match-ivy", N_("Cut some ivy with every move, or it spreads.")),),
    help=HelpText(
        "pieces/ivy-0",
        N_("Ivy"),
        N_("Match beside it. After a move that cuts none, it spreads to the marked gem."),
    ),
)
OAK = Style(
    art="pieces/oak-0",
    cells=1.15,
    shards="shards-leaf",
    hit_sound="acorn",
    goal=GoalStyle("pieces/acorn", N_("Shake down")),
    tips=(TipText("match-oak", N_("Each match beside an oak shakes down an acorn.")),),
    help=HelpText(
        "pieces/oak-0", N_("Oak"), N_("It drops an acorn for each match beside it, or blast.")
    ),
)

# Koi pond

CURRENT = Style(
    art="pieces/current",
    tips=(TipText("match-current", N_("The current carries its row one cell after each move.")),),
    help=HelpText(
        "pieces/current",
        N_("Water current"),
        N_("It carries its row one cell a move. What leaves one end comes in at the other."),
    ),
)
LILY = Style(
    art="pieces/lily-1",
    cells=1.08,
    shards="shards-petal",
    hit_sound="bloom",
    goal=GoalStyle("pieces/lily-goal", N_("Open")),
    tips=(TipText("match-lily", N_("A lily opens to a match of its own colour beside it.")),),
)
LILIES = {
    f"{name}_lily": replace(LILY, art=f"pieces/lily-{colour}")
    for colour, name in enumerate(COLOUR_NAMES, 1)
}
LILY_HELP = HelpText(
    "pieces/lily-1", N_("Lily"), N_("Only a match of its own colour opens it, or a dragonfly.")
)

# Balloon hills

BALLOON = Style(
    art="pieces/balloon-0",
    cells=1.12,
    shards="shards-cloud",
    goal=GoalStyle("pieces/balloon-0", N_("Set free")),
    tips=(TipText("match-balloon", N_("Clear the gem just above a balloon, and it rises.")),),
    help=HelpText(
        "pieces/balloon-0",
        N_("Balloon"),
        N_("It rises into cells that you clear just above it. Bring it to the top."),
    ),
)
CLOUD = Style(
    art="pieces/cloud",
    shards="shards-cloud",
    hit_sound="puff",
    heading="R",
    goal=GoalStyle("pieces/cloud", N_("Blow away")),
    tips=(TipText("match-cloud", N_("Clouds drift over the gems. Only a blast blows one away.")),),
    help=HelpText(
        "pieces/cloud",
        N_("Cloud"),
        N_("It drifts one cell a move, and its gem is out of play. Blast it away."),
    ),
)

# Glass hall

MIRROR = Style(
    art="pieces/mirror-0",
    tips=(
        TipText("match-mirror", N_("Mirrors turn rockets. Press a rocket once to see its way.")),
    ),
    help=HelpText("pieces/mirror-0", N_("Mirror"), N_("It turns a rocket round the corner.")),
)
BELL = Style(
    art="pieces/bell-0",
    shards="shards-ice",
    hit_sound="bell",
    goal=GoalStyle("pieces/bell-0", N_("Ring")),
    tips=(TipText("match-bell", N_("Only a rocket that a mirror has turned rings a bell.")),),
    help=HelpText(
        "pieces/bell-0", N_("Bell"), N_("Only a rocket that a mirror has turned rings it.")
    ),
)
PANE = Style(
    art="pieces/pane-1",
    shards="shards-glass",
    hit_sound="glass",
    goal=GoalStyle("pieces/pane-goal", N_("Find the picture")),
    tips=(TipText("match-pane", N_("Match on the panes. A picture is hidden under some.")),),
    help=HelpText(
        "pieces/pane-1",
        N_("Pane"),
        N_("Clear a gem on it. A picture lies somewhere under the panes: uncover it all."),
    ),
)

# Leading Pip

SAND = Style(
    art="pieces/sand-{}",
    shards="shards-sand",
    hit_sound="sweep",
    goal=GoalStyle("pieces/gate", N_("Lead Pip"), flies=False),
    tips=(
        TipText("match-sand", N_("Match on the sand, and I can walk on to the gate.")),
        TipText("match-sand2", N_("Deep sand takes two matches.")),
    ),
    help=HelpText(
        "pieces/gate",
        N_("Lead Pip"),
        N_("Clear gems on the sand. Pip walks as far toward the gate as it is swept."),
    ),
)
PATH = Style(art="pieces/path-1")

# Space

PORTALS = Style(
    art="pieces/portal-{}",
    help=HelpText(
        "pieces/portal-1", N_("Portal"), N_("What falls into one comes out of its twin.")
    ),
)
TURNING_GRAVITY = Style(
    art="pieces/gravity",
    help=HelpText(
        "pieces/gravity",
        N_("Gravity"),
        N_("It turns over after every third move. Keys leave whichever way it points."),
    ),
)

# Bosses


def _boss(name: str, shards: str, title: str, text: str) -> Style:
    """A boss's style. Beside its picture are NAME-hurt and NAME-acting."""
    art = f"bosses/{name}"
    return Style(
        art=art,
        shards=shards,
        hit_sound="ouch",
        goal=GoalStyle(art, title, flies=False),
        help=HelpText(art, title, text),
    )


BOSSES = {
    "octopus": _boss(
        "octopus",
        "shards-shell",
        N_("The octopus"),
        N_("Match beside a boss, or blast it. This one throws crates at the marked gems."),
    ),
    "stump": _boss(
        "stump", "shards-wood", N_("The stump"), N_("It sows ivy, which spreads unless you cut it.")
    ),
    "catfish": _boss(
        "catfish", "shards-2", N_("The catfish"), N_("It dives, and comes up at the marked place.")
    ),
    "storm": _boss(
        "storm", "shards-cloud", N_("The storm"), N_("It puffs clouds over the marked gems.")
    ),
    "peacock": _boss(
        "peacock",
        "shards-5",
        N_("The peacock"),
        N_("It locks gems. Only a rocket that a mirror has turned can hit it."),
    ),
    "saucer": _boss(
        "saucer", "shards-steel", N_("The saucer"), N_("It drops stones, and turns gravity over.")
    ),
}

THINGS = match1.THINGS | {
    "row": ROCKET,
    "column": replace(ROCKET, art="pieces/column-0", help=None),
    "bomb": BOMB,
    "dragonfly": DRAGONFLY,
    "triple_crate": TRIPLE_CRATE,
    "post": POST,
    "crab_left": replace(CRAB, help=None),
    "crab_right": replace(CRAB, art="pieces/crab-1", heading="R"),
    "sand": replace(SAND, help=None),
    "path": PATH,
    "pip": replace(PATH, help=SAND.help),
    "gate": PATH,
    "ivy": IVY,
    "oak": OAK,
    "current_right": CURRENT,
    "current_left": replace(CURRENT, turn=180, help=None),
    **LILIES,
    "red_lily": replace(LILY, help=LILY_HELP),
    "balloon": BALLOON,
    "cloud": CLOUD,
    "mirror_rising": MIRROR,
    "mirror_falling": replace(MIRROR, art="pieces/mirror-1", help=None),
    "bell": BELL,
    "pane": PANE,
    PORTAL: PORTALS,
    GRAVITY: TURNING_GRAVITY,
    **BOSSES,
}

THROW = ActStyle(sound="throw", is_thrown=True, by_boss=True, seconds=0.2)
ACTS = {
    "scuttle": ActStyle(sound="scuttle"),
    "spread": ActStyle(sound="creep", warning=IVY.art),
    "flow": ActStyle(sound="flow", seconds=0.35),
    "drift": ActStyle(sound="wind"),
    "walk": ActStyle(sound="step"),
    GRAVITY: ActStyle(sound="flip", seconds=0.6),
    "throw": replace(THROW, warning="pieces/crate-0"),
    "sow": replace(THROW, warning=IVY.art),
    "dive": ActStyle(sound="splash", warning="bosses/catfish", by_boss=True, seconds=0.7),
    "puff": replace(THROW, sound="thunder", warning=CLOUD.art),
    "lock": replace(THROW, warning="emblems/lock"),
    "drop": replace(THROW, warning="pieces/stone-0"),
}

MATCH2_STYLES = Styles(THINGS, ACTS)
