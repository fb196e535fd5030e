"""Photographs a model from three-quarter view, and fits it to a frame with its shadow."""

import numpy as np
from PIL import Image, ImageFilter

from assets.source.backdrops.lighting import Field, blend, ease, rgb
from assets.source.kit.relief import blurred

from .toy import ORIGIN, PITCH, SIDE, ZOOM, Model, Toy

FRAME = 224
MARGIN, FOOT = 8, 14
SUN = np.array([[0.82, 0, 0.57], [0.37, 0.76, -0.53], [-0.435, 0.65, 0.623]], np.float32)
"""The sun's own axes. The last points at it."""
HALFWAY = (SUN[2] + (0, 0, 1)) / np.linalg.norm(SUN[2] + (0, 0, 1))
SHADE, INK = "#1c1440", "#34163c"


def _pixels(places: Field) -> Field:
    columns = (ORIGIN[0] + places[:, 0] * ZOOM).astype(int).clip(0, SIDE - 1)
    rows = (ORIGIN[1] - places[:, 1] * ZOOM).astype(int).clip(0, SIDE - 1)
    return np.asarray(rows * SIDE + columns)


def _nearest(pixels: Field, depths: Field) -> Field:
    nearest = np.full(SIDE * SIDE, -200, np.float32)
    np.maximum.at(nearest, pixels, depths)
    return nearest


def _picture(colour: Field, alpha: Field) -> Image.Image:
    pixels = np.dstack((np.broadcast_to(colour, (*alpha.shape, 3)), alpha))
    return Image.fromarray((pixels.clip(0, 1) * 255).round().astype(np.uint8))


def _photograph(toy: Toy) -> Image.Image:
    places = np.vstack([skin.places for skin in toy.skins])
    pixels = _pixels(places)
    depth = _nearest(pixels, places[:, 2])
    seen: Field = np.zeros(SIDE * SIDE, int)
    front = np.flatnonzero(places[:, 2] == depth[pixels])
    seen[pixels[front]] = front
    depth, seen = depth.reshape(SIDE, SIDE), seen.reshape(SIDE, SIDE)
    cover = depth > -200
    base = np.vstack([skin.colours for skin in toy.skins])[seen].clip(0, 1)
    glow = np.concatenate([np.full(len(s.places), s.glow) for s in toy.skins])[seen] * cover
    normal = np.vstack([skin.normals for skin in toy.skins])[seen]
    normal /= np.copysign(np.linalg.norm(normal, axis=2) + 1e-12, normal[..., 2])[..., None]

    from_sun = np.einsum("ij,kj->ki", SUN, places)
    roof = _nearest(_pixels(from_sun), from_sun[:, 2])
    lifted = (places[seen] + normal * 1.2).reshape(-1, 3) @ SUN.T
    sunny = blurred((lifted[:, 2] > roof[_pixels(lifted)] - 1).reshape(SIDE, SIDE) * 1.0, 3)
    hollow = blurred(depth * cover, 9) / blurred(cover * 1.0, 9).clip(1e-3) - depth
    light = ease(normal @ SUN[2], -0.45, 1.05) * (0.5 + 0.5 * sunny) - 0.3 * ease(hollow, 0, 9)
    light += 0.22 * ease(-normal[..., 1], 0.4, 1)
    colour = blend(base**1.45 * (0.56, 0.42, 0.64), base, light / 0.72)
    colour = blend(colour, base**0.6 * (1.05, 1.02, 0.92), (light - 0.72) * 2)
    mirrored = (normal @ HALFWAY).clip(0, 1)
    colour = blend(colour, "#fffdf0", (0.14 * mirrored**14 + 0.6 * mirrored**110) * sunny)
    colour = blend(colour, "#ffe8d8", 0.4 * ease(normal[..., 0], 0.78, 1))
    colour = blend(colour, blend(base, "#fffbe0", 0.55 * normal[..., 2] ** 6), glow)

    # Lamps light the air, and whatever stands near them.
    halo = (blurred(glow, 16) * 1.7).clip(1e-4)
    tint = np.dstack([blurred(glow * base[..., i], 16) * 1.7 / halo for i in range(3)])
    air = _picture(tint, halo.clip(0, 0.5) * (1 - glow))
    return Image.alpha_composite(_picture(colour, cover), air)


def _footprint(toy: Toy, solid: Field, afloat: bool) -> Field:
    """The shadow on the ground: the model's low parts, or an oval if it was painted flat."""
    if not toy.skins:
        rows, columns = np.nonzero(solid)
        foot = columns[rows > rows.max() - np.ptp(rows) * 0.2]
        reach = max(np.ptp(foot) * 0.55, np.ptp(columns) * 0.3)
        y, x = np.indices(solid.shape)
        away = np.hypot(x - foot.mean() - 5, (y - rows.max() + reach * 0.16) * 3.6)
        return ease(away, reach * 1.15, reach * 0.6) * 0.5
    up = np.array([0, np.cos(np.radians(PITCH)), np.sin(np.radians(PITCH))])
    places = np.vstack([skin.places[::5] for skin in toy.skins])
    heights = (places * up).sum(axis=1)[:, None]
    shadow = np.zeros(SIDE * SIDE)
    cast = places - heights * (up - (0.07, 0, 0)) + (1, -1.5, 0)
    shadow[_pixels(cast[heights[:, 0] < (9 if afloat else 62)])] = 1
    return ease(blurred(shadow.reshape(SIDE, SIDE), 7), 0, 0.9) * 0.45


def sprite(model: Model, seed: int = 0, afloat: bool = False, ink: float = 0.75) -> Image.Image:
    """The model as large as a frame allows. What is `afloat` makes ripples."""
    model(toy := Toy(seed))
    picture = toy.canvas.picture()
    if toy.skins:
        picture = Image.alpha_composite(_photograph(toy), picture)
    solid = np.asarray(picture)[..., 3] > 225
    left, top, right, bottom = Image.fromarray(solid).getbbox() or (0, 0, SIDE, SIDE)
    span = FRAME * max(
        (right - left) / (FRAME - 4 * MARGIN), (bottom - top) / (FRAME - MARGIN - FOOT)
    )
    shadow = _footprint(toy, solid, afloat)
    ground = _picture(rgb(SHADE), shadow * (0.6 if afloat else 1))
    if afloat:
        wake = blurred(shadow, 7)
        ground.alpha_composite(_picture(rgb("#f0ffff"), 0.7 * ease(abs(wake - 0.11), 0.05, 0.01)))
    rim = Image.fromarray(solid).convert("L").filter(ImageFilter.GaussianBlur(span / 170))
    ground.alpha_composite(_picture(rgb(INK), ease(np.asarray(rim, float), 15, 70) * ink))
    ground.alpha_composite(picture)
    x, y = (left + right - span) / 2, bottom + span * FOOT / FRAME
    framed = ground.crop((round(x), round(y - span), round(x + span), round(y)))
    pixels = np.array(framed.resize((FRAME, FRAME), Image.Resampling.LANCZOS))
    # Glows and shadows fade before the frame can cut them.
    inset = ease(np.minimum(np.arange(FRAME), np.arange(FRAME)[::-1]), 0, MARGIN)
    pixels[..., 3] = pixels[..., 3] * inset * inset[:, None]
    return Image.fromarray(pixels)
