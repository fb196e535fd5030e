"""Balloon hills: a maze of turf banks on a plateau, above a farm's spring meadows."""

from functools import partial

from assets.source.dioramas.hills import balloons, banks, farm, flowers, garden, land, mill
from assets.source.dioramas.kit import plants
from assets.source.dioramas.kit.roles import Crowding, Diorama

DIORAMA = Diorama(
    ground=land.meadow,
    floor=land.sandy_path,
    shores=(land.cliff_shadow,),
    bases=(land.cliff,) * 3,
    walls=(*[banks.bank] * 5, partial(banks.bank, 2)),
    posts=(*[banks.knoll] * 19, *[banks.daisy_knoll] * 2, banks.water_butt, banks.birdhouse),
    rims=(garden.wall,) * 4,
    rim_posts=(garden.pier,) * 2,
    corner=garden.lamp_pier,
    gate=mill.windmill,
    bridge=garden.painted_bridge,
    cheer=balloons.toy_balloon,
    large=(
        partial(balloons.flying, balloons.RED_STRIPES),
        flowers.blossom_tree,
        farm.cottage,
        flowers.tulip_field,
        partial(balloons.flying, balloons.TEAL_STRIPES),
        flowers.apple_tree,
        flowers.blossom_tree,
        partial(plants.tree, flowers.SPRING, 0.17),
    ),
    medium=(farm.ewe_and_lamb, flowers.may_bush, farm.haystack, farm.ewe, flowers.may_bush),
    small=(
        partial(flowers.drift, flowers.DAISY),
        partial(plants.tuft, 0.2, flowers.STEM, 9),
        partial(flowers.drift, flowers.POPPY),
        partial(flowers.drift, flowers.DAISY),
        partial(flowers.drift, flowers.CORNFLOWER),
    ),
    crowding=Crowding(large=0.42, medium=0.5, small=0.6),
    shade="#a8c0b0",
)
