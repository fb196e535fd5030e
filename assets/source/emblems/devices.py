"""Things made of metal: a camera, a stopwatch, a gear, a padlock and a lantern."""

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.solids import Solid, ball, group, lathe, place, torus
from assets.source.emblems import paints
from assets.source.emblems.forms import arc, around, disc, drum, pad, slab, stroke

LAMPLIGHT = Material(Tones("#ffb020", "#ffa010", "#ffc428", "#fff078", "#fffcd0"), glow=0.8)
GEAR_TEETH = 8


def camera() -> Solid:
    lens = group(
        disc(0.29, 0.1, WHITE),
        place(torus(0.225, 0.045, GOLD), (0, 0, 0.11)),
        place(ball((0.21, 0.21, 0.09), paints.NAVY), (0, 0, 0.1)),
        place(ball((0.045, 0.045, 0.02), WHITE), (-0.07, 0.08, 0.21)),
        place(ball((0.115, 0.115, 0.06), paints.BLUE), (0, 0, 0.155)),
    )
    return group(
        pad((0.54, 0.37, 0.2), paints.TEAL, 0.15),
        place(pad((0.21, 0.14, 0.15), WHITE, 0.1), (0.02, 0.36, 0)),
        place(drum(0.085, 0.06, paints.RED), (-0.34, 0.4, 0)),
        place(pad((0.075, 0.055, 0.04), paints.YELLOW, 0.04), (0.37, 0.21, 0.18)),
        place(lens, (0, -0.02, 0.23)),
    )


def stopwatch() -> Solid:
    def button(radius: float, material: Material) -> Solid:
        stem = place(drum(0.045, 0.1, GOLD), (0, 0.52, 0))
        return group(stem, place(drum(radius, 0.055, material), (0, 0.63, 0)))

    ticks = around([stroke([(0, 0.25), (0, 0.29)], 0.026, paints.BLUE) for _ in range(4)])
    elapsed = slab([(0, 0), *arc(0.31, 25, 90)], 0.006, 0.004, paints.matt(paints.YELLOW))
    return group(
        disc(0.47, 0.13, paints.RED),
        place(torus(0.43, 0.085, paints.RED), (0, 0, 0.1)),
        place(disc(0.38, 0.02, paints.matt(WHITE)), (0, 0, 0.125)),
        place(group(ticks, elapsed), (0, 0, 0.15)),
        place(stroke([(0, 0), (0.24, 0.115)], (0.046, 0.028), paints.NAVY), (0, 0, 0.19)),
        place(ball(0.07, GOLD), (0, 0, 0.19)),
        button(0.13, GOLD),
        place(button(0.085, GOLD), turn=(0, 0, -45), scale=0.92),
    )


def gear() -> Solid:
    tooth = [(-0.09, 0.3), (0.09, 0.3), (0.06, 0.5), (-0.06, 0.5)]
    teeth = [
        slab(outlines.rounded(tooth, 0.02), 0.1, 0.04, paints.STEEL) for _ in range(GEAR_TEETH)
    ]
    wheel = [
        (0.16, -0.11),
        (0.4, -0.11),
        (0.4, 0),
        (0.4, 0.11),
        (0.33, 0.13),
        (0.16, 0.13),
        (0.16, -0.11),
    ]
    return group(
        around(teeth),
        place(lathe(wheel, paints.STEEL, 3), turn=(90, 0, 0)),
        place(torus(0.19, 0.055, GOLD), (0, 0, 0.12)),
    )


def keyhole() -> Solid:
    outline = [(-0.075, -0.17), (0.075, -0.17), *arc(0.085, -62, 242, (0, 0.07))]
    return slab(outline, 0.015, 0.012, paints.matt(paints.NAVY))


def padlock() -> Solid:
    shackle = [(0.24, 0.1), *arc(0.24, 0, 180, (0, 0.46)), (-0.24, 0.1)]
    return group(
        stroke(shackle, 0.085, paints.STEEL),
        pad((0.44, 0.35, 0.2), paints.POLISHED_GOLD, 0.16),
        place(keyhole(), (0, 0, 0.195)),
    )


def lantern(metal: Material) -> Solid:
    """A lit lantern that stands at the origin, and is one unit high."""
    bar = [(0.2, 0.1), (0.32, 0.26), (0.32, 0.46), (0.2, 0.62)]
    bars = around([stroke(bar, 0.026, metal) for _ in range(4)], (0, 1, 0))
    roof = [(0, 0.58), (0.31, 0.58), (0.3, 0.66), (0.14, 0.73), (0.09, 0.81), (0, 0.81)]
    return group(
        place(drum(0.27, 0.06, metal), (0, 0.06, 0)),
        place(ball((0.28, 0.31, 0.28), LAMPLIGHT, 2.3), (0, 0.36, 0)),
        place(bars, turn=(0, 45, 0)),
        lathe(roof, metal),
        place(torus(0.1, 0.032, GOLD), (0, 0.88, 0)),
    )
