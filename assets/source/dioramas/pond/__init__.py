"""Koi pond: a bamboo maze on raked sand, on an island among lotuses and cherry trees."""

from functools import partial

from assets.source.dioramas.kit.roles import Crowding, Diorama
from assets.source.dioramas.pond import bamboo, creatures, garden, islets, lilies, water
from assets.source.dioramas.pond.water import offshore

DIORAMA = Diorama(
    ground=water.surface,
    floor=garden.raked_sand,
    shores=(water.shallows,) * 3,
    bases=(water.bank,) * 7,
    walls=(*[bamboo.fence] * 5, bamboo.sprouting_fence),
    posts=(*[bamboo.post] * 11, bamboo.sprouting_post, bamboo.mossy_rock),
    rims=(garden.outer_wall,) * 3,
    rim_posts=(garden.pier,),
    corner=garden.corner_lantern,
    gate=garden.pagoda,
    bridge=garden.bridge,
    cheer=lilies.cherry_blossom,
    large=(
        islets.cherry,
        lilies.lotus_bed,
        islets.maple,
        offshore(creatures.circling_koi),
        islets.cherry,
        islets.lantern_islet,
        islets.cloud_pine,
    ),
    medium=(
        offshore(partial(creatures.koi, creatures.KOHAKU, 25)),
        partial(lilies.lily, lilies.ROSE),
        lilies.irises,
        offshore(partial(creatures.koi, creatures.ORENJI, 200)),
        islets.stone_lantern,
        partial(lilies.lily, lilies.IVORY),
        offshore(partial(creatures.koi, creatures.SANKE, 140)),
        offshore(creatures.turtle),
    ),
    small=(lilies.young_pads, lilies.fallen_petals, lilies.reeds, lilies.young_pads),
    crowding=Crowding(large=0.36, medium=0.6, small=0.9),
    shade="#9c9cdc",
)
