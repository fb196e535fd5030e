"""Where the palace's terraces, trails and sprites lie."""

from collections.abc import Sequence
from functools import partial

from assets.source.islands.hall import garden, palace, prizes
from assets.source.islands.kit.island import (
    Beacon,
    Island,
    Paving,
    Piece,
    Sea,
    Stop,
    Terrace,
)
from assets.source.islands.kit.view import WIDTH, Pixel

LAWN = ("#248848", "#3ca044", "#60b844", "#88cc48")
UPPER_LAWN = ("#50a83c", "#70b83c", "#8cc844", "#a8d450")
STONE = ("#e8d4bc", "#f0e0c8", "#f8ecd8")
GARDEN, PARTERRE, COURT = 0.62, 1.3, 1.98


def mirrored(points: Sequence[Pixel]) -> list[Pixel]:
    """The same points on the other side of the palace's axis."""
    return [(WIDTH - x, y) for x, y in points]


def _whole(west: Sequence[Pixel]) -> list[Pixel]:
    """An outline from its western half, which starts and ends on the axis."""
    return [*west, *mirrored(west[-2:0:-1])]


# fmt: off
COURT_EDGE = _whole(
    [(1200, 765), (1060, 765), (940, 765), (875, 715), (855, 620), (875, 530), (850, 450),
     (880, 375), (1020, 345), (1200, 335)]
)
WEST_SHORE = (
    (1200, 958), (1080, 968), (985, 1005), (945, 1070), (985, 1130), (1055, 1170), (1078, 1235),
    (1015, 1285), (915, 1270), (850, 1195), (790, 1185), (745, 1250), (640, 1285), (520, 1268),
)
"""From the head of the lagoon. The east shore is the same as far as this runs."""
TERRACES = (
    Terrace(
        [*WEST_SHORE, (380, 1280), (220, 1265), (115, 1190), (115, 1080), (175, 1000), (175, 880),
         (230, 760), (600, 600), (1800, 600), (2170, 740), (2270, 830), (2290, 940), (2215, 1030),
         (2140, 1130), (2030, 1220), *mirrored(WEST_SHORE[:0:-1])],
        GARDEN, LAWN, slope=0.06,
    ),
    Terrace(
        _whole(
            [(1200, 790), (1050, 790), (900, 780), (780, 790), (660, 775), (540, 735), (420, 750),
             (300, 790), (205, 750), (190, 660), (105, 570), (100, 440), (220, 345), (400, 335),
             (500, 265), (660, 235), (800, 275), (920, 345), (1050, 420), (1200, 430)]
        ),
        PARTERRE, UPPER_LAWN, slope=0.06,
    ),
    Terrace(COURT_EDGE, COURT, STONE, slope=0.06, is_grassy=False),
)
TRAILS = {
    "slide": (
        Stop(490, 1020), Stop(530, 855), (520, 660), Stop(545, 470), Stop(730, 400),
        (812, 488), Stop(950, 595),
    ),
    "match": (
        Stop(275, 940), Stop(300, 705), (520, 660), Stop(735, 710), Stop(800, 890), (860, 1060),
        Stop(990, 1215), (1200, 1268), Stop(1410, 1215), (1540, 1060), Stop(1760, 930),
        (1880, 670), Stop(1855, 470), Stop(1670, 400), (1590, 485), Stop(1460, 585),
    ),
    "maze": (
        (480, 1205), Stop(650, 1195), (860, 1060), Stop(985, 935), (1200, 908), (1415, 935),
        (1540, 1060), Stop(1750, 1195), (1980, 1150), Stop(2120, 970), (2095, 730), (1880, 670),
        Stop(1650, 715), (1480, 712), (1350, 722),
    ),
}
# fmt: on
FOUNTAIN = (1200, 1140)

ISLAND = Island(
    terraces=TERRACES,
    start=(350, 1150),
    relay=(1200, 672),
    trails=TRAILS,
    beacon=Beacon(palace.crystal_spire, (1200, 556), palace.LENS, 0.97),
    resident=(205, 1190),
    boss=(1706, 648),
    things=(
        Piece(prizes.rose_arch, (640, 1090)),
        Piece(prizes.harp, (690, 610), 0.92),
        Piece(prizes.swan_boat, (2265, 1255), 0.92, "bob"),
        Piece(prizes.aviary, (1930, 1075)),
        Piece(prizes.carousel, (2125, 520)),
    ),
    wish=Piece(prizes.rainbow_fountain, FOUNTAIN, 0.94),
    life=(
        Piece(garden.swimming_swan, (1770, 1400), 1.1, "drift", again=[(640, 120)]),
        Piece(partial(garden.butterfly, "#ff7828"), (745, 1010), 1, "bob", True),
        Piece(partial(garden.butterfly, "#28a0f8"), (1790, 790), 1, "bob", True),
    ),
    paving=Paving(bridges=("#9890b0", "#dcccc4", "#fcf8f0")),
    sea=Sea(("#08688c", "#088ca4", "#10b0b8", "#30ccc0", "#80ecd4"), surf=0.25),
    dusk_tint="#b4bcf4",
)
