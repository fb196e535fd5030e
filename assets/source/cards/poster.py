"""A poster, built back to front. Places are in the finished picture's pixels."""

from functools import cache
from random import Random

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from assets import ASSETS
from assets.source.kit.canvas import Point
from assets.source.pieces.fields import Field, bell
from assets.source.pieces.materials import Material, rgb, shade

WIDTH, HEIGHT = 560, 480
FINE = 2
SIZE = (WIDTH * FINE, HEIGHT * FINE)
Y, X = (np.indices(SIZE[::-1], dtype=np.float32) + 0.5) / FINE
SHADOW = "#1a0630"

Art = str | Image.Image


@cache
def load(name: str) -> Image.Image:
    return Image.open(ASSETS / (name if "." in name else f"{name}.webp")).convert("RGBA")


def oval(x: float, y: float, radius: float, radius_y: float | None = None) -> Field:
    """Distance from a point: 1 on the oval's edge."""
    return np.asarray(np.hypot((X - x) / radius, (Y - y) / (radius_y or radius)))


def spread(art: Art, x: float, y: float, width: float, turn: float = 0) -> Image.Image:
    """A clear poster with one thing on it, turned clockwise."""
    image = load(art) if isinstance(art, str) else art
    size = (round(width * FINE), round(width * FINE * image.height / image.width))
    image = image.resize(size, Image.Resampling.LANCZOS)
    image = image.rotate(-turn, Image.Resampling.BICUBIC, expand=True)
    layer = Image.new("RGBA", SIZE)
    layer.paste(image, (round(x * FINE - image.width / 2), round(y * FINE - image.height / 2)))
    return layer


def _blurred_alpha(layer: Image.Image, radius: float) -> Field:
    alpha = layer.getchannel("A").filter(ImageFilter.GaussianBlur(radius * FINE))
    return np.asarray(np.asarray(alpha) / 255)


class Poster:
    def __init__(self, ground: Material, x: float = 280, y: float = 220, rays: float = 1) -> None:
        """`ground` runs from the corners' colour to that of a burst of light at (x, y)."""
        reach, angle = oval(x, y, 400), np.arctan2(Y - y, X - x)
        beams = np.tanh(4 * np.sin(angle * 13 + 0.8 * np.sin(angle * 5)))
        self.pixels = shade(ground, 1.05 - reach * 1.05 + 0.05 * rays * beams * bell(reach, 0.9))

    def wash(self, paint: str | Field, amount: Field) -> None:
        colour = rgb(paint) if isinstance(paint, str) else paint
        self.pixels += (colour - self.pixels) * amount.clip(0, 1)[..., None]

    def light(self, colour: str, amount: Field) -> None:
        self.pixels += (1 - self.pixels) * rgb(colour) * amount.clip(0, 1)[..., None]

    def glow(self, x: float, y: float, radius: float, colour: str, strength: float = 0.8) -> None:
        self.light(colour, strength * bell(oval(x, y, radius), 1))

    def scenery(self, world: str, box: tuple[int, int, int, int], opacity: float = 1) -> None:
        view = load(f"backdrops/{world}-wide.jpg").convert("RGB").resize(SIZE, box=box)
        soft = np.asarray(view.filter(ImageFilter.GaussianBlur(4)), dtype=np.float32) / 255
        self.wash(soft, np.full_like(X, opacity))

    def floor(self, top: float, material: Material) -> None:
        """A spotlit, gently curved stage."""
        below = Y - top - ((X - 280) / 62) ** 2
        tone = 0.85 - 0.62 * oval(280, top + 30, 330, 130) + 0.22 * bell(below, 4)
        self.wash(shade(material, tone), below / 2)

    def contact(self, x: float, y: float, radius: float) -> None:
        self.wash(SHADOW, 0.6 * bell(oval(x, y, radius, radius * 0.17) ** 1.5, 1))

    def lay(self, layer: Image.Image, showing: Field | float = 1) -> None:
        pixels = np.asarray(layer)
        rows = np.flatnonzero(pixels[..., 3].any(axis=1))
        amount = (pixels[..., 3] / 255 * showing)[rows, :, None]
        self.pixels[rows] += (pixels[rows, :, :3] / 255 - self.pixels[rows]) * amount

    def put(
        self, art: Art, x: float, y: float, width: float, turn: float = 0, halo: str = ""
    ) -> None:
        """Add a thing with its shadow, or else with a halo of light."""
        layer = spread(art, x, y, width, turn)
        if halo:
            self.light(halo, 1.5 * _blurred_alpha(layer, 11))
        else:
            self.wash(SHADOW, 0.5 * _blurred_alpha(spread(art, x + 4, y + 8, width, turn), 6))
        self.lay(layer)

    def pip(self, pose: str, x: float, y: float, width: float, facing: int = 1) -> None:
        """Pip stands on (x, y)."""
        art = load(f"hero/{pose}")
        self.contact(x, y, width * 0.22)
        self.put(art if facing > 0 else ImageOps.mirror(art), x, y - width * 0.43, width)

    def flash(
        self, name: str, x: float, y: float, width: float, turn: float = 0, colour: str = "#fff"
    ) -> None:
        """Add one of the effects as light."""
        alpha = spread(name, x, y, width, turn).getchannel("A")
        self.light(colour, np.asarray(alpha) / 255)

    def streak(self, start: Point, end: Point, width: float, colour: str) -> None:
        """A trail of light that swells towards its end."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        along = (((X - start[0]) * dx + (Y - start[1]) * dy) / (dx * dx + dy * dy)).clip(0, 1)
        beside = np.hypot(X - start[0] - along * dx, Y - start[1] - along * dy)
        self.light(colour, 1.2 * along * bell((beside / (0.3 + 0.7 * along) / width) ** 2, 1))

    def motes(self, colour: str, count: int = 14) -> None:
        """Out-of-focus lights and small stars, round the subject."""
        random = Random(colour)
        for index in range(count):
            angle, reach = index * 2.4, random.uniform(0.7, 1.15)
            x, y = 280 + 260 * reach * np.cos(angle), 220 + 210 * reach * np.sin(angle)
            if index % 2:
                self.flash("effects/spark", x, y, random.uniform(20, 42))
            else:
                self.light(colour, 0.3 * (5 - 5 * oval(x, y, random.uniform(8, 22))).clip(0, 1))

    def picture(self) -> Image.Image:
        rim = ((oval(280, 235, 370, 325) - 0.68) * 2.2).clip(0, 1)[..., None] ** 2
        pixels = self.pixels.clip(0, 1) ** (1 + 0.5 * rim) * (1 - 0.25 * rim)
        image = Image.fromarray((pixels * 255).round().astype(np.uint8))
        return image.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)
