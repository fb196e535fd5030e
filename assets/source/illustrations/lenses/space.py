"""Space's lens: a ringed planet, a great star and a little moon."""

from assets.source.illustrations.figures import moved
from assets.source.kit.canvas import Canvas, Fade, curve, join, oval, ribbon

from .glazing import LEAD, LIGHT, banded, pane, rays, twinkle
from .lens import Lens

STAR = (170, -222)
BELTS = ("#ffe070", "#ffa838", "#fff0c0", "#ff7048", "#f04890", "#a840d0")


def motif(c: Canvas) -> None:
    rays(c, STAR, 20, ("#4838c8", "#7828b8", "#302098", "#1838a8", "#1860c0"))
    with c.at(-20, 42, 1, 20):
        rings(c, slice(59, 120))
        planet(c)
        rings(c, slice(0, 61))
    twinkle(c, *STAR, 138, "#ffc820")
    for x, y, radius, colour in (
        (-105, -268, 44, "#70e8ff"), (290, -30, 36, "#ff90d0"), (75, 318, 34, "#fff080"),
    ):  # fmt: skip
        twinkle(c, x, y, radius, colour, 4)
    pane(c, oval(-228, 238, 62), "#d0fff0", "#40d0b0", lead=8)
    for x, y, radius in ((-246, 220, 16), (-206, 256, 12)):
        pane(c, oval(x, y, radius), "#20a8a8", lead=4)


def planet(c: Canvas) -> None:
    edge = curve((-230, -22), (-110, 10), (0, 18), (110, 10), (230, -22))
    belts = [
        (join(moved(edge, 0, -160 + i * 62), (230, 240), (-230, 240)), colour)
        for i, colour in enumerate(BELTS[1:])
    ]
    banded(c, oval(0, 0, 208), belts, BELTS[0])
    pane(c, oval(-72, -52, 44, 24), "#ff6838", "#e82848", lead=5)
    c.fill(ribbon(oval(0, 0, 180)[72:88], 0, 18, 0), LIGHT + "c0")


def rings(c: Canvas, half: slice) -> None:
    for outer, inner, colours in (
        (410, 345, ("#30e0e0", "#38a8f8")),
        (345, 275, ("#e8ffff", "#b0f0d0")),
    ):
        rim, hole = (oval(0, 0, radius, radius * 0.42 - 48)[half] for radius in (outer, inner))
        c.fill(join(rim, hole[::-1]), Fade(colours, across=True))
        for edge in rim, hole:
            c.outline(join(edge, edge[::-1]), LEAD, 7)


LENS = Lens(
    motif,
    ring=("#8030e8", "#e030c0", "#ff5880", "#a838e0", "#3838e0", "#1890f8", "#10d8c0", "#2860f0"),
    corners=("#18c8d8", "#4858f8", "#b040e8", "#f84888"),
)
