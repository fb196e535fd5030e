"""What is planted in the palace's garden, and what lives there."""

from collections.abc import Sequence

from assets.source.blender.solids import Solid, ball, group, lathe, place, tube
from assets.source.dioramas.hall import flowers
from assets.source.dioramas.kit import plants
from assets.source.dioramas.kit.paints import light, paint
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.pond.water import ripples
from assets.source.emblems.forms import drum
from assets.source.islands.hall.glazing import ENAMEL, GOLD, MARBLE, finial

BOX = ("#084838", "#0c6c40", "#24944c", "#58b850", "#90d860")
YEW = ("#063c40", "#085c4c", "#148058", "#38a860")
LIME = ("#1c6c38", "#3c9838", "#70bc3c", "#a8d84c", "#d4ec70")
BLOSSOM = ("#d85878", "#f47c94", "#ffa4ac", "#ffc4c0", "#ffe0d8")
LABURNUM = ("#b86810", "#e09414", "#f8bc24", "#ffd848", "#ffec88")
PINK_ROSE = ("#c82858", "#ff7898", "#ffc8d0")
PLUMAGE = paint("#fcf8f8", 0.2, 0.36)
BILL = paint("#ff8020", 0.5, 0.4)
INK = paint("#201838", 0.8)


def cypress() -> Solid:
    tiers = (((0.25, 0.45, 0.25), 0.55), ((0.16, 0.42, 0.16), 1.05))
    crown = [place(plants.clump(radii, YEW, 0.12), (0, y, 0)) for radii, y in tiers]
    return group(plants.trunk(0.05, 0.3), *crown)


def _urn() -> Solid:
    profile = [(0.15, 0), (0.14, 0.05), (0.05, 0.09), (0.17, 0.18), (0.17, 0.27), (0.22, 0.3)]
    return group(lathe(profile, MARBLE), place(drum(0.21, 0.018, GOLD), (0, 0.3, 0)))


def topiary() -> Solid:
    """Three clipped balls in an urn."""
    balls = ((0.22, 0.5), (0.16, 0.84), (0.1, 1.08))
    return group(_urn(), *(place(plants.clump(r, BOX, 0.09), (0, y, 0)) for r, y in balls))


def rose_bush(colours: Sequence[str]) -> Solid:
    return group(place(flowers._bouquet(colours), (0, 0.1, 0)))


def lamp() -> Solid:
    """A globe on a gilded post."""
    post = lathe([(0.11, 0), (0.09, 0.1), (0.035, 0.18), (0.03, 0.62), (0.08, 0.68)], ENAMEL)
    return group(
        post,
        place(drum(0.09, 0.02, GOLD), (0, 0.68, 0)),
        place(ball(0.125, light("#ffe8a0")), (0, 0.8, 0)),
        place(finial(0.17), (0, 0.9, 0)),
        lamp_mark((0, 0.8, 0)),
    )


def swan() -> Solid:
    """It swims east."""
    neck = [(0.2, 0.12, 0), (0.36, 0.24, 0), (0.2, 0.5, 0), (0.28, 0.66, 0)]
    parts = [
        place(ball((0.32, 0.14, 0.19), PLUMAGE), (0, 0.07, 0)),
        tube(neck, (0.09, 0.055, 0.052), PLUMAGE),
        place(ball((0.09, 0.075, 0.07), PLUMAGE), (0.31, 0.66, 0)),
        tube([(0.38, 0.65, 0), (0.49, 0.6, 0)], (0.04, 0.018), BILL),
        place(ball(0.018, INK), (0.34, 0.69, 0.058)),
    ]
    for side in (-1, 1):
        for feather in range(4):
            tip = (-0.42 + 0.06 * feather, 0.17 + 0.08 * feather, side * (0.16 - 0.015 * feather))
            path = [(0.12, 0.13, side * 0.13), (-0.15, 0.1 + 0.05 * feather, side * 0.21), tip]
            parts.append(tube(path, (0.07, 0.07, 0.025), PLUMAGE))
    return group(*parts)


def swimming_swan() -> Solid:
    return group(swan(), place(ripples(0.36), scale=(1.15, 1, 0.8)))


def butterfly(colour: str) -> Solid:
    """A butterfly of stained glass."""
    parts = [ball((0.025, 0.12, 0.03), INK)]
    for side in (-1, 1):
        for x, y, size, tilt in ((0.14, 0.08, 0.15, 35), (0.1, -0.09, 0.105, -40)):
            wing = group(
                ball((size, size * 0.7, 0.012), GOLD),
                ball((size * 0.82, size * 0.54, 0.024), paint(colour, 1, 0.5)),
                place(ball((size * 0.22, size * 0.2, 0.03), PLUMAGE), (side * size * 0.4, 0, 0)),
            )
            parts.append(place(wing, (side * x, y, 0), (0, 0, side * tilt)))
    return group(place(group(*parts), turn=(-40, 0, -18)))
