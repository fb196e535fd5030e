"""The robot itself, with its hat and watering can. It stands on the origin."""

from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Point,
    curve,
    join,
    mirrored,
    mix,
    oval,
    polygon,
    rect,
    ribbon,
    star,
)

from .figures import (
    CREAM,
    GOLD,
    ORANGE,
    PINK,
    RED,
    TEAL,
    WHITE,
    cushion,
    daisy,
    form,
    moved,
    plump,
    sausage,
)

SHELL, STEEL, LED = "#f4f8ff", "#8890c0", "#70fff0"


def hose(c: Canvas, *points: Point) -> None:
    """A ribbed, bendy limb."""
    path = curve(*points)
    with form(c, ribbon(path, 27), mix(STEEL, WHITE, 0.3), 0.7):
        for i in range(3, len(path) - 1, 5):
            c.stroke(ribbon(path[i : i + 2], 34)[[0, 3]], "#383470", 2.6)


def robot(c: Canvas) -> None:
    for side in (-1, 1):
        hose(c, (38 * side, -120), (47 * side, -80), (48 * side, -36))
        boot = mirrored(curve((0, -54), (26, -46), (42, -16), (38, 0), (0, 3)))
        with form(c, moved(boot, 52 * side, 0), RED, 0.7, 4):
            c.fill(rect(-110, -11, 220, 20), CREAM)
    hose(c, (-80, -235), (-138, -205), (-160, -250))
    hose(c, (80, -235), (125, -225), (150, -280))
    with form(c, cushion(0, -184, 92, 88, 0.35), SHELL, 0.6, 6):
        for side in (-1, 1):
            c.line((46 * side, -215), (58 * side, -275), "#18a0b0", 16)
        c.fill(
            join(
                (-56, -222),
                (56, -222),
                curve((58, -180), (72, -158), (100, -150)),
                (100, -90),
                (-100, -90),
                curve((-100, -150), (-72, -158), (-58, -180)),
            ),
            TEAL,
        )
    for side in (-1, 1):
        c.mould(oval(45 * side, -211, 8), GOLD, 6, 0.9)
        plump(c, oval(91 * side, -234, 22), ORANGE, 0.7, 3)
    c.mould(cushion(0, -165, 36, 32), "#108898", 5)
    heart = mirrored(curve((0, -9), (10, -19), (22, -12), (18, 4), (0, 20)))
    c.mould(moved(heart, 0, -165), "#ff5888", 10, 0.8)
    c.glow(0, -165, 50, "#ffb0d080")
    with c.at(-165, -268, 1, -14):
        for x, y in ((-20, -22), (-4, -32), (13, -28), (27, -2)):
            plump(c, sausage((0, 0), (x / 2, y / 2), (x * 1.2, y * 1.2), 15, 14), GOLD, 0.5)
        plump(c, oval(0, 0, 23), GOLD, 0.5)
    with c.at(178, -250, 1, 24):
        watering_can(c)
    plump(c, oval(152, -290, 21), GOLD, 0.5, 3)
    with c.at(4, -362, 1, 7):
        head(c)


def watering_can(c: Canvas) -> None:
    c.mould(ribbon(oval(-6, -22, 36, 34)[50:], 9), "#d83068", 4, 0.6)
    c.mould(ribbon(polygon((24, 26), (76, -50)), 20, 10), PINK, 7, 0.6)
    c.mould(moved(polygon((-6, 0), (-19, -20), (19, -20), (6, 0)), 72, -44, 40), GOLD, 5, 0.8)
    with form(c, cushion(0, 10, 42, 40, 0.7), PINK, 0.7, 3):
        for y in (-22, 42):
            c.line((-50, y), (50, y), CREAM, 5)
        c.fill(moved(star(5, 19, 9), 0, 11), CREAM)


def head(c: Canvas) -> None:
    for side in (-1, 1):
        plump(c, cushion(122 * side, 8, 20, 36), ORANGE, 0.7)
    plump(c, cushion(0, 0, 120, 94, 0.38), SHELL, 0.7, 9)
    c.mould(cushion(0, 12, 99, 68, 0.42), STEEL, 5)
    screen = cushion(0, 12, 93, 62, 0.42)
    c.fill(screen, Fade(("#101040", "#202878")))
    for x in (-42, 44):
        c.glow(x, 4, 56, "#30d8ffb0")
        c.fill(oval(x, 2, 19, 25), Fade((WHITE, LED, "#30b8ff")))
        c.fill(oval(x + 4, 4, 11, 15), "#142060")
        c.fill(oval(x, -3, 5), WHITE)
        c.haze(oval(x * 1.5, 38, 13, 7), "#ff70b8", 2)
    c.fill(join(oval(2, 38, 21, 20)[:60]), Fade((WHITE, LED)))
    with c.inside(screen):
        c.fill(oval(-40, -62, 120, 44), WHITE + "24")
    with c.at(-8, -84, 1, -12):
        with form(c, oval(0, 0, 150, 28), "#ffd070", 0.1, 7):
            for radius in range(80, 150, 11):
                c.stroke(oval(0, -2, radius, radius / 5.6), "#c8803890", 1.5)
        with form(
            c, mirrored(curve((0, -72), (50, -62), (72, -24), (72, 2), (0, 12))), "#ffd070", 0.1, 3
        ):
            for y in range(-64, -10, 9):
                c.stroke(curve((-76, y - 4), (0, y + 5), (76, y - 4)), "#c8803890", 1.5)
            c.stroke(curve((-80, -14), (0, -1), (80, -14)), RED, 22)
        daisy(c, 52, -14, 26, WHITE, 9)
