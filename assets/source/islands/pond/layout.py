"""Where the pond's land, trails and sprites lie."""

from functools import partial

from assets.source.dioramas.pond import creatures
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
from assets.source.islands.pond import festival, lotus, temple

MOSS = ("#2c8844", "#48a040", "#6cb840", "#98d04c")
SUNNY_MOSS = ("#58a03c", "#7cb840", "#a0cc48", "#c4dc5c")
GRANITE = ("#243860", "#4c5c84", "#8488a4", "#b4b0b8", "#dcd4c4")
CRAGS = Cliff(GRANITE, 0.56, 0.75)
BANK = Cliff(GRANITE[1:], 0.4, 0.7)
LOW, LEDGE, SUMMIT = 0.45, 1.15, 1.9
POOL = (1265, 635)
"""Where the giant lotus floats."""

# fmt: off
TERRACES = (
    Terrace(
        [(1540, 610), (1590, 690), (1700, 725), (1780, 800), (1785, 900), (1730, 1020),
         (1770, 1105), (1900, 1110), (2060, 1065), (2210, 970), (2270, 820), (2240, 640),
         (1900, 500), (1600, 500)],
        LOW, MOSS, BANK,
    ),
    Terrace(
        [(1470, 420), (1540, 495), (1690, 470), (1810, 520), (1900, 595), (2030, 580), (2130, 640),
         (2250, 590), (2285, 430), (2200, 280), (1980, 215), (1740, 225), (1520, 215), (1280, 200),
         (1000, 215), (1010, 340), (1150, 385), (1300, 425)],
        LEDGE - 0.1, SUNNY_MOSS, CRAGS,
    ),
    Terrace(
        [(1060, 885), (1130, 965), (1220, 1045), (1330, 1085), (1425, 1030), (1470, 920),
         (1450, 800), (1330, 775), (1160, 808)],
        LOW, MOSS, BANK,
    ),
    Terrace(
        [(1350, 1225), (1420, 1290), (1580, 1305), (1740, 1280), (1775, 1205), (1680, 1145),
         (1540, 1160), (1410, 1160)],
        LOW - 0.1, SUNNY_MOSS, BANK,
    ),
    Terrace(
        [(150, 930), (200, 1080), (340, 1160), (520, 1180), (700, 1185), (840, 1265), (1010, 1300),
         (1170, 1270), (1195, 1180), (1080, 1140), (960, 1120), (870, 1075), (760, 1000),
         (690, 920), (660, 760), (200, 760)],
        LOW, MOSS, BANK,
    ),
    Terrace(oval(1000, 715, 92), LOW + 0.2, SUNNY_MOSS, BANK),
    Terrace(
        [(120, 660), (170, 780), (300, 815), (430, 805), (560, 840), (660, 790), (700, 690),
         (790, 630), (790, 520), (500, 450), (170, 520)],
        LEDGE, MOSS, CRAGS,
    ),
    Terrace(
        [(210, 420), (270, 540), (380, 620), (490, 655), (590, 610), (660, 500), (770, 420),
         (900, 365), (1020, 310), (1040, 220), (900, 165), (680, 185), (460, 235), (280, 300)],
        SUMMIT, SUNNY_MOSS, CRAGS,
    ),
)
TRAILS = {
    "slide": (
        Stop(1925, 535), (1790, 712), Stop(1605, 835), Stop(1370, 835), (1150, 890),
        Stop(935, 985), (730, 1085), (540, 1130), Stop(350, 1070), (265, 900), (300, 720),
    ),
    "match": (
        Stop(1745, 320), Stop(1570, 420), Stop(1620, 622), (1790, 712), Stop(1880, 870),
        (1815, 1045), Stop(1680, 1212), Stop(1440, 1218), Stop(1115, 1205), Stop(895, 1205),
        (730, 1085), Stop(600, 955), Stop(565, 772),
    ),
    "maze": (
        (2075, 430), Stop(2128, 570), Stop(2125, 880), (2000, 1015), (1815, 1045),
        Stop(1575, 1030), Stop(1315, 1020), (1150, 890), Stop(1000, 715), (850, 610), (680, 570),
    ),
}
# fmt: on

ISLAND = Island(
    terraces=TERRACES,
    start=(1945, 360),
    relay=(480, 590),
    trails=TRAILS,
    beacon=Beacon(temple.pagoda, (480, 482), temple.LENS),
    resident=(2150, 385),
    boss=(790, 885),
    things=(
        Piece(festival.cranes, (1105, 1098), 0.9),
        Piece(festival.koi_kites, (1960, 795), 1, "sway"),
        Piece(temple.water_gate, (2130, 1270)),
        Piece(festival.dragon_boat, (225, 1272), 1, "bob"),
        Piece(temple.tea_house, (1290, 368)),
    ),
    wish=Piece(lotus.bloom, POOL, 1, "bob", is_aloft=True),
    life=(
        Piece(partial(creatures.koi, creatures.KOHAKU, 20), (1040, 600), 1, "drift"),
        Piece(partial(creatures.koi, creatures.ORENJI, 195), (640, 1290), 1.1, "drift"),
        Piece(partial(creatures.koi, creatures.SANKE, 150), (1880, 1240), 1.1, "drift"),
        Piece(festival.dragonfly, (1450, 690), 1, "bob", True, [(2310, 1110)]),
    ),
    paving=Paving(bridges=("#482838", "#80442c", "#b06838", "#d89050"), arch=0.2),
    sea=Sea(("#0c5484", "#10749c", "#149cb0", "#30c0c4", "#80e4d4"), "#d0fcf4", 0.3),
    dusk_tint="#bcb8f4",
)
