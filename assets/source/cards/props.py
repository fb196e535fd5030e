"""Things painted for the posters: figures, tiles, frames, arrows and tools."""

from functools import cache

import fontpkg_nunito
import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from assets.source.kit.canvas import curve
from assets.source.kit.relief import dome, lit
from assets.source.pieces.fields import (
    Field,
    X,
    Y,
    area,
    box,
    common,
    cover,
    disc,
    ellipse,
    line,
    noise,
    soft,
    union,
)
from assets.source.pieces.materials import (
    AMBER,
    EMERALD,
    GOLD,
    IRON,
    PAPER,
    PARCHMENT,
    PINE,
    ROSE,
    SAPPHIRE,
    STEEL,
    Material,
    shade,
)
from assets.source.pieces.studio import Sprite

from .poster import load

WELL = ("#080624", "#171450", "#27267c", "#4444b0", "#8c8ce8", "#ffffff")


def _font(size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf", size)
    font.set_variation_by_axes([1000])
    return font


def _grown(mask: Image.Image, reach: float) -> Image.Image:
    spread = mask.filter(ImageFilter.GaussianBlur(reach / 1.5))
    return spread.point(lambda value: min(255, max(0, (value - 10) * 22)))


def figures(text: str, material: Material) -> Image.Image:
    """Fat, glossy digits with thickness."""
    mask = Image.new("L", (760, 600))
    ImageDraw.Draw(mask).text((380, 280), text, 255, _font(500), "mm", stroke_width=10)
    tone = np.linspace(1, 0.15, mask.height)[:, None].repeat(mask.width, axis=1)
    face = Image.fromarray((shade(material, tone) * 255).astype(np.uint8)).convert("RGBA")
    face.putalpha(mask)
    picture = Image.new("RGBA", mask.size)
    for colour, shape in ((material[0], _grown(mask, 20)), (material[1], _grown(mask, 7))):
        for depth in range(0, 34, 2):
            picture.paste(colour, (depth // 3, depth), shape)
    picture.alpha_composite(lit(face, dome(np.asarray(mask) / 255, 40), 1))
    return picture


def part(name: str, column: float, row: float, across: float) -> Image.Image:
    """One square of an illustration that is cut `across` times each way."""
    picture = load(f"illustrations/{name}.jpg")
    side = picture.width / across
    square = (column * side, row * side, (column + 1) * side, (row + 1) * side)
    # Deepened, to hold its own beside the gems.
    return picture.resize((512, 512), box=square).point(lambda v: 255 * (v / 255) ** 1.3)


def _paint(image: Image.Image) -> Field:
    return np.asarray(image.convert("RGB"), dtype=np.float32) / 255


def tile(face: Image.Image) -> Image.Image:
    shape = box(0, -5, (93, 90), 16)
    side = Sprite().solid(box(0, 3, (94, 94), 17), PARCHMENT, 5, tone=0.33, rim=2.5).picture(512)
    top = Sprite().lay(_paint(face), cover(shape)).lay("#fff", 0.5 * cover(abs(shape + 1) - 1))
    top.sheen(common(shape + 7, -disc(70, 150, 215)), 0.24)
    heights = dome(cover(shape), 34)
    return Image.alpha_composite(side, lit(top.picture(512), heights, 0.9))


def numbered(number: int, material: Material) -> Image.Image:
    face = Image.fromarray((shade(material, 0.48 - Y / 520) * 255).astype(np.uint8))
    pen = ImageDraw.Draw(face)
    for y, colour in ((262, material[0]), (246, "#fff")):
        pen.text(
            (256, y),
            str(number),
            colour,
            _font(370),
            "mm",
            stroke_width=13,
            stroke_fill=material[0],
        )
    return tile(face)


def framed(face: Image.Image) -> Image.Image:
    sprite = Sprite().lay(_paint(face), cover(box(0, 0, (84, 84), 2)))
    sprite.metal(abs(box(0, 0, (85, 85), 6)) - 7, GOLD, 6)
    for x in (-83, 83):
        for y in (-83, 83):
            sprite.metal(disc(x, y, 12), GOLD, 8, 1).solid(disc(x, y, 6), ROSE, lift=0)
    return sprite.picture(512)


@cache
def tray(count: int) -> Image.Image:
    """A board of `count` sockets each way, which fill 84% of its width."""
    pitch = 168 / count
    sprite = Sprite().lay(WELL[0], cover(box(0, 0, (90, 90), 10)))
    across, down = (abs((axis + 84) % pitch - pitch / 2) for axis in (X, Y))
    sockets = common(soft(np.maximum(across, down) - pitch * 0.47, 1), box(0, 0, (84, 84), 3))
    sprite.solid(sockets, WELL, -4, tone=0.42, gloss=0, rim=0, lift=0)
    return sprite.metal(abs(box(0, 0, (91, 91), 12)) - 5.5, GOLD, 5).picture(512)


def board(count: int) -> Image.Image:
    picture, pitch = tray(count).copy(), round(430 / count)
    for row in range(count):
        for column in range(count):
            gem = load(f"pieces/gem-{(column + row * 2 + row // 2) % 6 + 1}").resize((pitch, pitch))
            picture.alpha_composite(gem, (41 + column * pitch, 41 + row * pitch))
    return picture


def arrow(material: Material, bent: bool) -> Image.Image:
    """It points to the right."""
    if bent:
        shaft = line(curve((-80, 26), (-46, -12), (4, -22), (48, 0))[::3], 0) - 12 - X / 22
        head = area([(30, 24), (72, -26), (86, 36)], 5)
    else:
        shaft, head = box(-24, 0, (56, 24), 12), area([(14, -56), (80, 0), (14, 56)], 9)
    shape = soft(union(shaft, head), 1)
    sprite = Sprite().lay("#fff", cover(shape - 5.5))
    return sprite.solid(shape, material, 12, tone=0.55, rim=2, lift=0).picture(512)


def stone(material: Material) -> Image.Image:
    sprite = Sprite().solid(ellipse(0, 20, 92, 58), PAPER, 16, tone=0.3, rim=3)
    sprite.metal(ellipse(0, 2, 88, 54), GOLD, 10).solid(ellipse(0, -4, 72, 42), material, 22)
    return sprite.picture()


def tree(material: Material) -> Image.Image:
    sprite = Sprite().solid(box(0, 60, (10, 34), 6), PINE, 8, tone=0.3, gloss=0)
    for x, y, radius in ((0, -46, 44), (-44, -10, 40), (44, -8, 40), (-20, 18, 36), (24, 20, 34)):
        crown = disc(x, y, radius) + 1.6 * noise(radius, 4)
        sprite.solid(crown, material, 30, tone=0.52, gloss=0, rim=0)
    return sprite.picture()


def pad() -> Image.Image:
    """A lily pad, seen low over the water."""
    sprite = Sprite().solid(ellipse(0, 4, 95, 29), EMERALD, 4, tone=0.2, gloss=0, rim=0.8)
    veins = np.cos(np.arctan2(Y * 3.3, X) * 15).clip(0) ** 12
    tone = 0.6 - np.hypot(X, Y * 3.3) / 520 + 0.08 * veins
    return sprite.solid(ellipse(0, 0, 95, 28), EMERALD, 3, tone=tone, rim=0, lift=0).picture(512)


def slider(material: Material, setting: float) -> Image.Image:
    track, x = box(0, 0, (90, 9), 9), setting * 150 - 75
    sprite = Sprite().metal(track - 4, STEEL, 3).solid(track, WELL, -4, tone=0.2, rim=0, lift=0)
    sprite.solid(common(track, X - x), material, 7, rim=0, lift=0)
    return sprite.metal(disc(x, 0, 20), GOLD, 6).solid(disc(x, 0, 13), PAPER, 10).picture(512)


def pencil() -> Image.Image:
    """Its point is on the left."""
    sprite = Sprite().solid(box(78, 0, (17, 12), 8), ROSE, 9)
    cone = area([(-94, 0), (-58, -11), (-58, 11)], 1)
    sprite.solid(cone, PARCHMENT, 7).solid(common(cone, X + 81), IRON, 3, lift=0)
    sprite.solid(box(2, 0, (62, 12), 2), AMBER, 3, tone=0.58 - 0.17 * (Y / 8).round(), lift=0)
    return sprite.metal(box(66, 0, (8, 13), 2), STEEL, 4, 1).picture(512)


def scissors() -> Image.Image:
    """They point to the left."""
    sprite = Sprite()
    for side in (-1, 1):
        blade = area([(-90, 32 * side), (-30, 27 * side), (34, -12 * side), (26, -20 * side)], 2)
        sprite.metal(blade, STEEL, 5)
        sprite.solid(abs(ellipse(58, -31 * side, 28, 19, -26 * side)) - 7, SAPPHIRE, 7)
    return sprite.metal(disc(2, 0, 7), GOLD).picture(512)
