"""How each of Match's things looks, sounds and is explained: a table for each rules version."""

from game.match.rules import MatchRules
from scenes.puzzles.match.styles.entries import Styles
from scenes.puzzles.match.styles.match1 import MATCH1_STYLES
from scenes.puzzles.match.styles.match2 import MATCH2_STYLES

STYLES_BY_VERSION = {1: MATCH1_STYLES, 2: MATCH2_STYLES}


def styles_of(rules: MatchRules) -> Styles:
    return STYLES_BY_VERSION[rules.version]
