"""Paints the banners."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from assets import ASSETS
from assets.source.materials.sheet import Sheet
from assets.source.pieces.materials import GOLD, STEEL, Material

from . import clasps
from .satin import INK, left_end

END = 256
CLASP_X, CLASP_Y = 72, 115

Clasp = Callable[[Sheet, int], None]

BANNERS: dict[str, tuple[Material, Material, Clasp]] = {
    "harbour": (("#30021a", "#7c0722", "#cc1530", "#f8524c", "#ffa088"), GOLD, clasps.harbour),
    "woodland": (("#02201c", "#04503c", "#0a8850", "#3cc468", "#b0f090"), GOLD, clasps.woodland),
    "pond": (("#0a0838", "#161c80", "#2440c4", "#4c84f4", "#a0d4ff"), GOLD, clasps.pond),
    "hills": (("#36042c", "#820a4c", "#cc1c68", "#fa5c94", "#ffb4c8"), GOLD, clasps.hills),
    "hall": (("#021c2c", "#034c5c", "#068488", "#24c4b4", "#a0f8e0"), GOLD, clasps.hall),
    "space": (("#380818", "#8c1c14", "#d84810", "#ff8c28", "#ffd480"), STEEL, clasps.space),
}
FOLDER = ASSETS / "ribbons"
PARTS = tuple(BANNERS)


def _outlined(clasp: Clasp, side: int) -> Image.Image:
    sheet = Sheet.blank()
    clasp(sheet, side)
    art = sheet.picture(END)
    solid = art.getchannel("A").point(lambda alpha: 255 * (alpha > 200))
    ink = Image.new("RGBA", art.size, INK)
    ink.putalpha(solid.filter(ImageFilter.GaussianBlur(2)).point(lambda alpha: min(255, alpha * 5)))
    return Image.alpha_composite(ink, art)


def banner(satin: Material, metal: Material, clasp: Clasp) -> Image.Image:
    end = left_end(satin, metal)
    middle = np.asarray(end)[:, -1:].repeat(END, axis=1)
    picture = Image.fromarray(
        np.hstack((np.asarray(end), middle, np.asarray(ImageOps.mirror(end))))
    )
    for side, x in ((1, CLASP_X), (-1, 3 * END - CLASP_X)):
        picture.alpha_composite(_outlined(clasp, side), (x - END // 2, CLASP_Y - END // 2))
    return picture


def make(world: str) -> None:
    # Lossless, or the stretched middle would show blotches.
    banner(*BANNERS[world]).save(FOLDER / f"{world}.webp", lossless=True, exact=True)
