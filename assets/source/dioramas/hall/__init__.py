"""Glass hall: a maze of stained glass on a raised dance floor, in a palace ballroom."""

from functools import partial

from assets.source.dioramas.hall import floors, flowers, furniture, glass, instruments, walls
from assets.source.dioramas.kit.roles import Crowding, Diorama

DIORAMA = Diorama(
    ground=floors.chequers,
    floor=floors.parquet,
    shores=(floors.dais_shadow,),
    bases=(floors.dais,),
    walls=(
        partial(walls.glass_wall, walls.AMETHYST, walls.ORCHID),
        partial(walls.glass_wall, walls.IRIS, walls.AMETHYST),
        partial(walls.glass_wall, walls.ORCHID, walls.IRIS),
    ),
    posts=(partial(walls.glass_post, walls.AMETHYST), partial(walls.glass_post, walls.ORCHID)),
    rims=(walls.outer_wall,),
    rim_posts=(walls.pier,),
    corner=walls.lamp_pier,
    gate=glass.pavilion,
    bridge=walls.carpeted_bridge,
    cheer=flowers.thrown_rose,
    large=(instruments.piano, flowers.palm, flowers.fountain, furniture.sofa),
    medium=(
        partial(flowers.planter, flowers.RED_ROSE),
        furniture.pouffe,
        partial(flowers.planter, flowers.CREAM_ROSE),
        flowers.fern,
        furniture.bench,
        flowers.topiary,
        partial(flowers.planter, flowers.LILAC_ROSE),
    ),
    small=(flowers.petals,),
    crowding=Crowding(large=0.34, medium=0.15, small=0.08),
    shade="#c484b4",
)
