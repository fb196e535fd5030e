"""Woodland: a hedge maze in a clearing, among autumn trees."""

from functools import partial

from assets.source.dioramas.kit import plants
from assets.source.dioramas.kit.roles import Crowding, Diorama
from assets.source.dioramas.woodland import forest, garden

DIORAMA = Diorama(
    ground=garden.turf,
    floor=garden.paving,
    shores=(garden.verge,),
    bases=(),
    walls=(
        garden.hedge,
        garden.hedge,
        garden.hedge,
        garden.hedge,
        partial(garden.hedge, forest.WHITE_PETAL),
        partial(garden.hedge, forest.LILAC_PETAL),
    ),
    posts=(
        garden.knot,
        garden.topiary,
        garden.knot,
        garden.stump,
        garden.knot,
        partial(garden.pillar, is_mossy=True),
        garden.knot,
    ),
    rims=(
        garden.wall,
        partial(garden.wall, growth=garden.moss),
        partial(garden.wall, growth=garden.ivy),
    ),
    rim_posts=(garden.pillar, partial(garden.pillar, is_mossy=True)),
    corner=garden.lamp_pillar,
    gate=garden.toadstool_house,
    bridge=garden.log_bridge,
    cheer=forest.dancing_toadstool,
    large=(
        partial(plants.tree, forest.AMBER),
        forest.fir,
        partial(plants.tree, forest.RUBY),
        partial(plants.tree, forest.DEEP),
        partial(plants.tree, forest.LIME),
        forest.fir,
        forest.pool,
    ),
    medium=(
        partial(plants.bush, forest.DEEP),
        forest.toadstools,
        forest.flowering_bush,
        forest.boulders,
        forest.fern,
        partial(plants.bush, forest.AMBER),
        forest.fallen_log,
    ),
    small=(forest.grass, forest.daisies, forest.fallen_leaves, forest.grass, forest.bluebells),
    crowding=Crowding(large=1, medium=0.9, small=0.6),
    shade="#8c88c0",
)
