"""The panda's valley: peaks, a waterfall, bamboo and a pond."""

import numpy as np

from assets.source.backdrops.air import cloud, fog, layer, shafts, solid
from assets.source.backdrops.lighting import Field, Patch, bell, billow, blend, ease, noise, ramp
from assets.source.backdrops.plants import GREEN, crown, rock
from assets.source.backdrops.pond_garden import STONE, iris, lily_pad, lotus, pagoda
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    curve,
    join,
    loop,
    mix,
    oval,
    petal,
    polygon,
    rect,
    ribbon,
)

from .figures import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    RED,
    WHITE,
    blade,
    daisy,
    eye,
    form,
    moved,
    plump,
    sun,
)
from .koi import koi

CLIFF = ("#1c2860", "#304c88", "#5878a8", "#a8a0c0", "#ffd8b8")
BLOSSOM = ("#7c3c8c", "#cc5ca0", "#f890b8", "#ffc8d4", "#fff4ec")
WATERLINE = 690


def crags(x: Field, y: Field) -> Field:
    return np.asarray(abs(noise(x / 46, y / 130, 2) - 0.5) * 40 - 4)


def distance(c: Canvas) -> None:
    c.fill(rect(0, 0, 1000, 720), Fade(("#58a8f0", "#ffc8c0", "#ffe8b0", "#d0f0d8")))
    c.glow(290, 120, 330, "#fff4c0")
    sun(c, 290, 110, 44)
    cloud(c, 530, 110, (130, 80), ("#9888d8", "#e8b0d0", "#ffe0d8", WHITE))
    for mist, peaks in (
        ("#c0a8e8b8", ((110, 170, 90), (410, 150, 80), (640, 180, 90))),
        ("#58b0b878", ((60, 400, 110), (262, 385, 105), (640, 420, 120))),
    ):
        with layer(c, mist=mist):
            for x, top, half in peaks:
                peak = curve(
                    (-1.5, 480),
                    (-0.9, 170),
                    (-0.5, 20),
                    (0.1, 0),
                    (0.6, 50),
                    (0.9, 200),
                    (1.5, 480),
                )
                solid(c, peak * (half, 1) + (x, top), CLIFF, 60, crags)
                crown(c, x, top + 12, half * 0.6, GREEN, 7)
        fog(c, peaks[0][1] + 210, 80, "#fff0d8c0")
    with layer(c, mist="#ffd8c820"), c.at(268, 378, 0.38):
        pagoda(c)
    with layer(c, mist="#b0e8d838"):
        for x in range(20, 720, 85):
            crown(c, x, 655 + x % 30, 68, BLOSSOM if x % 3 == 1 else GREEN, 9)
    shafts(c, (290, 110), "#fff8d850", 750)
    for x, y, scale in ((405, 62, 0.62), (470, 142, 0.45)):
        with c.at(x, y, scale, 8):
            crane(c)


def crane(c: Canvas) -> None:
    for y in (4, 10):
        c.line((20, 2), (78, y + 6), INK, 2)
    c.fill(ribbon(curve((-16, 0), (-40, -4), (-62, -12)), 11, 6, 7), INK)
    c.fill(polygon((-66, -17), (-88, -11), (-66, -9)), GOLD)
    c.mould(oval(-64, -13, 7, 6), WHITE, 3)
    c.fill(oval(-64, -18, 5, 3), RED)
    plump(c, oval(6, 2, 32, 12), WHITE, 0)
    for degrees, length in ((58, 46), (43, 58), (28, 68), (13, 74), (-2, 66)):
        c.fill(moved(petal(length, 17), 0, 0, degrees), INK)
        c.mould(moved(petal(length - 11, 19), 0, 0, degrees), WHITE, 3)


def waterfall(c: Canvas) -> None:
    cliff = curve((690, 720), (712, 480), (700, 300), (740, 200), (860, 205), (1020, 150))
    solid(c, join(cliff, (1020, 720)), CLIFF, 50, crags)
    for left, right, top, foot in ((800, 910, 200, 440), (770, 940, 425, 710)):
        lip = curve((left, top + 14), (left + 20, top), (right - 20, top), (right, top + 14))
        p = Patch(c, join(lip, (right + 14, foot), (left - 14, foot)))
        streaks = noise(p.x / 5, p.y / 110, 1) * 0.5 + noise(p.x / 17, p.y / 60) * 0.4
        tone = streaks + bell(p.y - top - 14, 16) * 0.3 + ease(p.y, foot - 110, foot) * 0.35
        p.paint(ramp(tone, "#2070c0", "#38b0e8", "#a0ecf8", WHITE))
        foam = [
            (x, foot - c.random.uniform(0, 22), c.random.uniform(15, 27))
            for x in range(left - 10, right + 20, 17)
        ]
        billow(c, foam, ("#68b8e8", "#c0ecf8", WHITE, WHITE), 7, 0.3)
    for x, y, radius in ((745, 215, 60), (975, 205, 70), (985, 420, 55), (730, 470, 44)):
        crown(c, x, y, radius, GREEN, 10)
    p = Patch(c, rect(620, 440, 380, 260), 0.4)
    band = (np.hypot(p.x - 900, p.y - 730) - 195) / 44
    p.paint(
        ramp(band, "#a060ff", "#40c0ff", "#60f080", "#fff040", "#ff5060"),
        bell(band - 0.5, 0.42) * 0.5 * ease(p.x, 1000, 880),
    )


def pond(c: Canvas) -> None:
    p = Patch(c, rect(0, WATERLINE, 1000, 1010 - WATERLINE), 0.7)
    depth = (p.y - WATERLINE) / 310
    ripples = noise(p.x / 70, p.y / 6, 2)
    water = ramp(depth + ripples * 0.25 - 0.1, "#c0f4e8", "#38c0c0", "#1488b0", "#1858a0")
    mirrored_span = p.y + ripples * 34 - 915 + (p.x - 500) ** 2 / 4000
    water = blend(water, "#c83858", bell(mirrored_span, 17) * 0.45)
    p.paint(blend(water, "#e8fff8", ease(ripples, 0.68, 0.8) * 0.45))


def bamboo(c: Canvas, x: float, lean: float, width: float, colour: str) -> None:
    with c.at(x, 860, 1, lean):
        joints = np.arange(c.random.uniform(-40, 0), -980, -width * 4.2)
        shades = (
            mix(colour, INK, 0.2),
            mix(colour, "#f8ffb0", 0.6),
            colour,
            mix(colour, "#083048", 0.6),
        )
        for y in joints:
            c.fill(rect(-width / 2, y - width * 4.2, width, width * 4.2), Fade(shades, across=True))
        for y in joints:
            c.line((-width / 2, y + 4), (width / 2, y + 4), "#08304860", 4)
            c.mould(oval(0, y, width * 0.58, 3.4), mix(colour, CREAM, 0.5), 3)
        for y in joints[3:]:
            side = c.random.choice((-1, 1))
            c.line((0, y), (side * 30, y - 22), colour, 2.5)
            for degrees in (62, 98, 134):
                with c.at(
                    side * 30,
                    y - 22,
                    c.random.uniform(0.7, 1.1),
                    side * degrees + c.random.gauss(0, 9),
                ):
                    blade(c, 76, 17, colour)


def grove(c: Canvas) -> None:
    with layer(c), c.inside(polygon((-10, -10), (400, -10), (400, 610), (135, 675), (-10, 730))):
        for x, lean, width, colour in (
            (112, 3, 17, "#58b878"),
            (70, -2, 22, "#88c838"),
            (18, 2.5, 32, "#38a848"),
        ):
            bamboo(c, x, lean, width, colour)


def cherry(c: Canvas) -> None:
    boughs = (
        curve((1020, 20), (900, 66), (780, 58), (670, 30)),
        curve((930, 56), (870, 110), (800, 140)),
        curve((1020, 70), (970, 110), (940, 150)),
    )
    for bough in boughs:
        c.mould(ribbon(bough, 20, 4), "#68303c", 6)
    for bough in boughs:
        for x, y in bough[2::3]:
            tint = c.random.choice(("#ff90b8", "#ffc0d8", "#ff70a8", "#ffe8f0"))
            daisy(
                c,
                x + c.random.gauss(0, 10),
                y + c.random.gauss(0, 17),
                c.random.uniform(13, 21),
                tint,
                5,
            )


def shallows(c: Canvas) -> None:
    for x, y, degrees, turn, skin, spots in (
        (480, 940, 80, 300, WHITE, (RED,)),
        (560, 850, 262, 340, ORANGE, (WHITE, RED)),
    ):
        with c.at(x, y, 0.44, degrees):
            koi(c, turn, skin, spots)
    for x, y, radius in ((700, 965, 66), (790, 935, 46), (905, 975, 80), (625, 985, 34)):
        lily_pad(c, x, y, radius)
    lotus(c, 705, 962, 1.2)
    with c.at(900, 965):
        frog(c)
    for x, y, radius in ((30, 960, 90), (130, 1010, 62)):
        rock(c, x, y, radius, STONE, GREEN)
    iris(c, 75, 1005, 185)
    for x, y, scale in ((305, 945, 1), (228, 970, 0.65), (372, 850, 0.65)):
        with c.at(x, y, scale):
            duckling(c)


def frog(c: Canvas) -> None:
    green = "#80d838"
    for side in (-1, 1):
        plump(c, oval(34 * side, -12, 17, 20), green)
    with form(c, oval(0, -24, 33, 30), green, 0.4, 3):
        c.fill(oval(0, -12, 20, 22), "#f8f8b0")
    for side in (-1, 1):
        plump(c, oval(26 * side, 5, 16, 6), green)
        plump(c, oval(19 * side, -72, 14), green)
    plump(c, oval(0, -54, 37, 21), green, 0.4, 3)
    for side in (-1, 1):
        c.fill(oval(19 * side, -73, 9.5), WHITE)
        eye(c, 18 * side, -73, 6.5, GOLD)
    c.fill(ribbon(curve((-22, -54), (0, -45), (22, -54)), 1, 3, 1), INK)


def duckling(c: Canvas) -> None:
    c.stroke(oval(0, 6, 52, 10), "#e8fff8a0", 2)
    plump(c, loop((-42, -30), (-16, -24), (24, -26), (34, -2), (0, 10), (-32, 0)), "#ffe048", 0.1)
    plump(c, loop((-24, -16), (6, -18), (10, -4), (-10, -2)), GOLD, 0.1, 2)
    c.mould(oval(42, -38, 12, 5), ORANGE, 4)
    plump(c, oval(18, -42, 20), "#ffe048", 0.1, 3)
    eye(c, 25, -46, 3.8, INK)
