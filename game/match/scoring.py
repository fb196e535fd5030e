"""The points that several piece types share, and Zen's levels. The rest are in the tables.

A round's points are multiplied by the round's number in its cascade.
"""

GEM = 20
COLOURLESS = 40
"""The points for a gem that has no colour, as a prism has none."""
BLOCKER = 40
SPARE_MOVE = 200


def zen_level(score: int, step: int) -> tuple[int, float]:
    """The level of Zen that a score has reached, from 1, and the share of it that is done.

    `step` is the `zen_level_step` of the game's rules.
    """
    level = 1
    needed = 2 * step
    while score >= needed:
        score -= needed
        level += 1
        needed += step
    return level, score / needed
