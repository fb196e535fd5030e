"""An island, built upwards in terraces. Shapes are distances, positive inside."""

import numpy as np
from PIL import Image

from assets.source.backdrops.air import Ramp
from assets.source.backdrops.lighting import Field, bell, blend, ease, noise, ramp, rgb
from assets.source.kit.relief import blurred

from .survey import HEIGHT, WIDTH, X, Y, cover, lowered, mottle, relief
from .textures import Face, water

SHADE = np.array([0.42, 0.42, 0.66], np.float32)


class Land:
    def __init__(self) -> None:
        self.colour = np.zeros((HEIGHT, WIDTH, 3), np.float32)
        self.alpha, self.wet, self.steep, self.bare = np.zeros((4, HEIGHT, WIDTH), np.float32)
        """Where there is anything; water; a cliff; and ground that nothing may grow on."""

    def wash(self, paint: Field | str, amount: Field) -> None:
        self.colour = blend(self.colour, paint, amount).astype(np.float32)

    def lay(self, paint: Field | str, amount: Field, wet: float = 0, steep: float = 0) -> None:
        alpha = amount + self.alpha * (1 - amount)
        self.wash(paint, amount / np.maximum(alpha, 1e-4))
        self.alpha = alpha
        self.wet += (wet - self.wet) * amount
        self.steep += (steep - self.steep) * amount
        self.bare *= 1 - amount

    def shade(self, amount: Field) -> None:
        self.wash(self.colour * SHADE, amount)

    def terrace(
        self,
        shape: Field,
        top: Field,
        face: Face,
        height: int,
        *,
        lip: float = 9,
        ragged: float = 0,
        wet: float = 0,
    ) -> None:
        """`shape` is its top, which hangs `lip` over a cliff whose foot is `ragged`."""
        spurs = abs(noise(X[:1] / 44, Y[:1] + height, 2) - 0.5) * 2
        foot = shape
        for down in range(2, height + 1, 2):
            taper = ragged * (down / height) ** 2 * (0.3 + spurs)
            foot = np.maximum(foot, lowered(shape, down) - taper)
        self._surf(foot)
        self.shade(0.6 * ease(lowered(foot, 6, 7), -14, 6))

        brink = np.maximum.accumulate(np.where(shape > 0, Y, 0)).astype(int)
        drop = Y - brink - np.take_along_axis(shape, brink, 0).clip(0, 1)
        turned = np.gradient(blurred(foot.clip(-40, 40), 5), axis=1)
        self.lay(face(drop) * (1 + 0.24 * turned[..., None]), cover(foot), steep=1)
        gloom = 0.55 * ease(drop, height * 0.4, height * 1.1) + 0.7 * ease(drop, lip + 9, lip - 2)
        self.shade(gloom * cover(foot))

        scallops = abs(np.sin(X / 7 + mottle(30) * 7)) if lip > 6 else 1
        hem = np.minimum(foot + 1.5, np.maximum(shape, lip * (0.4 + 0.6 * scallops) - drop))
        self.lay(top**1.4 * 0.78, cover(hem), steep=1)
        self.lay(top, cover(shape), wet)
        self.wash(top**0.45, 0.75 * bell(shape - 2.5, 3.5) * cover(shape))

    def patch(self, shape: Field, paint: Field | str, lift: int = 0) -> None:
        """Ground of another kind, level with what is there or a little above it."""
        self._surf(shape)
        if lift:
            self.shade(0.75 * ease(lowered(shape, lift + 1, 1), -4, 1))
        self.lay(paint, cover(shape))

    def kerb(self, shape: Field, width: float, colours: Ramp) -> None:
        """A rounded rail along the edge of a shape."""
        rail = width / 2 - abs(shape)
        self.shade(0.7 * ease(lowered(rail, 3, 1), -3, 1))
        heights = np.sqrt((rail * width).clip(0))
        self.lay(ramp(0.6 + 0.36 * relief(heights), *colours), cover(rail))

    def pool(self, shape: Field, colours: Ramp, bank: Face, sunk: int = 14) -> None:
        """Water, let into the ground so that its far bank shows."""
        inside = cover(shape) * self.alpha * (1 - self.steep)
        surface = np.minimum(shape, lowered(shape, sunk))
        self.wash(self.colour**0.55, 0.6 * bell(shape + 3, 3))
        self.lay(bank(-surface) * 0.8, inside, steep=1)
        self.lay(water(colours, ease(surface, -10, 80)), inside * cover(lowered(shape, sunk)), 1)
        self.shade(0.4 * ease(lowered(shape, sunk + 12, 5), 6, -6) * inside)
        self._surf(np.where(inside > 0, -surface, -99), 0)

    def dapple(self, size: float, strength: float) -> None:
        """The shadows of leaves or of clouds, and warm light between them."""
        gaps = mottle(size, 11, 3)
        self.shade(strength * ease(gaps, 0.52, 0.66))
        self.wash(self.colour**0.6 * (1.08, 1.02, 0.8), strength * ease(gaps, 0.42, 0.28))

    def waterfall(self, x: float, half: float, top: float, bottom: float, colours: Ramp) -> None:
        """Pours down whatever cliff lies between `top` and `bottom`."""
        sheet = cover(half + 5 * noise(X / 9, Y / 22) - abs(X - x)) * (top < Y) * (bottom > Y)
        sheet *= ease(blurred(self.steep, 2), 0.1, 0.4) * self.alpha
        streaks = noise(X / 3.5, Y / 46, 2)
        self.lay(ramp(0.42 + 0.65 * streaks, *colours), sheet, steep=1)
        spray = lowered(blurred(sheet, 9), 9) * (1 - sheet) * self.wet
        self.wash("#ffffff", ease(spray + mottle(6) * 0.3, 0.28, 0.42))

    def picture(self) -> Image.Image:
        """In a pool of sunlight, with a dark rim that parts it from the backdrop."""
        sun = bell(np.hypot((X - 560) / 1.7, Y - 300), 520)[..., None]
        colour = self.colour.clip(0, 1) ** (1.2 - 0.3 * sun * (1.1, 1, 0.75))
        margin = np.minimum(np.minimum(X, WIDTH - 1 - X), np.minimum(Y, HEIGHT - 1 - Y))
        shadow = 0.6 * lowered(blurred(self.alpha, 3), 3, 1) * ease(margin, 0, 20)
        alpha = self.alpha + shadow * (1 - self.alpha)
        colour = blend(rgb("#140c38"), colour, self.alpha / np.maximum(alpha, 1e-4))
        return Image.fromarray((np.dstack((colour, alpha)).clip(0, 1) * 255 + 0.5).astype(np.uint8))

    def _surf(self, shore: Field, shallows: float = 0.55) -> None:
        away = -shore + (mottle(24, 6) - 0.5) * 7
        self.wash("#78f0dc", shallows * ease(away, 55, 0) * self.wet)
        foam = ease(away, 6, 3.5) + 0.7 * bell(away - 14, 1.7) * ease(mottle(50, 1), 0.35, 0.55)
        self.wash("#f4ffff", 0.85 * foam * self.wet)
