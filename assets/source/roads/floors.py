"""The tiles that are built: the hall's marble, the station's walkway, and high contrast's."""

from dataclasses import replace
from functools import partial

import numpy as np

from assets.source.blender.solids import Solid, ball, group, place
from assets.source.dioramas.hall import flowers, upholstery
from assets.source.dioramas.hall.materials import GILT, LILAC_MARBLE, PEACOCK
from assets.source.dioramas.kit.paints import UNLIT, light, paint, ramp
from assets.source.dioramas.pond.shapes import mixed
from assets.source.dioramas.space import finishes, outpost, station
from assets.source.emblems.forms import around, drum, oblong, rim
from assets.source.roads import parts
from assets.source.roads.bridge import bridge
from assets.source.roads.parts import KERB_END, Look
from assets.source.roads.plan import Kerb, Plan, X, Z, eased, noise

AMETHYST = ("#240858", "#4c149c", "#8034dc", "#b874f8")
PLUM = ("#1c0644", "#3c1080", "#6024b4", "#8444d8")
VELVET = ("#300830", "#580c50", "#881c74", "#b03890")
WHITE_MARBLE = ("#bca0c4", "#e8d8e4", "#fff6f4")
HULL = ("#141450", "#303c98", "#586cd0", "#94a8f4")
DECK = ("#080c34", "#182064", "#28348c", "#4050b4")
WALKWAY = ("#8090c8", "#c0ccf0", "#e4ecfc")
ARMOUR = ("#801c24", "#d04020", "#f87028", "#ffa850")
GLOW = ("#48e0ff",)
GILDING = ("#b86410", "#f8b830", "#ffe070")


def _marble(tile: Plan) -> Solid:

    veins = np.exp(-np.abs(noise(4, 1.6) + 0.12 * noise(14)) * 30)
    border = np.exp(-(((tile.across - 0.15) / 0.006) ** 2))
    shares = 0.9 - 0.17 * veins + 0.12 * noise(3) - 0.55 * border
    return parts.road(tile, ramp(shares, WHITE_MARBLE), shadow="#a888c0")


def _velvet(tile: Plan) -> Solid:
    swell = upholstery.quilting(X / 0.21, Z / 0.21)
    tuck = eased(parts.shore(tile), -0.02, 0.05)
    colours = ramp(0.1 + 0.75 * swell * tuck, VELVET)
    return parts.ground(tile, colours, 0.026 * swell * tuck - 0.012, upholstery.SHEEN)


def _newel() -> Solid:
    return group(
        drum(0.046, 0.046, LILAC_MARBLE),
        place(ball((0.028, 0.022, 0.024), GILT), (0, 0.046, 0)),
    )


def _balustrade(kerb: Kerb) -> Solid:
    return group(
        parts.rail(kerb, (0.036, 0.055), AMETHYST, tint=0.2, squareness=2.5),
        parts.at_each(kerb.points[[0, -1]], 0.01, _newel),
    )


def _hall(tile: Plan) -> Solid:
    return group(
        parts.block(PLUM),
        _velvet(tile),
        _marble(tile),
        *(parts.rail(kerb, (0.012, 0.018), GILDING) for kerb in tile.kerbs(0.204, KERB_END)),
        *map(_balustrade, tile.kerbs(0.242, 0.44)),
    )


def _deck(tile: Plan) -> Solid:
    """Riveted plates."""
    pitch = 0.21
    east, south = (np.abs((along + pitch / 2) % pitch - pitch / 2) for along in (X, Z))
    plates = eased(np.minimum(east, south), 0.001, 0.012)
    rivets = eased(np.hypot(east - 0.032, south - 0.032), 0.012, 0.004)
    shade = eased(parts.shore(tile), -0.02, 0.07)
    shares = 0.1 + plates * (0.25 + 0.3 * shade) + 0.25 * rivets + 0.1 * noise(3)
    return parts.ground(tile, ramp(shares, DECK), 0.008 * (plates + rivets - 1))


def _walkway(tile: Plan) -> Solid:
    along, _aside = tile.lanes
    from_seam = np.abs(np.abs(along) - 3 / 14)
    panels = eased(from_seam, 0, 0.011)
    colours = ramp(0.4 + 0.5 * panels + 0.06 * noise(3), WALKWAY)
    lit = mixed(colours, ramp(panels, GLOW), 0.8 * eased(tile.across, 0.12, 0.2) ** 2)
    return parts.road(tile, lit, 0.005 * (panels - 1), "#80a8dc")


def _bulkhead(kerb: Kerb) -> Solid:
    girth = 0.6 + 0.4 * parts.rounded_off(kerb.from_joint(0.31), 0.02)
    return parts.rail(kerb, (0.036, 0.05), ARMOUR, girth, squareness=3.5)


def _space(tile: Plan) -> Solid:
    strips = [
        parts.rail(kerb, (0.011, 0.02), GLOW, material=replace(UNLIT, glow=0.9))
        for kerb in tile.kerbs(0.197, KERB_END)
    ]
    return group(
        parts.block(HULL),
        _deck(tile),
        _walkway(tile),
        *strips,
        *map(_bulkhead, tile.kerbs(0.242, KERB_END)),
    )


def _vent() -> Solid:
    return group(ball((0.19, 0.04, 0.13), finishes.STEEL, 5), place(station.vent(), (0, 0.036, 0)))


def _hatch() -> Solid:
    """A round lid, bolted down, with a grille in it."""
    bolts = [place(ball(0.015, finishes.SHELL), (0.168, 0.02, 0)) for _bolt in range(8)]
    return group(
        drum(0.2, 0.022, paint(HULL[2], 0.4)),
        drum(0.138, 0.028, finishes.NAVY),
        around(bolts, (0, 1, 0)),
        *(
            place(ball((length, 0.012, 0.016), finishes.TEAL, 4), (0, 0.028, z))
            for z, length in ((-0.06, 0.085), (0, 0.11), (0.06, 0.085))
        ),
    )


def _contrast(tile: Plan) -> Solid:
    black, white = (ramp(np.zeros_like(X), [colour]) for colour in ("#000000", "#ffffff"))
    edge = rim(oblong(0.466, 0.466, 0.1), 0.011, light("#ffffff"))
    return group(
        parts.block(("#484848", "#303030", "#000000", "#000000"), material=UNLIT),
        place(edge, (0, -0.022, 0), (90, 0, 0)),
        parts.ground(tile, black),
        parts.road(tile, white, shadow="#ffffff"),
        *(
            parts.rail(kerb, (0.036, 0.02), ["#000000"], material=UNLIT, squareness=4)
            for kerb in tile.kerbs(0.236, 0.5)
        ),
    )


HALL = Look(
    _hall,
    partial(bridge, "#f8ecec", PEACOCK, GILT),
    well="#28104c",
    large=(
        (partial(flowers.planter, flowers.LILAC_ROSE), 0.62),
        (flowers.topiary, 0.62),
        (flowers.fern, 0.66),
    ),
)
SPACE = Look(
    _space,
    partial(bridge, "#e4ecfc", finishes.TEAL, finishes.SHELL),
    well="#1c144c",
    large=((outpost.solar_panel, 0.64), (_hatch, 0.27), (outpost.tanks, 0.66)),
    small=((_vent, 0.23),),
)
CONTRAST = Look(
    _contrast,
    partial(bridge, "#ffffff", paint("#101010"), light("#ffffff")),
    well="#303030",
)
