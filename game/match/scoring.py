"""The scoring table. A round's points are multiplied by its place in the cascade."""

from game.match import pieces

GEM = 20
ICE = 40
BLOCKER = 40
KEY = 500
SPARE_MOVE = 200
MAKING = {pieces.ROW: 60, pieces.COLUMN: 60, pieces.BOMB: 100, pieces.PRISM: 200}

ZEN_LEVEL_STEP = 1000


def zen_level(score: int) -> tuple[int, float]:
    """The level, and the share of it that is done. Each takes a step more than the last."""
    level = 1
    while score >= (needed := (level + 1) * ZEN_LEVEL_STEP):
        score -= needed
        level += 1
    return level, score / needed
