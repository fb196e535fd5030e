"""The palace's glasshouses, and the crystal spire that is its beacon."""

import math
from dataclasses import replace

from assets.source.blender import outlines
from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, box, group, lathe, place
from assets.source.dioramas.hall import flowers
from assets.source.dioramas.kit import fittings, plants
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.space.outpost import hoop
from assets.source.emblems.forms import around, drum, slab, stroke
from assets.source.islands.hall import glazing
from assets.source.islands.hall.glazing import CUPOLA, DEEP_TEAL, ENAMEL, GOLD, MARBLE, ONION, Glass
from assets.source.islands.kit.lens import lens

UP = (0, 1, 0)
LENS = (0, 3.72, 0.55)
CANDLE = "#ffc450"
FANLIGHTS = ("#e03860", "#10a0c8", "#2868d8", "#10a0c8")
SUNLIT: Glass = ("#ffc040", "#fff0a0", "#ffffff")
DIAMOND: Glass = ("#58a8f0", "#b0e8fc", "#ffffff")
GEM = replace(glazing.CRYSTAL, glow=0.58)
ORANGE_TREE = ("#a83810", "#e87018", "#ffb030", "#ffd860")


def column(height: float, radius: float = 0.06) -> Solid:
    return group(
        place(drum(radius, height / 2, MARBLE), (0, height / 2, 0)),
        place(drum(radius * 1.5, 0.04, MARBLE), (0, 0.04, 0)),
        place(drum(radius * 1.45, 0.035, GOLD), (0, height - 0.04, 0)),
    )


def _rotunda(radius: float, height: float, sides: int, wall: Material = MARBLE) -> Solid:
    """A round hall, with a window between each pair of columns."""
    half_width = radius * math.pi / sides * 0.58
    windows = [
        place(
            glazing.window(half_width, height * 0.68, CANDLE, FANLIGHTS[side % 4]),
            (0, height * 0.16, radius + 0.005),
        )
        for side in range(sides)
    ]
    columns = [place(column(height), (0, 0, radius + 0.02)) for _ in range(sides)]
    return group(
        lathe([(radius, 0), (radius, height)], wall, 0),
        place(drum(radius + 0.15, 0.06, MARBLE), (0, 0.04, 0)),
        hoop(radius + 0.02, 0.07, height + 0.02, MARBLE),
        place(drum(radius, 0.02, ENAMEL), (0, height, 0)),
        around(windows, UP),
        place(around(columns, UP), turn=(0, 180 / sides, 0)),
    )


def _hothouse_plants(radius: float) -> Solid:
    bushes = [
        place(plants.clump(0.26, foliage, 0.2), (x, 0.1, z))
        for (x, z), foliage in zip(
            outlines.circle(6) * 0.6, (flowers.FOLIAGE, ORANGE_TREE) * 3, strict=True
        )
    ]
    crown = place(flowers._crown(0.85), (0, 0.36, 0))
    return place(group(*bushes, crown, lamp_mark((0, 0.6, 0))), scale=radius)


def gallery(bays: int) -> Solid:
    """A long glasshouse that runs east and west."""
    half_length, height, depth = bays * 0.19, 0.85, 0.52
    parts = [
        place(box((half_length, height / 2, depth), DEEP_TEAL), (0, height / 2, 0)),
        place(box((half_length + 0.05, 0.04, depth + 0.06), MARBLE), (0, height, 0)),
        place(box((half_length, 0.01, depth - 0.04), ENAMEL, 0.005), (0, height + 0.04, 0)),
        place(glazing.vault(half_length, depth, bays), (0, height + 0.03, 0)),
        lamp_mark((0, 0.5, depth + 0.1)),
    ]
    for bay in range(bays):
        x = (bay + 0.5) * 0.38 - half_length
        foliage = ORANGE_TREE if bay % 3 == 1 else flowers.FOLIAGE
        parts += [
            place(glazing.window(0.11, 0.6, CANDLE, FANLIGHTS[bay % 4]), (x, 0.12, depth + 0.005)),
            place(column(height, 0.045), (x + 0.19, 0, depth + 0.02)),
            place(plants.clump(0.22, foliage, 0.18), (x, height + 0.14, 0.12 - bay % 2 * 0.2)),
        ]
    return group(*parts)


def turret() -> Solid:
    """A slender tower under an onion dome of stained glass."""
    return group(
        _rotunda(0.46, 1.35, 6, DEEP_TEAL),
        place(glazing.dome(ONION, 0.56, 12, (glazing.AQUA,), GOLD), (0, 1.42, 0)),
    )


def palm_house() -> Solid:
    """A great dome between two lesser ones."""
    parts = [place(glazing.rosette(0.24, 12), (0, 1.02, 0.98), (-15, 0, 0))]
    for x, z, radius, height, sides in (
        (0, 0, 0.92, 0.85, 12),
        (-1.15, 0.2, 0.52, 0.62, 8),
        (1.15, 0.2, 0.52, 0.62, 8),
    ):
        roof = group(glazing.dome(CUPOLA, radius, sides), _hothouse_plants(radius * 0.95))
        hall = group(_rotunda(radius, height, sides), place(roof, (0, height + 0.05, 0)))
        parts.append(place(hall, (x, 0, z)))
    return group(*parts, lamp_mark((0, 0.2, 1.1)))


def shard(radius: float, height: float, glass: Glass) -> Solid:
    """A pointed crystal of six sides."""
    profile = ((radius * 0.7, 0), (radius, height * 0.55), (0, height))
    return glazing.panes(glazing.turned(profile, 6), (glass[:2], glass, glass[1:]), GEM)


def _spire(is_lit: bool) -> Solid:
    """A shaft of stained glass, and over it a crown of crystals that holds the lens."""
    lancets = [
        place(
            glazing.window(0.13, 0.86, colour, CANDLE if is_lit else "#a8d0f8"),
            (0, 0.2, 0.575),
            (-5, 0, 0),
        )
        for colour in (FANLIGHTS if is_lit else ("#5080d0",) * 4) * 2
    ]
    lesser = [
        place(shard(0.19, length, DIAMOND), (side * 0.3, 1.35, 0), (0, 30, -side * lean))
        for side in (-1, 1)
        for length, lean in ((1.6, 19), (1.15, 42))
    ]
    return group(
        lathe([(0.58, 0), (0.47, 1.3)], MARBLE, 0),
        around(lancets, UP),
        hoop(0.64, 0.07, 0.03, GOLD),
        lathe([(0.48, 1.2), (0.55, 1.3), (0.68, 1.36), (0.5, 1.42), (0, 1.42)], GOLD),
        *lesser,
        place(shard(0.44, 2.1, SUNLIT if is_lit else DIAMOND), (0, 1.35, -0.05), (0, 30, 0)),
    )


def crystal_spire(is_lit: bool) -> Solid:
    porch = glazing.arch(0.4, 1.08)
    net = glazing.turned(((1.12, 0), (1.04, 0.28), (0.84, 0.5), (0.6, 0.6)), 16)
    roof = group(
        glazing.panes(net, (glazing.SAPPHIRE, glazing.RUBY, glazing.SAPPHIRE, glazing.AQUA), GEM),
        glazing.bars(net.swapaxes(0, 1)[:-1], 0.028, MARBLE),
        hoop(1.13, 0.055, 0.02, GOLD),
    )
    pinnacles = [place(glazing.finial(0.4), (1.18, 1.12, 0)) for _ in range(8)]
    return group(
        _rotunda(1.12, 1.05, 14),
        place(roof, (0, 1.1, 0)),
        place(around(pinnacles, UP), turn=(0, 22.5, 0)),
        place(_spire(is_lit), (0, 1.66, 0)),
        place(lens(0.5, is_lit), LENS),
        place(slab(porch, 0.16, 0.04, MARBLE), (0, 0, 1.12)),
        place(stroke(porch, 0.035, ENAMEL), (0, 0, 1.29)),
        place(fittings.gate_door(is_lit), (0, 0.04, 1.3), scale=1.65),
    )
