"""The tricks, which are the same in every world: keys and doors, wind, ice and portals."""

from collections.abc import Iterator
from functools import partial

from assets.source.blender.solids import Solid, place
from assets.source.dioramas.kit import fittings, stage
from assets.source.dioramas.kit.paints import BRASS, paint
from assets.source.dioramas.kit.roles import Model, Shoot
from assets.source.dioramas.tricks import doors, ice, locks, portals, wind
from assets.source.dioramas.tricks.layers import ICON_SIDE


def _icon(model: Model) -> Shoot:
    return partial(stage.shoot_icon, model, ICON_SIDE)


def _bridge() -> Solid:
    """A wooden bridge, seen more from the side than in a maze."""
    planks = [paint("#f0a850"), paint("#e09440")]
    bridge = fittings.arched_bridge(planks, paint("#d0601c"), BRASS)
    return place(bridge, turn=(-18, -24, 0), scale=(0.72, 1.2, 1))


def _sprites() -> Iterator[tuple[str, Shoot]]:
    for number in locks.SHAPES:
        yield f"key-{number}", partial(locks.shoot_key, number)
        yield f"lock-{number}", _icon(partial(locks.lock, number))
        yield f"door-across-{number}", partial(doors.shoot_door, number, is_across=True)
        yield f"door-down-{number}", partial(doors.shoot_door, number, is_across=False)
    for direction in wind.HEADINGS:
        yield f"wind-{direction}", partial(wind.shoot_wind, direction)
        yield f"gust-{direction}", partial(wind.shoot_gust, direction)
    for number in portals.SIGNS:
        yield f"portal-{number}", partial(portals.shoot_portal, number)
        yield f"icon-portal-{number}", partial(portals.shoot_icon, number)
    yield "ice-clear", ice.clear_sheet
    yield "ice-dark", ice.dark_sheet
    yield "icon-bridge", _icon(_bridge)
    yield "icon-wind", _icon(wind.emblem)
    yield "icon-ice", _icon(ice.emblem)


SPRITES = dict(_sprites())
"""The function that renders each sprite, by the sprite's name."""
