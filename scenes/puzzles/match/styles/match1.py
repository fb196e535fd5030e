"""The styles of `match1`'s things. The rules' side of each is in `game.match.match1_pieces`."""

from game.core.language import N_
from game.match.piece_types import GEM
from scenes.puzzles.match.styles.entries import (
    GEM_ART,
    GEM_CELLS,
    GoalStyle,
    HelpText,
    Style,
    Styles,
    TipText,
)

LINE_GLOW = "#70e0ff"
LINE_GEM_TIP = TipText("match-row", N_("A line gem! Match it to clear the line it points along."))

THINGS = {
    GEM: Style(art=GEM_ART, cells=GEM_CELLS),
    "row": Style(art="pieces/row-{}", glow=LINE_GLOW, tips=(LINE_GEM_TIP,)),
    "column": Style(art="pieces/column-{}", glow=LINE_GLOW, tips=(LINE_GEM_TIP,)),
    "bomb": Style(
        art="pieces/bomb-{}",
        glow="#ff9020",
        tips=(TipText("match-bomb", N_("A bomb! Match it to blast the gems around it.")),),
    ),
    "prism": Style(
        art="pieces/prism-0",
        glow="#ffffff",
        shards="shards-3",
        tips=(
            TipText("match-prism", N_("A prism! Swap it with a gem to clear that whole colour.")),
        ),
        help=HelpText(
            "pieces/prism-0",
            N_("Prism"),
            N_("Made by five in a line. Swap it with a gem to clear that colour."),
        ),
    ),
    "ice": Style(
        art="pieces/ice-{}",
        shards="shards-ice",
        hit_sound="crack",
        goal=GoalStyle("pieces/ice-goal", N_("Crack the ice")),
        tips=(
            TipText("match-ice1", N_("Match gems on the ice to crack it.")),
            TipText("match-ice2", N_("Thick ice takes two matches.")),
        ),
        help=HelpText(
            "pieces/ice-goal", N_("Ice"), N_("Clear a gem on it. Thick ice takes two goes.")
        ),
    ),
    "key": Style(
        art="pieces/key-0",
        cells=GEM_CELLS,
        shards="shards-3",
        goal=GoalStyle("pieces/key-0", N_("Bring down")),
        tips=(TipText("match-key", N_("Clear the gems under a key to bring it to the bottom.")),),
        help=HelpText("pieces/key-0", N_("Key"), N_("Bring it to the bottom of its column.")),
    ),
    "locked": Style(
        art="pieces/locked-{}",
        cells=GEM_CELLS,
        shards="shards-steel",
        hit_sound="crack",
        tips=(TipText("match-locked", N_("A locked gem cannot move until a match frees it.")),),
        help=HelpText(
            "pieces/locked-4",
            N_("Locked gem"),
            N_("It cannot move until a match or a blast frees it."),
        ),
    ),
    "stone": Style(
        art="pieces/stone-0",
        cells=GEM_CELLS,
        shards="shards-stone",
        hit_sound="crack",
        tips=(TipText("match-stone", N_("Only a blast breaks a stone.")),),
        help=HelpText(
            "pieces/stone-0",
            N_("Stone"),
            N_("It falls, but cannot be swapped. Only a blast breaks it."),
        ),
    ),
    "crate": Style(
        art="pieces/crate-0",
        shards="shards-wood",
        hit_sound="crack",
        goal=GoalStyle("pieces/crate-0", N_("Break")),
        tips=(TipText("match-crate", N_("Make a match beside a crate to break it.")),),
        help=HelpText(
            "pieces/crate-0",
            N_("Crate"),
            N_("Match beside it, or blast it. Iron takes two hits, and armour three."),
        ),
    ),
    "strong_crate": Style(
        art="pieces/strong_crate-0",
        shards="shards-steel",
        hit_sound="crack",
        tips=(TipText("match-strong_crate", N_("An iron-bound crate takes two hits.")),),
    ),
}

MATCH1_STYLES = Styles(THINGS)
