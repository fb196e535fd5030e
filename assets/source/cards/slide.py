"""The posters for Slide, and for the album."""

from PIL import Image, ImageOps

from assets.source.pieces.materials import AMBER, EMERALD, GOLD, ROSE, SAPPHIRE, TEAL

from . import props
from .poster import Poster


def _fox_board() -> Image.Image:
    """The bottom middle tile is on its way from the corner."""
    picture = props.tray(3).resize((768, 768))
    for index in range(7):
        row, column = divmod(index, 3)
        face = props.part("fox", column + 0.6, row + 0.6, 4.2)
        piece = props.tile(face).resize((220, 220))
        picture.alpha_composite(piece, (59 + column * 215, 59 + row * 215))
    return picture


def slide() -> Poster:
    poster = Poster(("#04384c", "#067880", "#14c0a8", "#90f4c8", "#fcffe0"), 250, 220)
    poster.floor(385, TEAL)
    poster.motes("#c0ffe0")
    poster.contact(250, 410, 200)
    poster.put(_fox_board(), 245, 232, 360, -5)
    poster.put(props.tile(props.part("fox", 1.6, 2.6, 4.2)), 342, 320, 116, 3, halo="#a08030")
    poster.put(props.arrow(GOLD, bent=False), 256, 332, 96, 175)
    poster.pip("talk", 448, 424, 250, facing=-1)
    return poster


def swap() -> Poster:
    poster = Poster(("#500850", "#a81078", "#f04098", "#ffa0b8", "#fff0e0"), 280, 240)
    poster.motes("#ffd0e8")
    poster.put(props.tile(props.part("fox", 0.66, 0.42, 2.3)), 168, 256, 212, -11, halo="#ffe8b0")
    poster.put(props.tile(props.part("rocket", 0.36, 0.3, 1.7)), 392, 224, 212, 10, halo="#ffe8b0")
    poster.put(props.arrow(GOLD, bent=True), 262, 112, 225, -10)
    poster.put(props.arrow(SAPPHIRE, bent=True), 298, 368, 225, 170)
    poster.flash("effects/flare", 280, 240, 170)
    return poster


def speed() -> Poster:
    poster = Poster(("#080c40", "#10288c", "#1468e0", "#40c8ff", "#e0ffff"), 380, 200, 0)
    for index in range(16):
        y, x = 30 + index * 33, index * 137 % 380
        poster.streak((x - 160, y + 30), (x + 200, y - 34), 2 + index % 3, "#70d8ff")
    poster.put("emblems/clock", 384, 186, 265, 12, halo="#90e8ff")
    tiles = ((1, ROSE, 186, 146, 118), (2, EMERALD, 196, 290, 140), (3, AMBER, 360, 342, 156))
    for _, material, x, y, width in tiles:
        poster.streak((x - 330, y + 58), (x - 30, y + 5), width * 0.42, material[2])
        for offset in (-0.32, 0, 0.3):
            poster.streak((x - 240, y + 42 + width * offset), (x, y + width * offset), 4, "#fff")
    for number, material, x, y, width in tiles:
        poster.put(props.numbered(number, material), x, y, width, -10)
    poster.flash("effects/flare", 326, 118, 140)
    return poster


def learn() -> Poster:
    poster = Poster(("#20104c", "#48249c", "#8050e8", "#c8a0ff", "#fff0ff"), 330, 200)
    poster.floor(385, SAPPHIRE)
    poster.motes("#e8d0ff")
    for index, material in enumerate((ROSE, EMERALD, AMBER)):
        poster.put(
            props.numbered(index + 1, material), 240 + index * 112, 300 - index * 72, 128, -6
        )
    poster.put(props.arrow(GOLD, bent=True), 300, 120, 190, -28)
    poster.flash("effects/flare", 505, 105, 130)
    poster.contact(120, 418, 90)
    poster.pip("talk", 120, 428, 290)
    return poster


def album() -> Poster:
    poster = Poster(("#380828", "#801038", "#d03840", "#ff9858", "#fff0c0"), 280, 190)
    poster.floor(365, ("#280420", "#601038", "#a82848", "#e86058"))
    poster.motes("#ffd090")
    for name, x, y, width, turn in (
        ("koi", 150, 215, 180, -22),
        ("rocket", 410, 215, 180, 22),
        ("balloons", 280, 168, 220, -2),
    ):
        poster.put(props.framed(props.part(name, 0, 0, 1)), x, y, width, turn)
    poster.contact(352, 416, 105)
    poster.put("emblems/camera", 352, 348, 200, 7)
    poster.flash("effects/flare", 414, 318, 110)
    poster.pip("wave", 176, 430, 235)
    return poster


def _snapshot() -> Image.Image:
    """A print whose right-hand corner has been cut away in squares."""
    face = props.part("balloons", 0, 0, 1).resize((480, 480))
    paper = ImageOps.expand(face, 24, "#fffaf0")
    for cut in (184, 344):
        for dash in range(24, 500, 32):
            paper.paste("#fff", (cut - 3, dash, cut + 3, dash + 19))
            paper.paste("#fff", (dash, cut - 3, dash + 19, cut + 3))
    paper.paste("#0000", (344, 184, 528, 528))
    paper.paste("#0000", (184, 344, 528, 528))
    return paper


def photo() -> Poster:
    poster = Poster(("#180850", "#381898", "#6030d8", "#9060f8", "#d0a8ff"), 290, 210)
    poster.motes("#e0c0ff")
    poster.put(_snapshot(), 300, 196, 262, -7)
    for column, row, x, y, turn in (
        (2, 1, 418, 204, 10),
        (1, 2, 330, 318, -10),
        (2, 2, 440, 330, 18),
    ):
        poster.put(props.tile(props.part("balloons", column, row, 3)), x, y, 96, turn)
    poster.put(props.scissors(), 452, 110, 130, -22)
    poster.contact(165, 420, 110)
    poster.put("emblems/camera", 165, 338, 225, -3)
    poster.flash("effects/flare", 226, 294, 130)
    return poster
