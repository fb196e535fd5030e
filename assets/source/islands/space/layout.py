"""Where the moonlets, their trails and their sprites lie."""

from assets.source.dioramas.space import craft
from assets.source.islands.kit.island import (
    Beacon,
    Cliff,
    Colours,
    Island,
    Paving,
    Piece,
    Stop,
    Terrace,
)
from assets.source.islands.kit.view import Pixel, oval
from assets.source.islands.space import observatory, prizes
from assets.source.islands.space.moonlets import Moonlet

CREAM = ("#e0b458", "#f0cc74", "#f8e094", "#fcecb4")
APRICOT = ("#e88c50", "#f4a460", "#fcbc78", "#ffd094")
MINT = ("#38b498", "#58cca0", "#80dca8", "#b0ecb4")
FROST = ("#84b8e4", "#a0d0f0", "#c0e4f8", "#dcf4fc")
SILVER = ("#a0b8cc", "#c0d4dc", "#dce8e4", "#f4f4ec")
UMBER = ("#302068", "#683c78", "#a86068", "#d88c58", "#f0b868")
RUST = ("#281858", "#5c2868", "#a03c58", "#d86048", "#f08850")
SLATE = ("#141c68", "#183c88", "#186498", "#2890a4", "#48b4b0")
GLACIER = ("#181c68", "#20389c", "#2864c4", "#4894dc", "#80c4f0")
INDIGO = ("#201c70", "#383898", "#5460bc", "#7c90d4", "#acc0e8")
DECK = ("#a8a4c8", "#d0cce0", "#e8e4ec")
GIRDERS = ("#384090", "#6070c0", "#88a0dc", "#b0c8f0")


def _moonlet(
    outline: list[Pixel], height: float, ground: Colours, rock: Colours, depth: float
) -> Moonlet:
    terrace = Terrace(outline, height, ground, slope=0.02, is_grassy=ground == MINT)
    return Moonlet(terrace, rock, depth)


# fmt: off
BASE = _moonlet(
    [(1690, 1010), (1770, 915), (1930, 870), (2110, 835), (2270, 880), (2335, 1020), (2270, 1160),
     (2090, 1225), (1900, 1250), (1750, 1235), (1680, 1130)],
    2, CREAM, UMBER, 2.6,
)
MESA = _moonlet(
    [(1580, 440), (1650, 325), (1830, 265), (2060, 260), (2250, 330), (2305, 480), (2230, 610),
     (2090, 675), (1960, 625), (1800, 570), (1640, 540)],
    2.5, APRICOT, RUST, 2.6,
)
MEADOW = _moonlet(
    [(860, 750), (915, 660), (1060, 605), (1250, 585), (1410, 630), (1475, 750), (1420, 880),
     (1330, 962), (1160, 960), (1000, 992), (895, 900)],
    2.3, MINT, SLATE, 2.6,
)
ICE_FIELD = _moonlet(
    [(150, 1060), (215, 960), (370, 925), (470, 880), (620, 925), (760, 930), (810, 1040),
     (850, 1150), (790, 1245), (620, 1260), (420, 1235), (230, 1180)],
    2.2, FROST, GLACIER, 2.4,
)
SUMMIT = _moonlet(
    [(150, 480), (220, 360), (400, 295), (620, 290), (790, 345), (850, 460), (815, 585),
     (670, 640), (520, 660), (360, 650), (210, 600)],
    3, SILVER, INDIGO, 3,
)
MOONLETS = (
    BASE, MESA, MEADOW, ICE_FIELD, SUMMIT,
    _moonlet(oval(1625, 810, 84), 2.15, SILVER, INDIGO, 1.7),
    _moonlet(oval(1480, 1190, 86), 2, APRICOT, RUST, 1.7),
    _moonlet(oval(1215, 1150, 90), 2.1, CREAM, UMBER, 2),
    _moonlet(oval(275, 800, 84), 2.55, CREAM, UMBER, 1.3),
)
DOCKS = (((1470, 525), 2.45), ((965, 535), 2.7), ((985, 1215), 2.1), ((530, 765), 2.6))
"""The place and the height of each stop that stands on a hovering pad."""
LEDGES = (
    Terrace(
        [(1715, 325), (1775, 270), (1900, 245), (2030, 255), (2045, 315), (1960, 355), (1850, 385),
         (1750, 375)],
        3.05, APRICOT, Cliff(RUST, 0.5, 0.7), is_grassy=False,
    ),
    Terrace(
        [(225, 395), (275, 335), (360, 305), (400, 355), (370, 420), (305, 455), (240, 445)],
        3.55, SILVER, Cliff(INDIGO, 0.5, 0.7), is_grassy=False,
    ),
)
TRAILS = {
    "slide": (
        Stop(1865, 955), Stop(1625, 810), (1370, 715), Stop(1160, 665), (955, 770),
        Stop(730, 985), (540, 1100), (350, 1120), (245, 1000), Stop(275, 800), (300, 650),
        (390, 585),
    ),
    "match": (
        Stop(2075, 895), Stop(2085, 605), Stop(1900, 520), Stop(1685, 480), Stop(1470, 525),
        (1370, 715), Stop(1325, 895), (1215, 1150), (1120, 1228), Stop(985, 1215),
        Stop(720, 1195), (540, 1100), Stop(490, 935), Stop(530, 765),
    ),
    "maze": (
        Stop(1800, 1190), Stop(1480, 1190), (1215, 1150), (1090, 1060), Stop(1000, 930),
        (955, 770), Stop(965, 535), Stop(745, 535),
    ),
}
# fmt: on
CRADLE = (1200, 335)
LAUNCH_PAD = (2150, 455)

ISLAND = Island(
    terraces=[
        *(moonlet.terrace for moonlet in MOONLETS),
        *(Terrace(oval(*at, 66), height, SILVER, None, 0.02, False) for at, height in DOCKS),
        *LEDGES,
    ],
    start=(2040, 1090),
    relay=(520, 580),
    trails=TRAILS,
    beacon=Beacon(observatory.observatory, (520, 462), observatory.LENS),
    resident=(2210, 1140),
    boss=(715, 880),
    things=(
        Piece(craft.rover, (1762, 1098), 1.15),
        Piece(prizes.lander, (372, 1035), 0.85),
        Piece(prizes.orrery, (745, 425), 1),
        Piece(prizes.station, (1855, 755), 0.9, "bob", True),
        Piece(prizes.great_rocket, LAUNCH_PAD),
    ),
    wish=Piece(prizes.smiling_star, (1222, 322), 0.95, "bob", True),
    life=(
        Piece(prizes.satellite, (1510, 270), 1, "drift", True, [(1550, 1020)]),
        Piece(prizes.comet, (90, 270), 1, "drift", True),
        Piece(craft.ringed_planet, (90, 760), 1, "bob", True),
    ),
    paving=Paving(DECK, GIRDERS, 0.1),
    dusk_tint="#b4c8f8",
)
