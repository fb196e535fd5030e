"""Where the harbour's land, trails and sprites lie."""

from assets.source.dioramas.harbour import boats, creatures
from assets.source.islands.harbour import amusements, lighthouse, ships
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
from assets.source.islands.kit.view import oval

SAND = ("#d8ac70", "#f0cc8c", "#f8dca0", "#fce8b8")
LAWN = ("#2c8c40", "#48a43c", "#68b83c", "#90d048")
DOWNS = ("#54a438", "#78b83c", "#98cc44", "#b8dc54")
SANDSTONE = Cliff(("#403060", "#80506c", "#b87858", "#dca070", "#ecc08c"), 0.55, 0.75)
QUAY_WALL = Cliff(("#485078", "#8c88a4", "#c0b4b8", "#f4e4cc"), 0.42, 0.2, is_masonry=True)
QUAY, TOWN, CRAG = 0.62, 1.35, 2.1

# fmt: off
TERRACES = (
    Terrace(
        [(120, 860), (95, 1010), (190, 1150), (350, 1250), (560, 1285), (760, 1250), (815, 1170),
         (745, 1080), (715, 960), (640, 830), (380, 780)],
        0.2, SAND, slope=0.55, is_grassy=False,
    ),
    Terrace(
        [(1270, 1190), (1330, 1290), (1520, 1325), (1720, 1290), (1900, 1220), (1860, 1120),
         (1680, 1130), (1520, 1150), (1370, 1110)],
        0.2, SAND, slope=0.5, is_grassy=False,
    ),
    Terrace(
        [(110, 640), (130, 760), (260, 830), (420, 835), (560, 815), (690, 800), (730, 680),
         (900, 560), (1200, 520), (1200, 400), (600, 380), (250, 420), (140, 520)],
        QUAY, LAWN, SANDSTONE,
    ),
    Terrace(
        [(650, 700), (660, 790), (720, 800), (765, 715), (830, 655), (960, 645), (1050, 675),
         (1075, 770), (1130, 850), (1260, 860), (1400, 835), (1475, 760), (1520, 660), (1580, 590),
         (1500, 450), (1100, 430), (680, 480)],
        QUAY, LAWN, QUAY_WALL,
    ),
    Terrace(
        [(1190, 1005), (1215, 1050), (1275, 1066), (1335, 1045), (1355, 995), (1330, 945),
         (1270, 930), (1210, 950)],
        QUAY, SAND, QUAY_WALL, is_grassy=False,
    ),
    Terrace(
        [(200, 370), (230, 460), (370, 480), (520, 445), (680, 440), (860, 405), (1040, 430),
         (1200, 445), (1350, 470), (1480, 545), (1610, 545), (1660, 450), (1630, 330), (1520, 235),
         (1330, 190), (1120, 175), (900, 160), (680, 180), (480, 205), (290, 260)],
        TOWN, DOWNS, SANDSTONE,
    ),
    Terrace(
        [(1700, 1090), (1760, 1160), (1920, 1150), (2090, 1110), (2240, 1010), (2290, 870),
         (2240, 740), (1950, 760), (1780, 850), (1735, 970)],
        QUAY, LAWN, SANDSTONE,
    ),
    Terrace(
        [(1715, 750), (1770, 815), (1900, 825), (2030, 850), (2170, 840), (2265, 750), (2280, 600),
         (2150, 520), (1900, 560), (1770, 660)],
        TOWN, LAWN, SANDSTONE,
    ),
    Terrace(
        [(1810, 530), (1835, 620), (1930, 665), (2050, 650), (2170, 600), (2225, 490), (2170, 385),
         (2020, 345), (1880, 370), (1820, 440)],
        CRAG, DOWNS, SANDSTONE,
    ),
    Terrace(oval(1735, 205, 42), 0.8, DOWNS, SANDSTONE),
)
TRAILS = {
    "slide": (
        (275, 860), Stop(290, 715), Stop(440, 600), (640, 565), Stop(900, 555), (1150, 575),
        Stop(1370, 610), Stop(1570, 470), (1740, 500),
    ),
    "match": (
        Stop(550, 930), Stop(660, 742), (640, 565), Stop(665, 365), Stop(875, 305),
        Stop(1090, 360), (1150, 575), Stop(1175, 775), (1272, 995), Stop(1370, 1195),
        Stop(1590, 1218), (1720, 1180), (1785, 1075), Stop(1835, 918), Stop(1790, 742),
    ),
    "maze": (
        (345, 1080), Stop(450, 1175), Stop(710, 1180), Stop(1000, 1095), (1272, 995),
        Stop(1530, 1000), (1785, 1075), (1940, 1080), Stop(2095, 1000), (2150, 840), (2090, 700),
    ),
}
# fmt: on

ISLAND = Island(
    terraces=TERRACES,
    start=(350, 975),
    relay=(1945, 595),
    trails=TRAILS,
    beacon=Beacon(lighthouse.lighthouse, (1950, 478), lighthouse.LENS, 1.02),
    resident=(185, 1035),
    boss=(1600, 880),
    things=(
        Piece(amusements.sandcastle, (585, 1100), 0.9),
        Piece(amusements.fish_stall, (1350, 795), 0.95),
        Piece(boats.tug, (1075, 1275), 1.05, "bob"),
        Piece(creatures.whale, (2165, 1262), 1.15, "bob"),
        Piece(amusements.big_wheel, (400, 410)),
    ),
    wish=Piece(ships.tall_ship, (905, 960), 1, "bob"),
    life=(
        Piece(ships.flying_gull, (2300, 290), 1, "drift", True, [(130, 300), (900, 1300)]),
        Piece(boats.dinghy, (100, 1270), 1.3, "bob"),
        Piece(boats.bell_buoy, (2335, 1150), 1.1, "sway"),
    ),
    paving=Paving(("#d0b884", "#ecdcb0", "#f8ecc8")),
    sea=Sea(("#0c54a4", "#0c78bc", "#10a4cc", "#28ccd8", "#78ecdc")),
)
