"""Moving the focus ring with the arrows."""

import math
from collections.abc import Iterable

from pygame import FRect as Box

from game.core.grid import DIRECTIONS

OUT_OF_LINE = 200
"""What it costs a box, in units of distance, not to be in line."""


def nearest(here: Box, direction: str, boxes: Iterable[Box]) -> Box:
    """The nearest box that way, preferring those in line. With none, the same one."""
    dx, dy = DIRECTIONS[direction]

    def gaps(box: Box) -> tuple[float, float]:
        across = max(box.left - here.right, here.left - box.right)
        down = max(box.top - here.bottom, here.top - box.bottom)
        return (across, down) if dx else (down, across)

    def cost(box: Box) -> float:
        along, aside = gaps(box)
        detour = (aside * 3 + OUT_OF_LINE) * (aside > 0)
        return along + detour + math.dist(box.center, here.center) / 20

    ahead = [
        box
        for box in boxes
        if (box.centerx - here.centerx) * dx + (box.centery - here.centery) * dy > 0
        and gaps(box)[0] > -1
    ]
    return min(ahead, key=cost, default=here)
