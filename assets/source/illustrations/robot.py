"""A robot waters its garden on a little moon. The sun is out of sight, at the upper left."""

import numpy as np

from assets.source.backdrops.air import layer
from assets.source.backdrops.lighting import Patch, bell, blend, ease, noise, ramp, whole
from assets.source.backdrops.plants import GREEN, tuft
from assets.source.backdrops.space import daylit, galaxy, globe, ringed_planet
from assets.source.backdrops.space_craft import crystals, dome, rocket, saucer
from assets.source.kit.canvas import (
    Canvas,
    curve,
    join,
    mirrored,
    oval,
    petal,
    polygon,
    ribbon,
)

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
    blade,
    butterfly,
    daisy,
    eye,
    form,
    moved,
    plump,
    sausage,
    sparkle,
    varnish,
)
from .robot_gardener import robot
from .rocket import comet, satellite

MOON, RADIUS = (500, 1075), 385


def paint(c: Canvas) -> None:
    heavens(c)
    planets(c)
    skyline(c)
    moon(c)
    c.haze(oval(455, 742, 125, 20), "#181050b0", 8)
    beds(c)
    with layer(c), c.at(738, 790):
        star_flower(c)
    c.glow(440, 400, 330, "#70d8ff50")
    with layer(c, rim="#fff0d8"), c.at(435, 742):
        robot(c)
    for _ in range(46):
        along, spread = c.random.random(), c.random.uniform(0.3, 1.3)
        x, y = 712 + along * 62 * spread, 470 + along * 20 + along**2 * 75
        c.mould(moved(oval(0, 0, 2.4, 4.6), x, y, -50 + 45 * along), "#98f0ff", 2, 0.9)
    with c.at(255, 335, 0.75, -25):
        butterfly(c, GOLD)
    varnish(c)


def heavens(c: Canvas) -> None:
    p = whole(c, 0.4)
    gas = noise(
        p.x / 230 + noise(p.x / 200, p.y / 200 + 9, 4),
        p.y / 210 + noise(p.x / 190, p.y / 190, 4),
        6,
    )
    sky = ramp(p.y / 1000, "#0e0c48", "#1c1468", "#2c1880", "#241068")
    for x, y, colours in (
        (90, 600, ("#581880", "#d03090", "#ff8890", "#ffe0b0")),
        (900, 450, ("#103888", "#0880c0", "#28d8d0", "#d0fff0")),
        (520, 90, ("#281880", "#5830c0", "#a860e8", "#ffc0f0")),
    ):
        density = bell(np.hypot(p.x - x, p.y - y), 360) * ease(gas, 0.1, 0.95) * 1.2
        sky = blend(sky, ramp(density, *colours), density * 3)
    p.paint(sky)
    for _ in range(520):
        dot = oval(
            c.random.uniform(0, 1000), c.random.uniform(0, 1000), 0.6 + c.random.random() ** 5 * 1.6
        )
        c.fill(dot[::10], c.random.choice((WHITE, "#ffe0a0b0", "#a8e0ffb0")))
    plough = polygon(
        (640, 250), (682, 232), (716, 246), (748, 268), (752, 312), (800, 326), (814, 284)
    )
    c.stroke(join(plough, plough[3]), "#c8f0ff70", 1.4)
    for x, y in (*plough, (330, 40), (965, 940), (215, 520)):
        sparkle(c, x, y, c.random.uniform(7, 12), "#a0d8ff")


def planets(c: Canvas) -> None:
    with c.at(165, 150, 1.02, -22):
        ringed_planet(c)
    with c.at(880, 120, 1.02):
        globe(c, living=True)
    with c.at(95, 500, 0.48):
        globe(c, living=False)
    for x, y, scale, colours in (
        (935, 705, 0.56, ("#f03878", "#ff9050", "#ffe890")),
        (30, 960, 0.66, ("#108878", "#58d868", "#f0ff98")),
        (690, 70, 0.26, ("#e04028", ORANGE, GOLD)),
    ):
        with c.at(x, y, scale):
            c.glow(0, 0, 170, colours[1] + "a0")
            p = Patch(c, oval(0, 0, 100))
            bands = (p.y + p.x * 0.4 + 14 * noise(p.x / 30, p.y / 14, 3)) / 17 + x
            p.paint(daylit(p, ramp(noise(bands, bands * 0, 2) * 1.3, *colours), colours[2]))
    with c.at(100, 325, 0.65), c.at(-560, -400):  # It is painted for the middle of a backdrop.
        galaxy(c)
    with c.at(105, 700, 0.34, 24):
        c.glow(0, 260, 260, "#ffb040")
        for length, colour in ((250, ORANGE), (170, "#fff0a0")):
            c.fill(moved(petal(length, length * 0.42), 0, 160, 180), colour)
        rocket(c)
    with c.at(465, 105, 0.6, -20):
        comet(c)
    with c.at(905, 350, 0.85, 12):
        saucer(c, 1)
    with c.at(905, 545, 0.62, -28):
        satellite(c)


def skyline(c: Canvas) -> None:
    """What stands on the moon's edge points away from its centre."""
    with c.at(*MOON, 1, 62), c.at(0, 13 - RADIUS, 0.95):
        dome(c)
    for degrees, colour in ((-55, "#30d8f0"), (16, "#ff60c0")):
        with c.at(*MOON, 1, degrees), c.at(0, 8 - RADIUS, 0.6):
            crystals(c, colour)
    for degrees, height, colour in ((-36, 130, PINK), (-30, 175, GOLD), (-25, 95, "#78a8ff")):
        with c.at(*MOON, 1, degrees), c.at(0, 6 - RADIUS, 1, -degrees / 2):
            c.mould(ribbon(curve((0, 0), (6, -height / 2), (0, -height)), 7, 4), "#48b850", 3)
            for lean in (-50, 45):
                with c.at(3, -height / 4, 1, lean):
                    blade(c, 48, 22, "#38b058")
            daisy(c, 0, -height, 20 + height / 8, colour, 11)


def moon(c: Canvas) -> None:
    with c.at(*MOON, RADIUS / 100):
        p = Patch(c, oval(0, 0, 100))
        heights = noise(p.x / 9 + 30, p.y / 6, 2) * 0.9
        for x, y, radius in (
            (-62, -58, 10),
            (66, -34, 13),
            (-78, -28, 9),
            (26, -88, 6),
            (-40, -80, 6),
            (40, -24, 6),
            (48, -70, 5),
        ):
            out = np.hypot(p.x - x, (p.y - y) * 1.5) / radius
            heights += (bell(out - 1, 0.2) * 0.13 - ease(out, 1, 0.5) * 0.22) * radius
        right, down = p.slopes(heights)
        tone = 0.56 - right * 0.4 - down * 0.5 - p.x / 330 - (p.y + 70) / 170
        dust = ramp(tone, "#30247c", "#6454b4", "#a890dc", "#ecd0f0", "#fff8ec")
        p.paint(blend(dust, "#c8f8ff", ease(np.hypot(p.x, p.y), 95, 101) * 0.7))


def beds(c: Canvas) -> None:
    for x, y, half in ((470, 868, 150), (505, 965, 215), (738, 795, 52)):
        with form(c, oval(x, y, half, 14 + half / 9), "#84483c", 0, 5, 0.5):
            for _ in range(half):
                c.mould(
                    oval(x + c.random.uniform(-half, half), y + c.random.gauss(0, 16), 4, 3),
                    "#a86848",
                    2,
                )
    for x in (365, 418, 471):
        with c.at(x, 868, 1, c.random.uniform(-10, 10)):
            for degrees in (-32, 30, -10, 12):
                with c.at(0, -28, 1, degrees):
                    blade(c, 52, 17, "#48c048")
            plump(c, mirrored(curve((0, -34), (16, -28), (17, -12), (12, 4), (0, 6))), ORANGE, 0.4)
    with c.at(560, 850):
        for x in (-24, 24, -12, 12, 0):
            plump(c, oval(x, 0, 20, 28), "#ffa028", 0.4, 2)
        c.mould(sausage((0, -26), (2, -36), (10, -42), 9, 5), "#38a048", 3)
    for x, colour in ((345, RED), (430, PINK), (515, TEAL), (600, VIOLET), (675, GOLD)):
        for degrees in range(-80, 81, 32):
            with c.at(x, 980, 1, degrees):
                blade(c, 54, 26, "#30a858")
        daisy(c, x, 938 + x % 13, 27, colour, 5 + x % 4)
    for x, y in ((310, 790), (600, 765), (255, 890), (705, 885), (560, 720)):
        tuft(c, x, y, 34, GREEN, 0.6)
    with c.at(215, 965):
        snail(c)


def snail(c: Canvas) -> None:
    for x in (34, 52):
        c.line((42, -30), (x, -58), "#a8e858", 4)
        c.mould(oval(x, -60, 8), WHITE, 4)
        eye(c, x + 1, -60, 4.4, INK)
    plump(c, sausage((-48, 2), (26, -4), (43, -32), 10, 28), "#a8e858", 0.5, 4)
    turn = np.linspace(0, 15, 90)
    with form(c, oval(-8, -30, 32), PINK, 0.7, 3):
        c.stroke(
            moved(np.column_stack((np.cos(turn), np.sin(turn))) * turn[:, None] * 2, -8, -30),
            CREAM,
            4,
        )


def star_flower(c: Canvas) -> None:
    c.mould(ribbon(curve((0, 4), (-8, -70), (14, -160)), 13, 8), "#48c058", 5)
    for y, degrees in ((-14, -62), (-30, 58), (-70, -48)):
        with c.at(-4, y, 1, degrees):
            blade(c, 78, 38, "#38c070")
    c.glow(14, -168, 170, "#ffd060c0")
    daisy(c, 14, -168, 72, "#ff58a0", 10)
    daisy(c, 14, -168, 50, GOLD, 10)
    plump(c, oval(14, -168, 24), "#fff0a0", 0.4, 3)
    for x in (5, 23):
        c.stroke(oval(x, -170, 4.5)[64:116], INK, 2)
    c.fill(oval(14, -163, 6, 8)[:60], "#a02848")
