"""Models photographed by moonlight, and the stars behind them."""

import numpy as np
from PIL import Image

from assets.source.backdrops.lighting import Field, bell, blend, ease, ramp, rgb
from assets.source.kit.relief import blurred
from assets.source.maps.camera import HALFWAY, SUN
from assets.source.maps.placement import Vector, frame
from assets.source.maps.toy import ZOOM, Paint, Toy

FRAME, CLEARING = 288, 216
SIDE = 2 * FRAME
"""The photograph's side. A unit is 1.5 pixels of a frame, so a clump's radius is 58."""
FAR = -300
MOONLIGHT = ("#0c0a2c", "#1e1a50", "#3e3e84", "#8088c4", "#d0dcfc")
UNDERGROWTH = ("#080622", "#16123e", "#2c2c66", "#5c64a0", "#a0b0dc")
"""Dimmer, so that landmarks stand out from the clumps."""
SHADOW = "#08062a"


class Diorama(Toy):
    """Seen from higher up than a map's ornaments. It stands `drop` below the frame's middle."""

    def __init__(self, seed: int, drop: float = 0, pitch: float = 40) -> None:
        super().__init__(seed)
        self._place = frame((0, -drop, 0), nod=pitch)

    def steps(self, length: float) -> Field:
        """From 0 to 1, closely enough to leave no holes along `length`."""
        return np.linspace(0, 1, int(length / self._step) + 3, dtype=np.float32)

    def surface(self, place: Vector, paint: Paint, grid: Field, glow: float = 0) -> None:
        self._add(place, grid, paint, glow)

    def globe(self, radius: float) -> Field:
        """A grid of directions, dense enough for a lump of about this size."""
        down, about = self.steps(radius * 3)[:, None] * np.pi, self.steps(radius * 6) * 2 * np.pi
        ring = np.sin(down)
        return np.dstack((ring * np.sin(about), np.cos(down) + 0 * about, ring * np.cos(about)))


def picture(colour: Field, alpha: Field) -> Image.Image:
    pixels = np.dstack((np.broadcast_to(colour, (*alpha.shape, 3)), alpha))
    return Image.fromarray((pixels.clip(0, 1) * 255).round().astype(np.uint8))


def framed(image: Image.Image, shadow: float = 0.7) -> Image.Image:
    """A photograph at a frame's size, over its contact shadow."""
    image = image.resize((FRAME, FRAME), Image.Resampling.LANCZOS)
    solid = np.roll(np.asarray(image)[..., 3] > 200, (5, 2), (0, 1))
    under = picture(rgb(SHADOW), ease(blurred(solid * 1.0, 5), 0.02, 0.8) * shadow)
    pixels = np.array(Image.alpha_composite(under, image))
    # Soft alpha is stored without loss, so fewer levels make a much smaller file.
    pixels[..., 3] = (pixels[..., 3] / 15).round() * 15
    return Image.fromarray(pixels)


def _pixels(places: Field) -> Field:
    columns, rows = (SIDE / 2 + places[:, :2].T * [[ZOOM], [-ZOOM]]).astype(int).clip(0, SIDE - 1)
    return np.asarray(rows * SIDE + columns)


def _nearest(places: Field) -> Field:
    nearest = np.full(SIDE * SIDE, FAR, np.float32)
    np.maximum.at(nearest, _pixels(places), places[:, 2])
    return nearest


def photograph(
    t: Diorama, rim: str, gloss: float = 0.1, tones: tuple[str, ...] = MOONLIGHT
) -> Image.Image:
    """Lit from the upper left through `tones`, with `rim` on the edges that face the moon."""
    places = np.vstack([skin.places for skin in t.skins]).astype(np.float32)
    pixels, depth = _pixels(places), _nearest(places)
    front = np.flatnonzero(places[:, 2] == depth[pixels])
    seen: Field = np.zeros(SIDE * SIDE, int)
    seen[pixels[front]] = front
    depth, seen = depth.reshape(SIDE, SIDE), seen.reshape(SIDE, SIDE)
    cover = (depth > FAR) * 1.0
    base = np.vstack([skin.colours for skin in t.skins])[seen].clip(0, 1)
    glow = np.concatenate([np.full(len(s.places), s.glow) for s in t.skins])[seen] * cover
    normal = np.vstack([skin.normals for skin in t.skins])[seen]
    normal /= np.copysign(np.linalg.norm(normal, axis=2) + 1e-12, normal[..., 2])[..., None]

    roof = _nearest(np.einsum("ij,kj->ki", SUN, places))
    lifted = (places[seen] + normal * 1.2).reshape(-1, 3) @ SUN.T
    open_sky = (lifted[:, 2] > roof[_pixels(lifted)] - 1).reshape(SIDE, SIDE)
    clear = blurred(np.maximum(open_sky, 1 - cover), 4)
    hollow = blurred(depth * cover, 12) / blurred(cover, 12).clip(1e-3) - depth
    facing = ease(normal @ SUN[2], -0.1, 1.25)
    light = 0.26 + 0.7 * facing * (0.4 + 0.6 * clear) - 0.26 * ease(hollow, 0, 12)
    colour = base * ramp(light, *tones) + rgb("#070620")
    brink = blurred(ease(depth - np.roll(depth, (6, 4), (0, 1)), 5, 16), 1.5)
    edge = (0.5 * brink + 0.4 * ease(normal @ (-0.55, 0.83, 0), 0.55, 1)) * (0.4 + 0.6 * clear)
    colour = blend(colour, rim, edge + gloss * (normal @ HALFWAY).clip(0) ** 30 * clear)
    colour += rgb("#241048") * ease(normal @ (0.7, -0.7, 0), 0.55, 1)[..., None] * 0.7

    # Lamps light whatever stands near them, and the air.
    spill = np.dstack([blurred(glow**2 * base[..., i], 20) for i in range(3)]).clip(1e-6)
    colour += (spill * 3.2).clip(0, 0.55) * (0.25 + 0.75 * base)
    lamp = base * (0.85 + 0.3 * facing[..., None]) + 0.14 * glow[..., None] ** 4
    colour = blend(colour, lamp, glow)
    halo = spill.max(axis=2)
    air = picture(spill / halo[..., None], (halo * 1.2).clip(0, 0.3) * (1 - cover))
    return Image.alpha_composite(air, picture(colour, cover))


def drift(seed: int, size: float) -> Field:
    """Noise over a ground tile, mostly within -2 and 2, that wraps round its edges."""
    smooth = blurred(np.random.default_rng(seed).normal(size=(FRAME, FRAME)), size)
    return np.asarray((smooth - smooth.mean()) / smooth.std())


def twinkle(x: Field, y: Field, size: float) -> Field:
    """A four-pointed star at the origin."""
    away = np.hypot(x, y)
    return np.asarray(bell(x * y, size / 3) * bell(away, size) + 0.2 * bell(away, size * 1.2))


def starry(colour: Field, count: int) -> Image.Image:
    """A ground tile with stars, of which the first few twinkle."""
    random = np.random.default_rng(count)
    for index in range(count):
        y, x = (np.indices((FRAME, FRAME)) - random.uniform(0, FRAME, (2, 1, 1))) % FRAME - 144
        away, size = np.hypot(x, y), random.uniform(0.8, 1.5)
        shine = bell(away, size) * random.uniform(0.35, 1)
        if index < count / 12:
            shine += twinkle(x, y, size * 4.5)
        colour = blend(colour, ("#d8e4ff", "#9cd8ff", "#c8b4ff")[index % 3], shine)
    return picture(colour, np.ones((FRAME, FRAME))).convert("RGB")
