"""The hall's lens: a butterfly, aslant on a rose window."""

from itertools import pairwise

from assets.source.illustrations.figures import moved
from assets.source.kit.canvas import Canvas, Shape, curve, join, mix, oval, petal

from .glazing import FIELD, LEAD, LIGHT, between, pane, rays
from .lens import Lens

WINDOW = ("#ffe040", "#ff9820", "#f84848", "#ffb030", "#ff7838")
FOREWING = curve(
    (40, -90), (130, -215), (250, -282), (335, -262), (338, -150), (292, -40), (210, 6)
)
HINDWING = curve((210, 6), (262, 88), (244, 190), (196, 312), (138, 258), (66, 204), (24, 90))


def motif(c: Canvas) -> None:
    rays(c, (0, 0), 12, ("#a01060", "#681898", "#901048", "#c01830"))
    for i in range(12):
        tint = between((*WINDOW, WINDOW[0]), i / 12)
        pane(c, moved(petal(FIELD, 150), 0, 0, i * 30), mix(tint, LIGHT, 0.25), lead=4)
    pane(c, oval(0, 0, 250), "#fff8c0", "#ffd060", lead=5)
    with c.at(-10, 18, 0.99, 24):
        wing(c, HINDWING * (-1, 1), ("#20d8c0", "#80e858"), "#107898", "#ff5898")
        wing(c, HINDWING, ("#b868f8", "#f078e0"), "#5828b8", "#60f0e0")
        wing(c, FOREWING * (-1, 1), ("#2888f8", "#38e0f0"), "#1840c0", "#ffd830")
        wing(c, FOREWING, ("#6858f8", "#38b0f8"), "#3028b0", "#ff8830")
        body(c)


def wing(c: Canvas, edge: Shape, cells: tuple[str, str], hem: str, spot: str) -> None:
    """A dark hem with pearls in it, a fan of cells, and an eyespot."""
    pane(c, join((0, 0), edge), hem, lead=10)
    for i, (start, end) in enumerate(pairwise(range(0, 145, 36))):
        tint = between(cells, i / 3)
        pane(c, join((0, 0), edge[start : end + 1] * 0.8), mix(tint, LIGHT, 0.2), tint, lead=5)
    for x, y in edge[30:130:16] * 0.9:
        pane(c, oval(x, y, 11), LIGHT, lead=3)
    x, y = edge[72] * 0.58
    pane(c, oval(x, y, 44), spot)
    pane(c, oval(x, y, 19), LIGHT, lead=5)


def body(c: Canvas) -> None:
    for side in (-1, 1):
        c.stroke(curve((6, -110), (20, -200), (52, -262), (84, -272)) * (side, 1), LEAD, 8)
        pane(c, oval(88 * side, -268, 16), LIGHT)
    for y, radius in ((150, 16), (112, 22), (68, 26)):
        pane(c, oval(0, y, radius, 34), "#ffd838", "#ff9020")
    pane(c, oval(0, -14, 32, 68), "#fff080", "#ffa020", lead=8)
    pane(c, oval(0, -100, 34), LIGHT, "#ffd040", lead=8)
    for x in (-13, 13):
        c.fill(oval(x, -106, 5.5, 7), LEAD)
    c.stroke(oval(0, -96, 13)[10:50], LEAD, 4)


LENS = Lens(
    motif,
    ring=("#ffd838", "#ff7820", "#d81038", "#c020a0", "#5828c8", "#1848e0", "#10b8d8", "#10b058"),
    corners=("#e82858", "#9040e0", "#2878f0", "#ffb828"),
)
