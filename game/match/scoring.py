"""The points that several piece types share, and Zen's levels. The rest are in `pieces`.

A round's points are multiplied by the round's number in its cascade.
"""

GEM = 20
COLOURLESS = 40
"""The points for a gem that has no colour, as a prism has none."""
BLOCKER = 40
SPARE_MOVE = 200

ZEN_LEVEL_STEP = 1000
"""How many more points each of Zen's levels takes than the one before."""


def zen_level(score: int) -> tuple[int, float]:
    """The level of Zen that a score has reached, from 1, and the share of it that is done."""
    level = 1
    needed = 2 * ZEN_LEVEL_STEP
    while score >= needed:
        score -= needed
        level += 1
        needed += ZEN_LEVEL_STEP
    return level, score / needed
