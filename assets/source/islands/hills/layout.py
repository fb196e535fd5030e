"""Where the hills' land, trails and sprites lie."""

from functools import partial

from assets.source.dioramas.hills.balloons import RED_STRIPES, TEAL_STRIPES
from assets.source.islands.hills import aircraft, fete, sky, windmill
from assets.source.islands.kit.island import (
    Beacon,
    Cliff,
    Island,
    Paving,
    Piece,
    Stop,
    Terrace,
)

MEADOW = ("#389c44", "#58b440", "#80cc40", "#a4dc4c")
DOWNS = ("#58ac3c", "#80c440", "#a4d848", "#c4e45c")
OCHRE = Cliff(("#483468", "#885468", "#c07c54", "#e4a868", "#f4cc90"), 0.55, 0.7)
LOW, MIDDLE, HIGH = 2, 2.65, 3.3

# fmt: off
ISLES = (
    Terrace(
        [(1850, 860), (1865, 960), (1915, 1040), (1850, 1120), (1830, 1215), (1910, 1275),
         (2040, 1250), (2150, 1205), (2270, 1195), (2325, 1090), (2285, 960), (2250, 850),
         (2300, 720), (2310, 570), (2250, 420), (2100, 320), (1880, 300), (1720, 345), (1675, 460),
         (1760, 555), (1860, 610), (1885, 740)],
        LOW, MEADOW,
    ),
    Terrace(
        [(945, 490), (985, 580), (1035, 650), (1035, 750), (1110, 830), (1135, 930), (1085, 1040),
         (1040, 1150), (1075, 1250), (1200, 1275), (1330, 1280), (1450, 1255), (1600, 1250),
         (1690, 1180), (1655, 1070), (1630, 980), (1660, 880), (1680, 790), (1715, 700),
         (1660, 610), (1600, 520), (1590, 380), (1440, 285), (1220, 280), (1090, 335), (985, 385)],
        LOW, MEADOW,
    ),
    Terrace(
        [(115, 600), (125, 740), (90, 880), (120, 1020), (230, 1130), (400, 1185), (520, 1235),
         (660, 1245), (770, 1180), (880, 1135), (910, 1040), (845, 950), (810, 850), (775, 750),
         (825, 620), (830, 470), (650, 365), (380, 350), (180, 440)],
        LOW, MEADOW,
    ),
)
RISES = (
    Terrace(
        [(1710, 410), (1770, 485), (1890, 490), (2000, 520), (2130, 530), (2225, 470),
         (2180, 365), (2040, 290), (1860, 280), (1750, 325)],
        MIDDLE, DOWNS, OCHRE,
    ),
    Terrace(
        [(1145, 450), (1195, 540), (1350, 550), (1490, 545), (1555, 470), (1540, 345), (1410, 270),
         (1230, 270), (1150, 340)],
        MIDDLE, DOWNS, OCHRE,
    ),
    Terrace(
        [(160, 580), (175, 700), (280, 780), (430, 785), (560, 810), (680, 780), (735, 670),
         (795, 550), (785, 430), (620, 350), (380, 340), (220, 425)],
        MIDDLE, DOWNS, OCHRE,
    ),
    Terrace(
        [(240, 480), (270, 590), (380, 650), (490, 650), (575, 590), (625, 490), (590, 380),
         (450, 335), (300, 370)],
        HIGH, DOWNS, OCHRE,
    ),
)
TRAILS = {
    "slide": (
        Stop(1940, 895), (1800, 765), (1625, 695), (1535, 605), Stop(1465, 475), (1355, 440),
        Stop(1245, 475), (1185, 575), (1130, 670), (1020, 800), (945, 965), (820, 1065),
        Stop(610, 1160), (420, 1090), Stop(305, 925), (310, 750),
    ),
    "match": (
        Stop(2130, 895), (2160, 785), Stop(2130, 670), Stop(2095, 460), Stop(1930, 365),
        Stop(1775, 425), (1705, 560), (1625, 695), Stop(1560, 880), (1450, 1050), Stop(1325, 1200),
        Stop(1130, 1195), (960, 1165), (820, 1065), Stop(715, 905), Stop(610, 735),
    ),
    "maze": (
        Stop(1915, 1200), (1765, 1205), Stop(1610, 1165), (1450, 1050), (1350, 1000),
        Stop(1245, 905), (1205, 770), (1130, 670), Stop(1030, 505), (880, 465), Stop(720, 495),
        (590, 560),
    ),
}
# fmt: on

ISLAND = Island(
    terraces=(*ISLES, *RISES),
    start=(2075, 1085),
    relay=(440, 585),
    trails=TRAILS,
    beacon=Beacon(windmill.windmill, (440, 494), windmill.LENS, 1),
    resident=(2220, 1160),
    boss=(800, 780),
    things=(
        Piece(fete.scarecrow, (186, 1068), 0.92, "sway"),
        Piece(fete.flower_cart, (1195, 1105), 0.92),
        Piece(fete.kites, (1065, 410), 1, "sway"),
        Piece(fete.maypole, (520, 1030)),
        Piece(aircraft.airship, (812, 335), 1, "bob", True),
    ),
    wish=Piece(aircraft.great_balloon, (1382, 842), 1.04, "sway"),
    life=(
        Piece(partial(aircraft.balloon, RED_STRIPES), (1762, 1075), 0.8, "bob", True),
        Piece(partial(aircraft.balloon, TEAL_STRIPES), (100, 1320), 0.8, "bob", True),
        Piece(aircraft.swallow, (1640, 270), 1, "drift", True, [(120, 260)]),
        Piece(sky.cloud, (2290, 290), 0.55, "drift", True),
    ),
    paving=Paving(),
    dusk_tint="#bcb8f4",
)
