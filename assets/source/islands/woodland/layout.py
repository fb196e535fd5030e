"""Where the woodland's land, trails and sprites lie."""

from assets.source.islands.kit.island import (
    Beacon,
    Cliff,
    Island,
    Paving,
    Piece,
    Sea,
    Stop,
    Terrace,
)
from assets.source.islands.woodland import creatures, fair, hollow_tree, picnic

MOSS = ("#287c3c", "#449838", "#6cb034", "#98c83c")
GLADE = ("#48943c", "#74ac34", "#a0c038", "#c8d448")
GRANITE = Cliff(("#302858", "#604c74", "#94788c", "#c0a49c", "#e0c8b0"), 0.6, 0.7)
BANK, SHELF, KNOLL = 0.55, 1.25, 1.95

# fmt: off
TERRACES = (
    Terrace(
        [(150, 640), (120, 800), (170, 950), (190, 1100), (330, 1220), (540, 1250), (720, 1245),
         (880, 1290), (1060, 1275), (1140, 1190), (1110, 1080), (1135, 950), (1085, 850),
         (1075, 720), (1070, 560), (900, 430), (400, 430)],
        BANK, MOSS, GRANITE,
    ),
    Terrace(
        [(110, 420), (150, 520), (290, 530), (420, 545), (490, 635), (610, 625), (670, 530),
         (790, 510), (880, 590), (1000, 590), (1060, 480), (1080, 330), (980, 210), (760, 160),
         (480, 160), (250, 210), (140, 300)],
        SHELF, GLADE, GRANITE,
    ),
    Terrace(
        [(1310, 900), (1300, 1020), (1290, 1130), (1370, 1240), (1520, 1290), (1620, 1250),
         (1625, 1150), (1565, 1060), (1590, 960), (1700, 900), (1840, 930), (1890, 1020),
         (1835, 1120), (1820, 1230), (1940, 1275), (2130, 1210), (2260, 1080), (2290, 900),
         (2200, 720), (1700, 650), (1360, 720)],
        BANK, MOSS, GRANITE,
    ),
    Terrace(
        [(1225, 560), (1215, 720), (1280, 810), (1380, 860), (1420, 950), (1530, 960),
         (1600, 880), (1720, 850), (1860, 850), (1980, 800), (2110, 745), (2250, 690),
         (2300, 540), (2230, 380), (2040, 300), (1800, 310), (1450, 340), (1270, 420)],
        SHELF, GLADE, GRANITE,
    ),
    Terrace(
        [(1320, 500), (1345, 600), (1425, 645), (1455, 730), (1540, 755), (1625, 725),
         (1660, 640), (1735, 580), (1740, 460), (1640, 385), (1450, 385)],
        KNOLL, GLADE, GRANITE,
    ),
)
TRAILS = {
    "slide": (
        Stop(540, 565), (520, 680), (460, 790), Stop(365, 975), Stop(480, 1160), (630, 1150),
        (725, 1040), Stop(825, 885), (990, 775), (1140, 745), Stop(1300, 730),
    ),
    "match": (
        Stop(585, 365), Stop(790, 385), Stop(945, 520), (990, 775), Stop(1045, 960), (1200, 1020),
        (1375, 1085), Stop(1530, 1205), (1720, 1225), Stop(1915, 1190), Stop(2095, 1070),
        Stop(2128, 875), Stop(2010, 705), Stop(1790, 725),
    ),
    "maze": (
        (290, 520), Stop(280, 680), (460, 790), Stop(630, 875), (725, 1040), Stop(845, 1195),
        Stop(1050, 1210), (1230, 1195), (1375, 1085), Stop(1475, 895),
    ),
}
# fmt: on

ISLAND = Island(
    terraces=TERRACES,
    start=(375, 420),
    relay=(1540, 690),
    trails=TRAILS,
    beacon=Beacon(hollow_tree.hollow_tree, (1535, 585), hollow_tree.LENS, 0.94),
    resident=(220, 450),
    boss=(1890, 625),
    things=(
        Piece(fair.campfire, (915, 1075)),
        Piece(fair.acorn_stall, (540, 1062), 0.9),
        Piece(fair.leaf_boat, (1195, 925), 1, "bob"),
        Piece(fair.owl_house, (1975, 1010), 0.95),
        Piece(fair.carousel, (2100, 540), 0.98),
    ),
    wish=Piece(picnic.picnic, (765, 718), 1.1),
    life=(
        Piece(creatures.butterfly, (1145, 420), 1, "drift", True, [(1180, 1300), (215, 590)]),
        Piece(creatures.ducks, (1725, 1105), 1, "bob"),
    ),
    paving=Paving(),
    sea=Sea(("#0c5c8c", "#0c7ca8", "#109cc0", "#20bcd4", "#60dce0"), surf=0.3),
    dusk_tint="#c0bcf4",
)
