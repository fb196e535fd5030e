"""The woodland's lens: an autumn oak leaf, two acorns and a ladybird."""

from itertools import pairwise

from assets.source.illustrations.figures import moved
from assets.source.kit.canvas import Canvas, curve, join, mirrored, oval, polygon, ribbon

from .glazing import LEAD, LIGHT, banded, between, pane, rays
from .lens import Lens

BARK = "#8a4820"
EDGE = curve(
    (0, 0), (42, -32), (96, -62), (104, -104), (62, -128), (132, -160), (176, -214), (150, -250),
    (82, -252), (150, -312), (184, -384), (144, -408), (74, -384), (112, -456), (116, -520),
    (78, -526), (44, -500), (46, -566), (26, -612), (0, -622),
)  # fmt: skip
"""One side of the leaf, from its stalk to its tip."""
VEINS = ((0, 0), (3, -30), (6, -125), (10, -250), (14, -395), (19, -622))
"""The knot of the edge at which each ends, and where it leaves the midrib."""


def motif(c: Canvas) -> None:
    rays(c, (0, 0), 18, ("#088058", "#086878", "#086040", "#209030", "#60b828", "#209848"))
    pane(c, oval(0, 0, 215), "#b8f0b0", "#48c888", lead=5)
    pane(c, ribbon(curve((-130, 190), (-180, 275), (-268, 322)), 20, 24, 34), BARK)
    pane(c, ribbon(curve((-172, 262), (-40, 205), (90, 120), (195, 62)), 18, 13), BARK)
    with c.at(-138, 205, 1.02, 24):
        leaf(c)
    with c.at(218, 72, 1.12, -22):
        acorn(c, "#ffc848", "#e87818")
    with c.at(48, 195, 0.98, 8):
        acorn(c, "#e0f050", "#88c020")
    with c.at(-268, -88, 1, 18):
        ladybird(c)


def leaf(c: Canvas) -> None:
    for side, colours in (
        (-1, ("#b8d828", "#ffe030", "#ffb020", "#ff7020")),
        (1, ("#ffc028", "#ff8020", "#f04028", "#d01848")),
    ):
        for i, ((start, low), (end, high)) in enumerate(pairwise(VEINS)):
            lobe = join((0, low), EDGE[start * 24 : end * 24 + 1], (0, high)) * (side, 1)
            pane(c, lobe, between(colours, (i + 1) / 5), between(colours, i / 5), lead=5)
    c.outline(mirrored(EDGE), LEAD, 10)
    pane(c, ribbon(polygon((0, 10), (0, -580)), 18, 3), "#ffe890", lead=5)


def acorn(c: Canvas, *colours: str) -> None:
    nut = mirrored(curve((56, 40), (62, 92), (42, 140), (10, 162), (0, 176)))
    shine = ribbon(curve((-32, 72), (-34, 102), (-20, 132)), 2, 16, 2)
    pane(c, nut, *colours, lead=8)
    c.fill(shine, LIGHT)
    cup = mirrored(curve((0, -6), (46, 4), (72, 40), (64, 62), (0, 66)))
    scales = [
        (oval(x + row % 2 * 19, 58 - row * 22, 22, 20), ("#c87030", "#a85020", "#e09040")[row])
        for row in range(3)
        for x in range(-76, 77, 38)
    ]
    banded(c, cup, scales, BARK)


def ladybird(c: Canvas) -> None:
    for side in (-1, 1):
        c.stroke(curve((8, -60), (14, -82), (30, -92)) * (side, 1), LEAD, 5)
    pane(c, oval(0, -46, 28, 24), "#483868")
    shell = join(oval(0, 0, 54, 58)[90:], oval(0, 0, 54, 58)[:30])
    for side in (-1, 1):
        c.fill(oval(12 * side, -60, 5), LIGHT)
        pane(c, moved(shell, 0, 6) * (side, 1), "#ff5840", "#e81030")
        for x, y in ((22, -20), (34, 10), (18, 36)):
            c.fill(oval(x * side, y, 9), LEAD)


LENS = Lens(
    motif,
    ring=("#ffe030", "#88d020", "#089058", "#d8c820", "#f07818", "#a81858", "#e02828", "#ff8818"),
    corners=("#28b048", "#ff8820", "#e83048", "#18a8b8"),
)
