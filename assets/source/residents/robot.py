"""Outer space's resident: a little round robot, whose face is a screen."""

from PIL import Image

from assets.source.blender.materials import Material, Tones
from assets.source.blender.solids import Solid, ball, group, place, tube
from assets.source.bosses.face import PAINTING_PIXELS, SIDES, Mouth, mouth_edges
from assets.source.emblems import paints
from assets.source.emblems.devices import LAMPLIGHT
from assets.source.emblems.forms import drum, oblong, pad, rim
from assets.source.hero.materials import paint, soften
from assets.source.kit.canvas import Canvas, Fade, curve, join, oval
from assets.source.residents import figure
from assets.source.residents.face import SIDE
from assets.source.residents.moods import Mood
from assets.source.residents.tailoring import band

SHELL = Material(Tones("#d8ecff", "#8890d0", "#bcc4ec", "#ecf0fc", "#ffffff"), 0.35, 0.7, 0.52)
SCREEN = Material(Tones("#2838a0", "#0c1040", "#101650", "#182068", "#24308c"), 0.4, 0.08)
PHOSPHOR = "#70f4ff"
DARK = "#141c60"
ANTENNAE = {
    Mood.WISTFUL: ((0, 0.22, 0), (0, 0.34, 0), (-0.07, 0.37, 0), (-0.12, 0.33, 0)),
    Mood.HAPPY: ((0, 0.22, 0), (0, 0.28, 0), (0, 0.32, 0), (0, 0.35, 0)),
}


def _trace(c: Canvas, *points: tuple[float, float], width: float) -> None:
    line = curve(*points)
    c.outline(join(line, line[::-1]), PHOSPHOR, width)


def _paint_eye(c: Canvas, side: int, mood: Mood) -> None:
    c.haze(oval(0, 0, 100, 108), "#20a0ff80", 24)
    if mood is Mood.HAPPY:
        _trace(c, (-70, 30), (-44, -26), (0, -46), (44, -26), (70, 30), width=42)
        return
    c.fill(oval(0, 0, 88, 100), Fade(("#30b8ff", PHOSPHOR, "#d0fcff")))
    c.fill(oval(-8 * side, -10, 60, 70), DARK)
    c.fill(oval(-8 * side - 22, -36, 27), "#ffffff")
    c.fill(oval(-8 * side + 26, 22, 13), "#ffffff")
    _trace(c, (-42 * side, -152), (4 * side, -134), (56 * side, -124), width=17)


def _picture(mood: Mood) -> Image.Image:
    """What the screen shows."""
    c = Canvas((PAINTING_PIXELS, PAINTING_PIXELS), PHOSPHOR + "00", 2)
    with c.at(500, 490):
        for side in SIDES:
            c.haze(oval(225 * side, 125, 44, 24), "#ff68b8", 9)
            with c.at(150 * side, 0):
                _paint_eye(c, side, mood)
        if mood is Mood.HAPPY:
            upper, lower = mouth_edges(Mouth(80, 10, 85))
            with c.at(0, 95):
                c.fill(join(upper, lower[::-1]), PHOSPHOR)
                c.outline(join(upper, lower[::-1]), PHOSPHOR, 16)
        else:
            _trace(c, (-36, 138), (0, 152), (36, 138), width=18)
    return c.picture()


def _head(mood: Mood) -> Solid:
    screen = paint(pad((0.235, 0.168, 0.05), SCREEN, 0.12), SCREEN, _picture(mood), SIDE)
    bezel = rim(oblong(0.238, 0.171, 0.12), 0.018, paints.ORANGE)
    stalk = ANTENNAE[mood]
    bulb = LAMPLIGHT if mood is Mood.HAPPY else paints.RED
    ears = [
        place(drum(radius, 0.03, material), (x * side, 0, 0), (0, 0, 90))
        for side in SIDES
        for x, radius, material in ((0.3, 0.09, paints.ORANGE), (0.33, 0.05, paints.STEEL))
    ]
    return figure.on_neck(
        mood,
        ball((0.305, 0.24, 0.21), SHELL, 2.6),
        place(group(screen, bezel), (0, -0.005, 0.19)),
        *ears,
        place(ball((0.06, 0.03, 0.06), paints.ORANGE), (0, 0.24, 0)),
        tube(stalk, 0.013, paints.STEEL),
        place(ball(0.046, bulb), stalk[-1]),
    )


def _gauge(mood: Mood) -> Solid:
    """A battery, which is nearly flat or full."""
    charge = [paints.GREEN] * 3 if mood is Mood.HAPPY else [paints.RED]
    bars = [
        place(pad((0.019, 0.028, 0.012), colour, 0.008), (0.047 * (i - 1), 0, 0.02))
        for i, colour in enumerate(charge)
    ]
    frame = rim(oblong(0.088, 0.048, 0.025), 0.011, paints.ORANGE)
    gauge = group(pad((0.088, 0.048, 0.02), SCREEN, 0.025), place(frame, (0, 0, 0.01)), *bars)
    return place(gauge, (0, 0.165, 0.205), (10, 0, 0))


def model(mood: Mood) -> Solid:
    return figure.whole(
        mood,
        place(soften(ball((0.22, 0.185, 0.21), SHELL, 2.2)), (0, 0.22, 0)),
        band(0.11, 0.03, 0.375, paints.STEEL),
        _gauge(mood),
        figure.feet(paints.ORANGE),
        figure.arms(mood, paints.STEEL, paints.ORANGE),
        _head(mood),
    )
