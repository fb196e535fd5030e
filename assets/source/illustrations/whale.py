"""A whale and her calf under the harbour. The sun comes through the water from the upper left."""

import numpy as np

from assets.source.backdrops.air import cloud, layer, shafts
from assets.source.backdrops.harbour_jetty import perched_gull
from assets.source.backdrops.harbour_town import (
    clock_tower,
    house,
    lighthouse,
    sailing_boat,
    trawler,
)
from assets.source.backdrops.lighting import Patch, bell, blend, ease, noise, ramp, whole
from assets.source.backdrops.plants import ridge, rock
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    curve,
    join,
    loop,
    mirrored,
    mix,
    oval,
    rect,
    ribbon,
)

from . import whale_creatures as creatures
from . import whale_reef as reef
from .figures import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    PINK,
    RED,
    TEAL,
    VIOLET,
    WHITE,
    eye,
    form,
    moved,
    plump,
    sun,
    varnish,
)

SURFACE = 172
ACROSS = np.linspace(-10, 1010, 200)
SWELL = np.column_stack((ACROSS, SURFACE + 6 * np.sin(ACROSS / 27) + 3 * np.sin(ACROSS / 61)))
FLUKE = join(
    curve((17, 0), (58, -16), (100, -52), (116, -108)),
    curve((116, -108), (80, -88), (34, -82), (0, -58)),
)


def paint(c: Canvas) -> None:
    harbour(c)
    water(c)
    with layer(c, 1.6, "#2078d090"):
        for x, y, radius in ((30, 760, 170), (250, 830, 110), (980, 740, 150), (560, 850, 80)):
            rock(c, x, y, radius, reef.STONE)
        for x in (20, 60, 170, 215, 560, 600, 960):
            reef.kelp(c, x, 830, c.random.uniform(190, 380), "#108878")
    reef.sand(c)
    with layer(c, mist="#2068d028", rim="#b0fff0"), c.at(790, 865, 1, 9):
        reef.wreck(c)
    with c.inside(join(SWELL, (1010, 1010), (-10, 1010))):
        shafts(c, (270, -130), "#e8fff0a0", 1150, 13)
    c.glow(740, 430, 330, "#58e8f0b0")  # A blue whale would be lost in blue water.
    shoals(c)
    with layer(c, rim="#d8fff8"), c.at(500, 422, 1.02, 1):
        whale(c, "#4064e0", 23)
    with layer(c, rim="#d8fff8"), c.at(425, 712, 0.5, 7):
        whale(c, "#88c0ff", 35)
    with layer(c), c.at(110, 285, 1, -14):
        creatures.turtle(c)
    for x, y, scale, colour in ((920, 480, 1, PINK), (835, 545, 0.55, "#d098ff")):
        with c.at(x, y, scale, 12):
            creatures.jellyfish(c, colour)
    reef.garden(c)
    with layer(c), c.at(222, 640, 0.8, -6):
        creatures.seahorse(c)
    for x, y, count in ((400, 280, 11), (280, 620, 3), (545, 860, 7), (950, 395, 4)):
        for i in range(count):
            bubble(c, x + c.random.gauss(0, 4 + i * 3), y - i * 9, c.random.uniform(3, 6 + i * 0.8))
    varnish(c)


def harbour(c: Canvas) -> None:
    p = Patch(c, rect(0, 0, 1000, 200), 0.3)
    sky = ramp(
        p.y / 260 + 0.5 - abs(p.x - 300) / 1300,
        "#5860d8",
        "#c878d0",
        "#ff98a0",
        "#ffd080",
        "#fff4c0",
    )
    p.paint(sky)
    c.glow(310, 85, 210, "#fff8c8")
    sun(c, 310, 85, 36)
    cloud(c, 700, 100, (130, 85), ("#8860c8", "#e888c0", "#ffc0b0", "#fff4e0"))
    c.fill(ridge(c, 185, 55, 170), Fade(("#b078c8", "#ffb8a8")))
    with c.at(60, 125, 0.48):
        clock_tower(c)
    for x, y, storeys, wall in (
        (-5, 125, 2, "#ffb0a0"), (88, 135, 2, "#a8d8ff"), (12, 170, 2, GOLD),
        (66, 170, 1, "#80e0b8"), (120, 170, 2, PINK), (172, 170, 1, CREAM),
    ):  # fmt: skip
        with c.at(x, y - 8, 0.72):
            house(c, 2, storeys, wall, False)
    c.mould(rect(-10, 158, 235, 40), "#98689c", 5)
    with c.at(905, 148, 0.29):
        lighthouse(c)
    c.glow(905, 38, 70, "#fff0a0")
    for x, radius in ((850, 34), (960, 44), (905, 36)):
        rock(c, x, 180, radius, reef.STONE)
    with c.at(520, 182, 0.74):
        trawler(c)
    with c.at(735, 178, 0.46):
        sailing_boat(c, ("#701848", RED, "#ffb080"))
    with c.at(372, 186, 0.13):
        perched_gull(c)


def water(c: Canvas) -> None:
    p = whole(c, 0.6)
    depth = p.y - np.interp(p.x, *SWELL.T)
    far = np.hypot((p.x - 300) * 0.72, depth) / 900
    sea = ramp(far, "#98f8e0", "#28c8dc", "#1490d4", "#1858bc", "#30309c")
    near = np.log(depth.clip(0) + 24)
    glints = bell(noise(p.x / 55, near * 9, 2) - 0.5, 0.05) * ease(depth, 120, 0)
    p.paint(blend(sea, "#f0fff8", glints * 0.7), ease(depth, -1, 1))
    keel = join(SWELL[89:123], curve((612, 186), (540, 200), (466, 194)))
    c.mould(keel, "#287890", 10)
    c.stroke(SWELL, "#f0fffc", 4)


def whale(c: Canvas, skin: str, gaze: float) -> None:
    """Swims to the left. A calf is the same, with a larger `gaze`."""
    back = curve(
        (-292, 8),
        (-274, -70),
        (-195, -126),
        (-70, -140),
        (60, -108),
        (165, -58),
        (238, -48),
        (277, -88),
    )
    belly = curve(
        (311, -74), (284, 4), (200, 76), (70, 136), (-70, 160), (-190, 136), (-268, 76), (-292, 8)
    )
    smile = curve((-294, 4), (-240, 34), (-165, 48), (-105, 36), (-74, 8))
    plump(
        c, loop((-150, 120), (-90, 130), (-110, 172), (-168, 194), (-172, 162)), mix(skin, INK, 0.3)
    )
    plump(c, loop((50, -104), (104, -134), (128, -130), (126, -100), (140, -56)), skin)
    body = join(back, moved(mirrored(FLUKE)[::-1], 297, -92, 22), belly)
    with form(c, body, Fade((mix(skin, TEAL, 0.35), skin, mix(skin, VIOLET, 0.25))), 0.35):
        flank = curve((-105, 36), (-30, 62), (90, 62), (210, 30), (305, -40))
        bib = join(smile[:72], flank, (330, 180), (-300, 180))
        c.fill(bib, Fade((WHITE, CREAM, "#e8f8ff")))
        with c.inside(bib):
            for i in range(1, 8):
                pleat = curve(
                    (-296 + i * 3, 8 + i * 7),
                    (-190, 48 + i * 12),
                    (-50, 58 + i * 14),
                    (110, 54 + i * 9),
                    (260, 10 + i * 3),
                )
                c.fill(ribbon(pleat, 1, 4, 3, 0), mix(skin, WHITE, 0.3) + "90")
        for _ in range(46):
            x = c.random.uniform(-30, 230)
            size = c.random.uniform(2, 7)
            c.fill(oval(x, c.random.gauss(-45 + x / 5, 22), size, size * 0.75), "#d0f4ff70")
        p = Patch(c, rect(-300, -220, 740, 260), 0.5)
        net = bell(noise(p.x / 34, p.y / 19 + p.x / 90, 2) - 0.5, 0.045)
        p.paint(ramp(net, TEAL, "#d8fff8"), net * ease(p.y, -35, -135) * 0.55)
        c.haze(oval(-66, 32, 30, 18), "#ff80b8c0", gaze / 5)
    c.fill(ribbon(smile, 3, 6, 7, 4), "#1c2068")
    c.fill(ribbon(curve((-86, 0), (-72, 5), (-64, 17)), 1, 5, 1), "#1c2068")
    for x, y in ((-250, -46), (-228, -76), (-218, -42), (-192, -92), (-188, -62)):
        c.mould(oval(x, y, 6.5, 5.5), mix(skin, "#b0f0ff", 0.4), 5)
    c.fill(oval(-127, -18, gaze * 1.3, gaze * 1.36), Fade(("#b8d0f8", WHITE, WHITE)))
    eye(c, -130, -16, gaze, "#38b0e0")
    c.fill(ribbon(oval(-127, -17, gaze * 1.32, gaze * 1.38)[58:118], 1, 6, 4), "#1c2068")
    c.fill(ribbon(oval(-124, -24, gaze * 1.9)[78:106], 0, 5, 0), "#1c2068a0")
    flipper = loop((-14, 70), (36, 58), (96, 112), (150, 196), (128, 212), (52, 172), (2, 120))
    with form(c, flipper, skin, 0.3, 9):
        c.haze(ribbon(curve((0, 130), (56, 182), (140, 216)), 16, 44), "#e0f8ff", 3)


def shoals(c: Canvas) -> None:
    for i in range(12):
        x = 505 + i * 18
        with c.at(x, 222 + i % 3 * 21 + (x - 560) ** 2 / 1500, 0.3, (x - 560) / 10):
            creatures.fish(c, PINK, "#ffd0e8")
    for x, y, scale, colour, stripe in (
        (70, 450, 0.8, GOLD, "#2848c8"), (140, 520, 0.95, GOLD, "#2848c8"),
        (50, 555, 0.65, GOLD, "#2848c8"), (705, 672, 0.75, ORANGE, WHITE),
        (748, 560, 0.6, RED, GOLD),
    ):  # fmt: skip
        with c.at(x, y, scale, c.random.uniform(-14, 8)):
            creatures.fish(c, colour, stripe)


def bubble(c: Canvas, x: float, y: float, radius: float) -> None:
    c.fill(oval(x, y, radius), Fade((WHITE + "18", WHITE + "70")))
    c.stroke(oval(x, y, radius), WHITE + "b0", 1.1)
    c.fill(oval(x - radius / 3, y - radius / 3, radius / 4), WHITE)
