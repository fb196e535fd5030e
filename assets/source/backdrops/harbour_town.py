"""The harbour's buildings and boats. The sun is low on the left."""

from itertools import cycle

import numpy as np

from assets.source.backdrops.air import ease, noise, shade, solid, tones
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Shape,
    curve,
    join,
    mirrored,
    mix,
    oval,
    polygon,
    rect,
)
from assets.source.kit.relief import Field

INK, CREAM, LAMP, SUN = "#22184a", "#fff1dc", "#ffd86e", "#ffd08a"
WALLS = ("#f2605c", "#f9b23c", "#22b0b0", "#f8d8bc", "#4f7fe0", "#f07aa8", "#62bd86")
ROOFS = ("#c8403e", "#3a4a9a", "#e0643c", "#9a2f58")
WHITEWASH = ("#55409a", "#9070c4", "#e8b0c4", "#ffe4c4", "#fff8d8")
RED = ("#3c1450", "#821a54", "#d42848", "#ff5548", "#ffb070")
COPPER = ("#17305e", "#1a6484", "#22a8a4", "#7ce6c0", "#fff6c0")
IRON = ("#140e34", "#251a4c", "#40306a", "#9a5a78", "#ffc080")


def arch(x: float, y: float, radius: float, height: float) -> Shape:
    return join(oval(x, y - height + radius, radius)[60:], (x + radius, y), (x - radius, y))


def window(c: Canvas, x: float, y: float, shutter: str, lit: bool = True) -> None:
    c.fill(rect(x - 9.5, y - 13, 19, 13), shutter)
    c.fill(arch(x, y + 1, 6.2, 18.5), "#ffe6d0")
    panes = ("#fffbd0", "#ffd75e", "#ff9a36") if lit else ("#7a6ac0", "#2a2860")
    c.fill(arch(x, y, 4.8, 16), Fade(panes))
    c.line((x, y), (x, y - 16), "#7a3838b0", 1)
    c.line((x - 5, y - 8), (x + 5, y - 8), "#7a3838b0", 1)
    c.fill(rect(x - 7, y + 1.5, 15, 2), INK + "60")
    if lit:
        c.glow(x, y - 7, 24, "#ffc24ea0")


def house(c: Canvas, bays: int, storeys: int, wall: str, shop: bool) -> None:
    """The gable faces us; the side wall and the roof catch the sun."""
    width, top, roof = bays * 23 + 10, -storeys * 28 - 10, c.random.choice(ROOFS)
    middle, peak = width / 2, top - width * 0.5
    c.haze(rect(-22, top, width + 34, 20 - top), INK + "80", 6)
    c.fill(rect(-20, top, 21, 30 - top), Fade((mix(wall, SUN, 0.65), mix(wall, "#d85a70", 0.4))))
    front = polygon((0, 30), (0, top), (middle, peak), (width, top), (width, 30))
    c.fill(front, Fade((mix(wall, SUN, 0.15), mix(wall, "#5a3090", 0.2), mix(wall, INK, 0.65))))
    eaves = polygon((-4, top + 3), (middle, peak - 1), (width + 4, top + 3))
    with c.inside(front):
        c.stroke(eaves + polygon((0, 5)), INK + "48", 9)
    c.fill(rect(middle - 24, peak - 8, 10, 26), Fade((SUN, "#a05068"), across=True))
    c.fill(rect(middle - 25.5, peak - 10, 13, 3), "#6a3458")
    slope = polygon((-26, top + 3), (middle - 22, peak - 1), (middle, peak - 1), (-4, top + 3))
    c.fill(slope, Fade((mix(roof, SUN, 0.55), roof)))
    c.fill(rect(-20, top + 3, 20, 4), INK + "50")
    for x, y in np.linspace(slope[0], slope[1], 8)[:-1]:
        c.line((x, y), (x + 22, y), INK + "50", 1.1)
    for eave in (eaves[:2], eaves[1:]):
        c.stroke(eave, mix(roof, CREAM, 0.7), 3)
    c.fill(oval(middle, top - 8, 5.2), CREAM)
    c.fill(oval(middle, top - 8, 3.8), "#ffb640")
    for storey in range(storeys):
        y = top + 24 + storey * 28
        c.fill(arch(-10, y, 2.6, 14), mix(wall, INK, 0.55))
        for bay in range(bays):
            window(c, 16.5 + bay * 23, y, mix(roof, INK, 0.3), c.random.random() < 0.72)
    if shop:
        c.fill(rect(6, -26, width - 12, 26), Fade(("#ff9a36", "#fff0a0")))
        for x in range(6, width, 15):
            c.line((x, -26), (x, 0), "#6a3040", 2)
        for x, colour in zip(range(0, width - 3, 7), cycle((roof, CREAM))):
            stripe = join((x + 1, -35), (x + 8, -35), oval(x + 3, -23, 3.7)[:60])
            c.fill(stripe, Fade((mix(colour, INK, 0.3), colour, colour)))
        c.glow(middle, -6, 52, "#ffc24e90")


def clock_tower(c: Canvas) -> None:
    c.fill(rect(-30, -150, 16, 190), Fade(("#ffe6b0", "#f09a88")))
    c.fill(rect(-14, -150, 42, 190), Fade(("#e8b4b4", "#7a5498")))
    spire = mirrored(curve((0, -250), (6, -212), (30, -184), (29, -152)))
    solid(c, spire, COPPER, 20)
    for y in (-155, -102):
        c.fill(rect(-34, y, 66, 8), Fade((CREAM, "#e0a8a8", "#6a4080")))
    c.glow(7, -125, 44, LAMP)
    c.fill(oval(7, -125, 16), "#8a4858")
    c.fill(oval(7, -125, 13.5), "#fffbd8")
    c.stroke(polygon((7, -135), (7, -125), (14, -121)), INK, 2)
    window(c, 7, -68, ROOFS[1])
    c.mould(oval(0, -251, 4), LAMP, 3)


def lighthouse(c: Canvas) -> None:
    def masonry(x: Field, y: Field) -> Field:
        turn = np.clip(x / (64 + y * 0.082), -1, 1)
        bulge = np.sqrt(1 - turn**2)
        course = (y + bulge * 7) / 11
        along = np.arcsin(turn) * 3 + np.floor(course) / 2
        joints = np.maximum(ease(course % 1, 0.8, 1), ease(along % 1, 0.9, 1))
        tone = 0.53 - 0.52 * turn + 0.3 * ease(turn, 0.7, 1) - 0.3 * ease(y, -290, -330)
        tone += noise(np.floor(along), np.floor(course), 1) * 0.035 - joints * 0.05
        band = ease(np.sin((y + np.arcsin(turn) * 19) / 19.5), -0.04, 0.04)[..., None]
        return np.asarray(tones(RED, tone) * band + tones(WHITEWASH, tone) * (1 - band))

    shade(c, mirrored(polygon((36, -340), (64, 0))), masonry)
    solid(c, mirrored(curve((0, -20), (66, -16), (72, 0), (74, 24))), WHITEWASH[:4], 22)
    for y in (-252, -170, -92):
        with c.at(-4, y, 1.45):
            window(c, 0, 0, "#0000")
    c.fill(arch(-4, 14, 16, 52), "#7a4868")
    c.fill(arch(-4, 14, 12, 48), Fade(("#fff3b0", "#ff9a36")))
    c.line((-4, -34), (-4, 14), "#7a3838", 2)
    for y in (-20, -6):
        c.line((-16, y), (8, y), "#7a3838", 1.5)
    c.glow(-4, -8, 60, "#ffc24e90")
    c.fill(rect(-31, -412, 62, 70), Fade(("#ffb347", "#fffbe6", "#fffbe6", "#ff9a36"), across=True))
    for x in (-31, -15, 15, 31):
        c.line((x, -412), (x, -345), "#7a2848", 3)
    solid(
        c,
        mirrored(join((57, -348), (57, -339), curve((50, -337), (41, -328), (38, -316)))),
        IRON,
        7,
    )
    for x in 54 * np.sin(np.linspace(-1.5, 1.5, 13)):
        c.line((x, -369), (x, -346), IRON[1], 2)
    c.stroke(curve((-56, -368), (0, -372), (56, -368)), IRON[2], 3.2)
    solid(c, mirrored(curve((0, -462), (8, -449), (29, -435), (39, -412))), RED, 18)
    c.mould(rect(-44, -414, 88, 7), RED[2], 3)
    c.line((0, -490), (0, -460), IRON[1], 2)
    c.mould(oval(0, -466, 6.5), LAMP, 5, 0.9)


def beam(c: Canvas) -> None:
    def shader(x: Field, y: Field) -> Field:
        spread = abs(y - x * 0.05) / (16 + abs(x) * 0.11)
        strength = ease(spread, 1.1, 0.45) * ease(abs(x), 760, -200) * ease(abs(x), 26, 60)
        return tones(("#ff68b8", "#ffc070", "#fff4b0"), strength * 1.3, strength * 1.05)

    shade(c, rect(-760, -160, 1520, 320), shader, 4)
    c.glow(0, 0, 210, "#ffa84860")
    c.glow(0, 0, 62, "#fffdf0")
    c.haze(oval(0, 0, 120, 2), "#fffdf0", 2)


def sailing_boat(c: Canvas, sail: tuple[str, ...]) -> None:
    main = join(curve((4, -40), (50, -46), (92, -42)), curve((92, -43), (62, -140), (4, -228)))
    solid(c, main, sail, 26, lambda x, y: np.sin(np.arctan2(y + 30, x - 100) * 22) * 0.5)
    with c.inside(main):
        for y in (-118, -92):
            c.stroke(curve((0, y), (40, y - 2), (90, y - 14)), CREAM + "d0", 11)
    jib = join(curve((-4, -208), (-60, -120), (-92, -36)), curve((-12, -44), (-18, -120)))
    solid(c, jib, WHITEWASH, 20)
    c.line((0, -246), (0, -20), "#5a2c48", 4)
    c.line((0, -39), (96, -40), "#5a2c48", 3.5)
    c.fill(polygon((0, -246), (30, -238), (0, -230)), LAMP)
    deck = curve((-100, -31), (0, -22), (92, -26))
    solid(c, join(deck, (78, 1), curve((-60, 1), (-84, -11), (-100, -31))), IRON, 9)
    c.stroke(deck, SUN, 4)


def trawler(c: Canvas) -> None:
    c.line((-55, -188), (-55, -40), Fade((SUN, "#5a2c48"), across=True), 6)
    for end in ((-148, -72), (112, -108)):
        rope = curve((-55, -182), ((end[0] - 55) / 2, (end[1] - 165) / 2), end)
        c.stroke(rope, INK, 1.5)
        for (x, y), colour in zip(rope[5::6], cycle(WALLS)):
            c.fill(
                polygon((x - 7, y), (x + 7, y), (x, y + 17)),
                Fade((mix(colour, CREAM, 0.4), colour)),
            )
    solid(c, rect(62, -140, 22, 36), RED, 9)
    c.fill(rect(61, -142, 24, 8), INK)
    solid(c, rect(-8, -104, 110, 70), WHITEWASH, 12)
    c.fill(rect(-8, -103, 110, 8), INK + "50")
    c.mould(join(curve((-19, -110), (47, -117), (113, -110)), (113, -101), (-19, -101)), RED[3], 5)
    for x in (15, 47, 79):
        with c.at(x, -64, 1.7):
            window(c, 0, 0, "#0000")
    deck = curve((-150, -76), (-70, -53), (40, -44), (135, -51))
    hull = join(deck, curve((133, -22), (116, 1)), curve((-104, 1), (-134, -30), (-150, -76)))
    solid(c, hull, COPPER, 26)
    with c.inside(hull):
        for drop in (6, 17, 29, 41):
            c.stroke(deck + polygon((0, drop)), INK + "48", 6 if drop == 6 else 1.4)
        c.fill(rect(-150, -8, 300, 10), RED[1])
    c.stroke(deck, CREAM, 7)
    for x in (-60, 5, 70):
        ring = oval(x, -26, 10)
        c.stroke(ring + 2, INK + "70", 7)
        c.stroke(ring, CREAM, 7)
        for start in range(8, 120, 30):
            c.stroke(ring[start : start + 15], RED[3], 7)
