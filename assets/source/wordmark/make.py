"""Golden letters that bounce on a plaque of maze, with a gem for a dot and tiles falling by."""

from typing import NamedTuple

import fontpkg_nunito
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from assets import ASSETS
from assets.source.kit.canvas import UNITS, Canvas
from assets.source.kit.relief import HALFWAY, LIGHT, Field
from assets.source.kit.sprite import save_sprite
from assets.source.wordmark import trinkets
from assets.source.wordmark.layers import (
    FINE,
    FINE_SIZE,
    SIZE,
    bevel,
    extruded,
    grown,
    moved,
    paint,
    ramp,
    soft,
)


class Letter(NamedTuple):
    character: str
    x: int  # The middle of its baseline.
    y: int
    size: int
    turn: float  # Anticlockwise.


LETTERS = (
    Letter("G", 246, 384, 392, 7),
    Letter("r", 455, 358, 325, 4),
    Letter("\N{LATIN SMALL LETTER DOTLESS I}", 579, 372, 320, -2),
    Letter("d", 742, 356, 325, 3),
    Letter("f", 915, 366, 325, -1),
    Letter("a", 1084, 368, 325, 4),
    Letter("l", 1231, 350, 325, -3),
    Letter("l", 1344, 378, 325, -8),
)
GOLD = ("#fff7a0", "#ffe43c", "#ffc61c", "#ff9712", "#ff6e1a")
TILES = (
    (1452, 84, 0.6, 20, "#58a8ff"),
    (1512, 200, 0.76, -15, "#ff5fa8"),
    (1486, 346, 0.94, 12, "#19c9b8"),
)
GEM = (586, 128)
GLINTS = ((150, 140, 46), (552, 102, 38), (968, 128, 30), (1140, 330, 22), (1566, 300, 22))
DEPTH = 22
FOLDER = ASSETS / "wordmark"
PARTS = ("gridfall",)


def glyph(letter: Letter) -> Field:
    path = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
    font = ImageFont.truetype(path, letter.size * FINE)
    font.set_variation_by_axes([1000])
    image, foot = Image.new("L", FINE_SIZE), (letter.x * FINE, letter.y * FINE)
    ImageDraw.Draw(image).text(foot, letter.character, 255, font, "ms", stroke_width=4 * FINE)
    turned = image.rotate(letter.turn, Image.Resampling.BICUBIC, center=foot)
    return np.asarray(turned, dtype=np.float32) / 255


def plaque(picture: Image.Image, letters: Field) -> None:
    shape = np.clip((soft(grown(letters, 44), 34) - 0.47) * 150, 0, 1)
    rim = grown(shape, 12)
    edge = grown(extruded(rim, 10), 5)
    paint(picture, soft(moved(edge, 2, 9), 7) * 0.55, "#170830")
    paint(picture, edge, trinkets.INK)
    paint(picture, extruded(rim, 10), "#0b6f86")
    paint(picture, rim, ramp(("#0c8fa0", "#2fdccb", "#e6fff8"), bevel(rim, 9) @ LIGHT))
    down = np.linspace(0, 1, FINE_SIZE[1])[:, None]
    paint(picture, shape, ramp(("#5a2fc0", "#40209a", "#2c1470"), down))
    walls = trinkets.maze(25, 10)
    paint(picture, shape * moved(walls, 1, 2.5) * 0.7, "#1c0a48")
    paint(picture, shape * walls, ramp(("#8c5cf0", "#6a3ed2", "#502aac"), down))
    paint(picture, shape * (1 - soft(moved(shape, 1, 4), 3)), "#170830")
    paint(picture, shape * soft(moved(letters, 3, 12), 7) * 0.8, "#170830")


def gild(picture: Image.Image, faces: list[Field]) -> None:
    face = np.max(faces, axis=0)
    rows = np.arange(FINE_SIZE[1], dtype=np.float32)[:, None]
    down = np.zeros_like(face)
    for mask in faces:
        filled = np.flatnonzero(mask.any(axis=1))
        down = np.where(mask > 0, (rows - filled[0]) / np.ptp(filled), down)
    solid = extruded(face, DEPTH)
    paint(picture, grown(solid, 10), "#300a26")
    for step in range(DEPTH, 0, -1):
        wall = ramp(("#e8600f", "#c43e10", "#8f2214"), np.array([[step / DEPTH]]))
        paint(picture, moved(face, step / 5, step), wall)
    normals = bevel(face, 22)
    facing = normals @ LIGHT - LIGHT[2]
    paint(picture, grown(face, 2), "#a8340c")
    paint(picture, face, ramp(GOLD, down))
    paint(picture, face * -facing * 0.95, "#e04a08")
    paint(picture, face * facing * 2, "#fffbd0")
    paint(picture, face * (normals[..., 1] - 0.55) * 3, "#ffd35a")
    crest = 0.42 + 0.025 * np.sin(np.arange(FINE_SIZE[0]) / FINE / 38)
    sheen = ((crest - down) * 150).clip(0, 1) * ((normals[..., 2] - 0.86) * 25).clip(0, 1)
    paint(picture, face * sheen * (0.04 + down * 0.55), "#ffffff")
    paint(picture, face * ((normals @ HALFWAY - 0.972) * 70).clip(0, 1), "#ffffff")


def ornaments() -> Image.Image:
    canvas = Canvas(FINE_SIZE, "#ffffff00", 1)
    with canvas.at(0, 0, UNITS / SIZE[1]):
        for (x, y, scale, turn, colour), numeral in zip(TILES, trinkets.NUMERALS, strict=True):
            with canvas.at(x, y, scale, turn):
                trinkets.tile(canvas, colour, numeral)
        canvas.glow(*GEM, 112, "#ff7ac0c0")
        with canvas.at(*GEM, 1.22, -8):
            trinkets.gem(canvas)
        for x, y, radius in GLINTS:
            with canvas.at(x, y):
                trinkets.glint(canvas, radius)
    return canvas.picture()


def make(name: str) -> None:
    picture = Image.new("RGBA", FINE_SIZE)
    faces = [glyph(letter) for letter in LETTERS]
    plaque(picture, extruded(np.max(faces, axis=0), DEPTH))
    gild(picture, faces)
    picture.alpha_composite(ornaments())
    logo = picture.resize(SIZE, Image.Resampling.LANCZOS)
    save_sprite(logo, FOLDER / f"{name}.webp")
