"""Renders each place's tiles and paints its socket, and renders the overlays that they share."""

import random
from functools import partial

import numpy as np
from PIL import Image, ImageColor

from assets import ASSETS
from assets.source.blender import finish
from assets.source.dioramas.kit import stage
from assets.source.dioramas.kit.roles import Model
from assets.source.dioramas.tricks import wind
from assets.source.kit.sprite import save_sprite
from assets.source.roads import floors, greens, overlays, parts, waters
from assets.source.roads.plan import Plan, eased, inset

FOLDER = ASSETS / "roads"
CELL = 320
MARGIN = 32
"""A sprite covers its cell, and this many pixels more on each side."""
QUALITY = 86
LOOKS = {
    "harbour": waters.HARBOUR,
    "woodland": greens.WOODLAND,
    "pond": waters.KOI_POND,
    "hills": greens.HILLS,
    "hall": floors.HALL,
    "space": floors.SPACE,
    "contrast": floors.CONTRAST,
}
PLANS = {f"tile-{number}": Plan(number) for number in range(16)}
PLANS["crossing"] = Plan(5, is_bridged=True)
OVERLAYS: dict[str, tuple[Model, str]] = {
    "nails": (overlays.nails, "#1c1c40"),
    "turntable": (overlays.turntable, "#0c3050"),
    **{f"wind-{way}": (partial(overlays.one_way, way), "#103c88") for way in wind.HEADINGS},
}
"""Each one's model, and the colour of its outline."""
PARTS = (
    *(f"{where}/{name}" for where in LOOKS for name in (*PLANS, "socket")),
    *(f"shared/{name}" for name in OVERLAYS),
)


def _sprite(model: Model, outline: str, width: float) -> Image.Image:
    """A model with its outline and its shadow, centred on its origin."""
    picture, (left, _bottom, _right, top) = stage.shoot_loose(
        lambda: parts.squared(model()), CELL
    ).body
    roomy = Image.new("RGBA", (2 * CELL, 2 * CELL))
    roomy.paste(finish.crisped(picture), (round((1 + left) * CELL), round((1 - top) * CELL)))
    near, far = CELL // 2 - MARGIN, CELL * 3 // 2 + MARGIN
    return finish.shadowed(finish.outlined(roomy, outline, width), 5).crop((near, near, far, far))


def _socket(colour: str) -> Image.Image:
    """A rounded recess, shaded under its upper left edge, whose lower lip catches the light."""
    z, x = (np.mgrid[:CELL, :CELL] + 0.5) / CELL - 0.5
    inside = inset(x, z) - 0.022
    floor = 0.36 + 0.72 * eased(inset(x - 0.02, z - 0.055), 0, 0.17) + 0.25 * z
    floor *= 0.72 + 0.28 * eased(inside, 0, 0.06)
    lip = np.exp(-((inside / 0.017) ** 2)) * (0.3 + 0.85 * eased(z + 0.4 * x, -0.4, 0.6))
    brightness = 0.8 + eased(inside, -0.008, 0.012) * (floor - 0.8) + lip
    pixels = brightness[..., None] * ImageColor.getrgb(colour)
    return Image.fromarray(pixels.round().astype(np.uint8))


def make(part: str) -> None:
    where, name = part.split("/")
    random.seed(part)
    path = FOLDER / f"{part}.webp"
    path.parent.mkdir(parents=True, exist_ok=True)
    if name in OVERLAYS:
        save_sprite(_sprite(*OVERLAYS[name], 2), path, QUALITY)
    elif name in PLANS:
        model = partial(parts.whole, LOOKS[where], PLANS[name])
        save_sprite(_sprite(model, finish.SHADOW_COLOUR, 0.8), path, QUALITY)
    else:
        _socket(LOOKS[where].well).save(path, lossless=True)
