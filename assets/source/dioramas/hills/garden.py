"""The stone wall round the hilltop maze, and its bridge."""

from assets.source.blender.solids import Solid, ball, group, place
from assets.source.dioramas.kit import fittings, masonry
from assets.source.dioramas.kit.paints import paint
from assets.source.dioramas.kit.roles import (
    POST_HALF_WIDTH,
    POST_HEIGHT,
    WALL_HALF_WIDTH,
    WALL_HEIGHT,
)

STONES = [paint(colour) for colour in ("#e8d0b8", "#c8b0a0", "#dcbc9c", "#bca8a4")]
COPINGS = [paint(colour, shine=0.3) for colour in ("#c85028", "#dc6834", "#bc4828", "#d45c30")]
RIM_HALF_WIDTH = WALL_HALF_WIDTH + 0.045
PIER_HALF_WIDTH = POST_HALF_WIDTH + 0.045


def wall() -> Solid:
    """Big stones under broad terracotta slabs."""
    return group(
        place(masonry.course(3, 0.115, RIM_HALF_WIDTH, STONES), (0, 0.09, 0)),
        place(masonry.course(2, 0.062, RIM_HALF_WIDTH, COPINGS), (0, WALL_HEIGHT - 0.062, 0)),
    )


def pier() -> Solid:
    """A stone pillar under a terracotta boss."""
    boss = ball((PIER_HALF_WIDTH * 0.7, 0.06, PIER_HALF_WIDTH * 0.7), COPINGS[1], 2.8)
    return group(
        masonry.stone_pillar(PIER_HALF_WIDTH, POST_HEIGHT - 0.03, STONES),
        place(boss, (0, POST_HEIGHT - 0.02, 0)),
    )


def lamp_pier() -> Solid:
    lantern = group(fittings.lantern(paint("#5c3428", shine=0.5)))
    return group(pier(), place(lantern, (0, POST_HEIGHT + 0.03, 0.02), scale=1.3))


def painted_bridge() -> Solid:
    planks = [paint("#b06428"), paint("#9c5424")]
    return fittings.arched_bridge(planks, paint("#fff8ec", 0.4, 0.36), paint("#20b0a8", 0.6))
