"""The giant lotus, shut and in bloom."""

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, group, place
from assets.source.dioramas.kit.paints import DYED, light
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.pond import lilies
from assets.source.dioramas.pond.shapes import graded
from assets.source.dioramas.pond.water import ripples
from assets.source.emblems.forms import around

PINK = ("#fff0c8", "#ffc8d8", "#f884b4", "#e8488c")
SEPALS = ("#187040", "#58b040", "#a0d858")


def _whorl(count: int, reach: float, height: float, lean: float, colours: tuple[str, ...]) -> Solid:
    petals = [
        place(
            graded(ball((0.16, height, 0.27), DYED, 1.7), colours),
            (reach, height * 0.8, 0),
            (0, 0, lean),
        )
        for _ in range(count)
    ]
    return around(petals, (0, 1, 0))


def bud() -> Solid:
    """It stands on its great leaf, and the bloom hides it."""
    shut = group(
        place(_whorl(5, 0.13, 0.52, 13, PINK), (0, 0.18, 0)),
        place(_whorl(6, 0.22, 0.4, 2, PINK), (0, 0.14, 0), (0, 20, 0)),
        place(_whorl(6, 0.33, 0.2, -40, SEPALS), (0, 0.08, 0)),
    )
    return group(lilies.pad(1.3), ripples(1.42), place(shut, scale=1.3), lamp_mark((0, 0.7, 0.6)))


def bloom() -> Solid:
    pearls = [
        place(ball(0.06, light("#ffe060")), (x, 0.5, z)) for x, z in outlines.circle(11) * 0.37
    ]
    flower = group(lilies.lotus(1.5, PINK), *pearls)
    return group(place(flower, (0, 0.2, 0), (6, 0, 0)))
