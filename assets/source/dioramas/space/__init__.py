"""Outer space: a station on a violet moon, among craters, crystals and domes."""

from functools import partial

from assets.source.blender.solids import group, place
from assets.source.dioramas.kit.roles import Crowding, Diorama, Model
from assets.source.dioramas.space import craft, moon, outpost, station


def _scaled(model: Model, scale: float) -> Model:
    return lambda: place(group(model()), scale=scale)


DIORAMA = Diorama(
    ground=moon.dust,
    floor=station.deck,
    shores=(moon.bank_shadow,),
    bases=(moon.bank, moon.bank, moon.bank),
    walls=(
        partial(station.bulkhead, station.hatch, station.hatch),
        partial(station.bulkhead, station.hatch, station.vent),
        partial(station.bulkhead, station.hatch, station.hatch),
    ),
    posts=(station.hub,),
    rims=(station.outer_wall,),
    rim_posts=(station.pier,),
    corner=station.beacon_pier,
    gate=craft.rocket,
    bridge=station.gangway,
    cheer=craft.ringed_planet,
    large=(
        _scaled(outpost.garden_dome, 0.62),
        partial(moon.crystals, 1.1, 6),
        partial(moon.crater, 0.5),
        _scaled(outpost.radar, 0.52),
        _scaled(moon.boulders, 1.35),
        _scaled(moon.grove, 0.72),
        _scaled(moon.spring, 0.75),
        _scaled(outpost.habitat, 0.62),
        _scaled(craft.rover, 0.8),
    ),
    medium=(
        _scaled(moon.boulders, 0.8),
        _scaled(outpost.solar_panel, 0.75),
        partial(moon.crater, 0.32),
        partial(moon.tube_coral, 0.8),
        _scaled(moon.boulders, 0.65),
        partial(moon.crystals, 0.65, 4),
        _scaled(outpost.tanks, 0.75),
        partial(moon.crater, 0.24),
    ),
    small=(moon.pebbles, partial(moon.crystals, 0.36, 3), moon.pebbles),
    crowding=Crowding(large=0.2, medium=0.16, small=0.24),
    shade="#9484c4",
)
