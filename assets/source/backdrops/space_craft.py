"""What stands on the moon and flies over it."""

import numpy as np

from assets.source.illustrations.rocket import (
    BLUE,
    GOLD,
    INK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    TEAL,
    WHITE,
)
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    curve,
    join,
    mirrored,
    mix,
    oval,
    pebble,
    polygon,
    rect,
    ribbon,
    star,
)

from .lighting import Patch, bell, billow, ease, lathe, rgb

RIM, SHADOW = "#68e8ff", "#140c48b0"
STEAM = ("#6850b8", "#a888dc", "#f0c8e8", "#ffffff")


def lamp(c: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    c.glow(x, y, radius * 5, colour + "d0")
    c.fill(oval(x, y, radius), mix(colour, WHITE, 0.65))


def launch_pad(c: Canvas) -> None:
    c.haze(oval(24, 22, 185, 28), SHADOW, 8)
    for x, lean in ((-125, -50), (135, 40)):
        p = Patch(c, rect(x - 200, -460, 400, 460), 0.2)
        beam = bell(p.x - x + lean * p.y / 430, 5 - p.y / 7) * ease(p.y, -460, 0)
        p.paint(rgb("#c8f8ff"), beam * 0.7)
    side = join(oval(0, 16, 152, 26)[:60], (-152, -4), (152, -4))
    c.fill(side, Fade(("#8880d0", "#b8b0e8", "#484098", "#282068", "#3868b0"), across=True))
    c.mould(oval(0, -4, 152, 26), Fade(("#7068b8", "#c8c0f0")), 3)
    c.stroke(oval(0, -5, 126, 20), GOLD, 4)
    c.haze(oval(10, -5, 84, 12), SHADOW, 4)
    for turn in np.linspace(0.3, np.pi - 0.3, 8):
        lamp(c, 152 * np.cos(turn), 6 + 26 * np.sin(turn), 3.6, TEAL)
    with c.at(98, -10):
        gantry(c)
    c.glow(-10, -26, 110, ORANGE)
    with c.at(-10, -197, 0.86):
        rocket(c)
    for x, way in ((-95, -1), (85, 1)):
        puffs = [
            (x + way * i * 13, -20 - c.random.uniform(0, 20) + i * 3, 24.0 - i * 2)
            for i in range(7)
        ]
        billow(c, puffs, STEAM, 6, fade=0.35)


def gantry(c: Canvas) -> None:
    for y in range(0, -330, -33):
        c.line((-16, y), (16, y - 33), "#a83850", 3)
        c.line((16, y), (-16, y - 33), ORANGE, 3)
        c.line((-16, y - 33), (16, y - 33), ORANGE, 3)
    for x, colour in ((-19, "#ffa048"), (13, "#d85040")):
        c.mould(rect(x, -332, 6, 332), colour, 3)
    for y in (-300, -200):
        c.mould(rect(-70, y, 96, 9), STEEL, 3)
        c.line((-60, y - 12), (26, y - 12), GOLD, 1.6)
        for x in range(-58, 27, 12):
            c.line((x, y), (x, y - 12), GOLD, 1.2)
    c.mould(rect(-24, -342, 48, 12), WHITE, 4)
    c.line((0, -342), (0, -378), STEEL, 2.5)
    lamp(c, 0, -380, 4.5, RED)


def rocket(c: Canvas) -> None:
    fin = join(
        curve((66, 20), (116, 85), (134, 150), (124, 222)), curve((114, 218), (96, 160), (50, 132))
    )
    c.mould(fin * (-1, 1), Fade(("#ff8060", RED, "#b01c50")), 18, 0.9)
    c.mould(fin, Fade(("#8a1850", "#d02c50", "#8a1858")), 18, 0.9)
    nozzle = curve((30, 140), (36, 165), (48, 188))
    c.fill(mirrored(nozzle), STEEL)
    lathe(c, nozzle, 0.9, GOLD)
    hull = curve((0, -275), (50, -200), (80, -90), (80, 30), (52, 152))
    c.fill(mirrored(hull), WHITE)
    with c.inside(mirrored(hull)):
        c.fill(oval(0, -260, 130, 104), RED)
        for y, colour, width in (
            (-156, GOLD, 11),
            (8, "#b8b0d8", 1.5),
            (42, TEAL, 22),
            (62, BLUE, 8),
            (148, GOLD, 22),
        ):
            c.stroke(curve((-90, y - 14), (0, y), (90, y - 14)), colour, width)
        for turn in np.linspace(-1.3, 1.3, 11):
            for y, radius in ((6, 80), (-146, 66), (118, 62)):
                c.mould(oval(radius * np.sin(turn), y + 10 * np.cos(turn), 2.4), "#c0b8e0", 2)
        c.fill(mirrored(hull), Fade(("#ffffff00", "#5040b010", "#5040b070"), across=True))
    lathe(c, hull, 0.55, RIM)
    c.haze(ribbon(curve((-10, -245), (-36, -185), (-56, -100)), 0, 10, 0), "#ffffffd0", 1.2)
    c.mould(mirrored(curve((0, 72), (10, 120), (8, 180), (0, 230))), RED, 8, 0.8)
    c.haze(oval(3, -60, 48), "#40288080", 3)
    c.mould(oval(-2, -66, 47), Fade((GOLD, "#e07828")), 9, 0.9)
    c.fill(oval(-2, -66, 35), Fade((INK, BLUE, RIM)))
    with c.inside(oval(-2, -66, 35)):
        c.glow(4, -46, 34, RIM + "90")
        c.fill(ribbon(polygon((-40, -55), (5, -105)), 16), "#ffffff70")
        c.fill(ribbon(polygon((-30, -42), (25, -103)), 5), "#ffffff50")


def dome(c: Canvas) -> None:
    shell = curve((0, -108), (48, -94), (80, -58), (90, -20))
    c.haze(oval(24, 4, 125, 16), SHADOW, 3)
    c.glow(0, -50, 190, TEAL + "80")
    c.fill(mirrored(shell), Fade((BLUE, TEAL, "#e8ffc0")))
    for squash in (-0.75, -0.3, 0.3, 0.75):
        c.stroke(shell * (squash, 1), WHITE, 2.5)
    for y, half in ((-52, 82), (-82, 62)):
        c.stroke(curve((-half, y), (0, y + 7), (half, y)), WHITE, 2.5)
    lathe(c, shell, 0.9, RIM)
    c.mould(rect(-96, -24, 192, 28), Fade((WHITE, STEEL, "#5048a0"), across=True), 6)
    for x in range(-72, 80, 29):
        lamp(c, x, -10, 5.5, GOLD)


def boulders(c: Canvas) -> None:
    """Each is a flat top, and facets that fall away from it."""
    for x, y, radius in ((-10, -50, 75), (70, -10, 48), (-80, -10, 55), (125, 12, 22)):
        with c.at(x, y, radius / 100):
            c.haze(oval(30, 66, 120, 28), SHADOW, 7)
            edge = pebble(c.random, 100)[:-1:16] * (1.1, 0.9)
            top = edge * (0.55, 0.3) - (10, 46)
            c.fill(edge, "#282070")
            for i in range(len(edge)):
                facet = join(edge[i - 1], edge[i], top[i], top[i - 1])
                sun = float(np.clip(0.3 - facet.mean(axis=0) @ (0.006, 0.003), 0, 1))
                tint = mix("#18185c", "#9070d0", sun)
                c.mould(facet, Fade((tint, mix(tint, INK, 0.4))), 4, 0)
            c.mould(top, Fade(("#a080d8", "#5848a8")), 4, 0)


def crystals(c: Canvas, colour: str) -> None:
    c.haze(oval(16, 6, 84, 14), SHADOW, 5)
    c.glow(0, -40, 170, colour + "80")
    pale, deep = mix(colour, WHITE, 0.75), mix(colour, "#281078", 0.7)
    for x, scale, degrees in (
        (-18, 0.8, -26),
        (20, 0.72, 24),
        (0, 1.1, -4),
        (-26, 0.48, -54),
        (26, 0.45, 52),
    ):
        with c.at(x, 0, scale, degrees):
            c.fill(polygon((-11, 0), (-19, -104), (-7, -98), (-4, 0)), Fade((pale, colour)))
            c.fill(polygon((-4, 0), (-7, -98), (9, -98), (5, 0)), Fade((colour, deep, pale)))
            c.fill(polygon((5, 0), (9, -98), (19, -104), (11, 0)), Fade((deep, deep, colour)))
            for left, right, tint in (
                ((-19, -104), (-7, -98), WHITE),
                ((-7, -98), (9, -98), pale),
                ((9, -98), (19, -104), colour),
            ):
                c.fill(polygon(left, (0, -134), right), tint)
            c.line((-7, -98), (-4, 0), Fade((WHITE, WHITE + "00")), 1.4)
    for x, radius in ((-48, 17), (44, 19), (-18, 20), (14, 15), (74, 8)):
        c.mould(
            pebble(c.random, radius)[::16] * (1.2, 0.75) + (x, 2),
            Fade(("#9078d8", "#382880")),
            7,
            0.1,
        )
    with c.at(-14, -116):
        c.glow(0, 0, 26, WHITE)
        c.fill(star(4, 17, 2.2), WHITE)


def saucer(c: Canvas, frame: int) -> None:
    c.mould(oval(0, 20, 34, 14), ("#c8ff80", "#88f0a0")[frame % 2], 8)
    c.fill(oval(0, -16, 39), Fade(("#b8f4ffb0", "#3888e0c0")))
    c.line((0, -36), (-4, -46), "#8ce04a", 2)
    c.mould(oval(-4, -47, 3), GOLD, 2)
    c.mould(oval(2, -20, 20, 19), "#8ce04a", 12, 0.5)
    for x in (1, 14):
        c.fill(oval(x, -25, 6, 7), WHITE)
        c.fill(oval(x + 2, -25, 3, 4), INK)
    c.stroke(oval(8, -17, 5, 4)[10:50], INK, 1.4)
    c.fill(ribbon(oval(0, -16, 33)[64:86], 0, 5, 0), "#ffffffe0")
    c.mould(oval(0, 10, 78, 17), "#6048c0", 8)
    c.mould(oval(0, 5, 80, 15), Fade((WHITE, "#b8b8e8", STEEL)), 8, 0.9)
    c.mould(ribbon(curve((-39, -8), (0, -4), (39, -8)), 6), RED, 3, 0.8)
    for i, x in enumerate(range(-56, 57, 28)):
        y = 12 - x * x / 520
        c.mould(oval(x, y, 5.5), "#7840a0", 4)
        if (i - frame) % 4 < 2:
            lamp(c, x, y, 4.6, (GOLD, PINK)[i % 2])
