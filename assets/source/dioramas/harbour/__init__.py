"""Harbour: a maze of painted timber on a quay, among boats and islets."""

from functools import partial

from assets.source.dioramas.harbour import boats, creatures, islets, lighthouse, quay, sea
from assets.source.dioramas.kit.roles import Crowding, Diorama

DIORAMA = Diorama(
    ground=sea.water,
    floor=quay.deck,
    shores=(sea.shallows, sea.shallows, sea.shallows),
    bases=(
        quay.footing,
        partial(quay.footing, quay.hung_lifebuoy),
        quay.footing,
        partial(quay.footing, quay.fender),
        quay.footing,
        partial(quay.footing, quay.ladder),
        quay.footing,
    ),
    walls=(*[quay.breakwater] * 4, partial(quay.breakwater, is_lashed=True)),
    posts=(quay.bollard, quay.bollard),
    rims=(*[quay.rail] * 3, partial(quay.rail, is_lashed=True)),
    rim_posts=(quay.pile, quay.pile),
    corner=quay.lamp_pile,
    gate=lighthouse.lighthouse,
    bridge=quay.gangway,
    cheer=creatures.leaping_fish,
    large=(
        partial(boats.yacht, boats.NAVY, boats.JADE, heading=-14),
        islets.palm_islet,
        boats.tug,
        creatures.whale,
        partial(boats.yacht, boats.SCARLET, boats.SUNNY, heading=196),
        islets.cottage_islet,
        boats.trawler,
    ),
    medium=(
        boats.rowing_boat,
        islets.gull_rocks,
        boats.bell_buoy,
        creatures.turtle,
        boats.dinghy,
        islets.seal_rock,
        boats.raft,
    ),
    small=(sea.crests, creatures.swimming_gull, sea.ripple, islets.skerry, sea.shoal, sea.crests),
    crowding=Crowding(large=0.3, medium=0.3, small=0.45),
    shade="#6c9cd8",
)
