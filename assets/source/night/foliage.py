"""Models with real leaves, photographed by moonlight. A unit is a pixel, from the middle, y up."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from assets.source.backdrops.lighting import Field, bell, blend, ease, ramp, rgb
from assets.source.kit.canvas import Shape, oval, petal
from assets.source.kit.relief import blurred
from assets.source.maps.paints import streaked
from assets.source.maps.placement import Vector, frame
from assets.source.maps.toy import ZOOM, Skin, Toy

FRAME, CLEARING = 288, 216
SIDE = 2 * FRAME
PITCH = 33
MOON = np.array([[0.8, 0, 0.6], [0.39, 0.76, -0.52], [-0.456, 0.65, 0.608]], np.float32)
"""The moon's own axes. The last points at it."""
MOONLIGHT = ("#12123c", "#1c245c", "#2c4480", "#4c74a8", "#88b8dc")
SILVER, SHADOW, LAMPLIGHT = "#a4e8f4", "#050822", "#ffd088"
GOLDEN_ANGLE = 2.39996
BARK = streaked("#805868", "#b88888")

OVATE = petal(1, 0.7) * (1, -1)
BLADE = petal(1, 0.26) * (1, -1)
FLOWER = oval(0, 0, 0.6) * (0.55 + 0.45 * abs(np.sin(np.linspace(0, 5 * np.pi, 120))))[:, None]
Y, X = np.mgrid[SIDE // 2 : -SIDE // 2 : -1, -SIDE // 2 : SIDE // 2] / 2


class Leaves(NamedTuple):
    colour: str
    tip: str
    size: float = 19
    shape: Shape = OVATE
    glow: float = 0


def unit(vectors: Field) -> Field:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-12))


class Scene(Toy):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._place = frame(scale=2 / ZOOM)

    @contextmanager
    def standing(self, x: float, y: float, yaw: float = 0, scale: float = 1) -> Iterator[None]:
        """Build upright, on the ground that is seen at (x, y)."""
        place = (x, y, -y / np.tan(np.radians(PITCH)))
        with self.at(place, nod=PITCH), self.at(yaw=yaw, scale=scale):
            yield

    def leaf(
        self, place: Vector | Field, heading: Vector | Field, facing: Vector | Field, kind: Leaves
    ) -> None:
        """It is lit mostly as `facing` is, so that many leaves read as one soft mass."""
        along = unit(np.array(heading))
        side = unit(np.cross(along, facing))
        axes = np.array([side, along, np.cross(side, along)], np.float32)
        size = kind.size * self.random.uniform(0.86, 1.14)
        dots = int(size / self._step)
        mask = Image.new("1", (2 * dots, 2 * dots))
        ImageDraw.Draw(mask).polygon(((kind.shape + 1) * dots).ravel().tolist(), fill=1)
        v, u = np.array(np.nonzero(np.asarray(mask)), np.float32) / dots - 1
        points = np.column_stack((u, v, 0.25 * abs(u) - 0.7 * u * u - 0.22 * v * v)) * size
        tilt = np.column_stack((1.3 * u - 0.22 * np.sign(u), 0.4 * v, 0.6 + 0 * u))
        reach = np.hypot(u, v) / np.hypot(*kind.shape.T).max()
        colours = blend(rgb(kind.colour), kind.tip, ease(reach, 0.25, 1))
        turn, shift = self._place[:3, :3].T, self._place[:3, 3]
        places = (points @ axes + np.array(place, np.float32)) @ turn + shift
        normals = (tilt @ axes + 0.7 * np.array(facing, np.float32)) @ turn
        self.skins.append(Skin(places, normals, colours * self.random.uniform(0.9, 1), kind.glow))

    def cushion(self, place: Vector, radius: float, kind: Leaves) -> None:
        """A ball of leaves, which lap downwards from its top like tiles."""
        self.ball(place, kind.colour, radius * 0.74)
        count, start = int(40 * (radius / kind.size) ** 2), self.random.uniform(0, 7)
        for index in range(int(count * 0.64)):
            front, angle = 1 - 2 * index / count, start + index * GOLDEN_ANGLE
            out = np.array([np.cos(angle), np.sin(angle), 0]) * (1 - front**2) ** 0.5
            out[2] = front
            fall = unit(np.cross(out, np.cross((0.1, -0.62, -0.78), out)))
            stray = [self.random.gauss(0, 0.2) for _ in range(3)]
            root = place + out * radius * 0.8 - fall * kind.size * 0.35
            self.leaf(root, fall + out * 0.42 + stray, out, kind)

    def bush(self, x: float, y: float, radius: float, kind: Leaves, lift: float = 0) -> None:
        self.cushion((x, y, radius + lift - y), radius, kind)

    def crown(self, x: float, y: float, radius: float, kind: Leaves, lobes: int = 7) -> None:
        """Cushions heaped into a dome."""
        start, dice = self.random.uniform(0, 7), self.random.uniform
        with self.at((x, y, radius - y)):
            for count, reach, rise in ((lobes, 0.66, 0), (lobes // 2 - 1, 0.3, 0.45)):
                for angle in start + np.arange(count) * 2 * np.pi / count:
                    far = reach * dice(0.86, 1.12)
                    u, v = far * np.cos(angle), far * np.sin(angle) * 0.88 + rise * 0.3
                    place = (u * radius, v * radius, (rise - 0.2 * v) * radius)
                    self.cushion(place, radius * dice(0.3, 0.42) + rise * radius / 10, kind)

    def tree(self, kind: Leaves, radius: float) -> None:
        with self.at((0, -88, 70), nod=20):
            self.vase((0, 0, 0), BARK, (22, 0), (14, 12), (13, 30), (22, 56))
        self.crown(0, 14, radius, kind, 8)

    def flowers(self, x: float, y: float, radius: float, count: int, kind: Leaves) -> None:
        """Scattered over whatever is built so far."""
        places = np.vstack([skin.places[::9] for skin in self.skins]) * ZOOM / 2
        start = self.random.uniform(0, 7)
        for index in range(count):
            far, angle = radius * ((index + 0.5) / count) ** 0.5, start + index * GOLDEN_ANGLE
            angle += self.random.uniform(-0.3, 0.3)
            u, v = x + far * np.cos(angle), y + far * np.sin(angle)
            under = places[np.hypot(places[:, 0] - u, places[:, 1] - v) < kind.size / 2, 2]
            if len(under):
                facing = unit(np.array([u - x, v - y, radius * 1.2]))
                self.leaf((u, v, under.max() + 2), (u, v, 0), facing, kind)

    def picture(self, lamp: float = 0, tall: bool = False) -> Image.Image:
        """`lamp` is the reach of a warm light over the middle. What is `tall` catches more moon."""
        places = np.vstack([skin.places for skin in self.skins], dtype=np.float32)
        pixels = _pixels(places)
        depth = _nearest(pixels, places[:, 2])
        front = np.flatnonzero(places[:, 2] == depth[pixels])
        seen: Field = np.zeros(SIDE * SIDE, int)
        seen[pixels[front]] = front
        depth, seen = depth.reshape(SIDE, SIDE), seen.reshape(SIDE, SIDE)
        cover = (depth > -SIDE) * 1.0
        base = np.vstack([skin.colours for skin in self.skins])[seen].clip(0, 1)
        glow = np.concatenate([np.full(len(s.places), s.glow) for s in self.skins])[seen] * cover
        normal = unit(np.vstack([skin.normals for skin in self.skins])[seen])
        normal *= np.where(normal[..., 2:] < 0, -1, 1)

        from_moon = places @ MOON.T
        roof = _nearest(_pixels(from_moon), from_moon[:, 2])
        lifted = (places[seen] + normal * 1.2).reshape(-1, 3) @ MOON.T
        clear = blurred((lifted[:, 2] > roof[_pixels(lifted)] - 2).reshape(SIDE, SIDE) * 1.0, 3)
        near, wide = (
            blurred(depth * cover, reach) / blurred(cover, reach).clip(1e-3) - depth
            for reach in (4, 18)
        )
        light = ease(normal @ MOON[2], -0.35, 1.1) * (0.58 + 0.42 * clear) + 0.08
        light -= 0.16 * ease(near, 0, 3) + 0.2 * ease(wide, -2, 14)
        light += ((Y - 0.7 * X) / 500).clip(-0.07) + 0.04 if tall else -0.1
        colour = base * ramp(light, *MOONLIGHT) + (0.012, 0.016, 0.06)
        # Blue light alone would turn warm colours to mud.
        colour[..., 0] += 0.45 * (base[..., 0] - base[..., 2]).clip(0) * (light.clip(0) + 0.15)
        edge = ease(normal @ (-0.62, 0.76, 0.2), 0.45, 1) * clear
        colour = blend(colour, SILVER, 0.5 * edge * ease(light, 0.62, 1.15))
        if lamp:
            pool = bell(np.hypot(X, Y), lamp) * (0.6 + 0.6 * light.clip(0))
            colour = blend(colour, base * rgb(LAMPLIGHT) ** 0.5, pool)

        # What glows lights its neighbours and the air.
        spill = np.dstack([blurred(glow * plane, 15) for plane in np.moveaxis(base, 2, 0)])
        colour += (spill * 2.2).clip(0, 0.55) * (0.25 + 0.75 * base)
        colour = blend(colour, base * (0.8 + 0.25 * light[..., None]), glow)
        halo = spill.max(axis=2).clip(1e-4)
        cast = np.roll(blurred(cover, 8), (11, 5), (0, 1))
        picture = layer(rgb(SHADOW), ease(cast, 0.03, 0.8) * (0.8 if tall else 0.6))
        if lamp:
            picture.alpha_composite(layer(rgb(LAMPLIGHT), 0.45 * ease(np.hypot(X, Y), 106, 56)))
        picture.alpha_composite(layer(spill / halo[..., None], (halo * 1.5 - 0.02).clip(0, 0.5)))
        picture.alpha_composite(layer(colour, cover))
        return picture.reduce(2)

    def clearing(self) -> Image.Image:
        margin = (FRAME - CLEARING) // 2
        return self.picture(lamp=70).crop((margin, margin, FRAME - margin, FRAME - margin))


def _pixels(places: Field) -> Field:
    columns, rows = (SIDE / 2 + places[:, :2] * (ZOOM, -ZOOM)).astype(int).clip(0, SIDE - 1).T
    return np.asarray(rows * SIDE + columns)


def _nearest(pixels: Field, depths: Field) -> Field:
    nearest = np.full(SIDE * SIDE, -SIDE, np.float32)
    np.maximum.at(nearest, pixels, depths)
    return nearest


def layer(colour: Field, alpha: Field) -> Image.Image:
    pixels = np.dstack((np.broadcast_to(colour, (*alpha.shape, 3)), alpha))
    return Image.fromarray((pixels.clip(0, 1) * 255).round().astype(np.uint8))


def mottle(size: float, seed: int = 0) -> Field:
    """Noise, mostly within -2 and 2, that tiles with the ground."""
    smooth = blurred(np.random.default_rng(seed).normal(size=(FRAME, FRAME)), size)
    return np.asarray((smooth - smooth.mean()) / smooth.std())


def tile(tone: Field, *colours: str) -> Image.Image:
    return layer(ramp(tone, *colours), np.ones_like(tone)).convert("RGB")


def huddle(t: Scene, count: int) -> list[tuple[float, float, float]]:
    """Uneven discs (x, y, radius) that between them fill a clump, with the largest first."""
    start, spots = t.random.uniform(0, 7), []
    for index in range(count):
        radius = 58 if index == 0 else t.random.uniform(38, 48)
        angle = start + (index + 0.22 * (index > 0)) * 2 * np.pi / (count + 0.44)
        # Reaching for the corners closes the holes that would give the lattice away.
        far = 86 + 9 * np.sin(2 * angle) ** 2 - radius
        spots.append((far * np.cos(angle), far * np.sin(angle), radius))
    return spots
