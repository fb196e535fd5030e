"""Models built from turned, cut and bent solids. X points right, y up and z at the viewer."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

import numpy as np

from assets.source.backdrops.lighting import Field, rgb
from assets.source.kit.canvas import Canvas, Point, Shape, curve, oval, polygon, rect
from assets.source.maps.placement import Vector, frame

SIDE, ZOOM, ORIGIN = 640, 3, (320, 510)
"""The photograph's side, its pixels to a unit, and where the model stands in it."""
PITCH = 25
DENSITY = ZOOM * 1.6
Pattern = Callable[[Field, Field, Field], Field]
Paint = str | Pattern


class Skin(NamedTuple):
    """A solid's surface, as dots closer together than pixels."""

    places: Field
    normals: Field
    colours: Field
    glow: float


def evenly(path: Field, step: float, bevel: float = 0) -> Field:
    """A polyline cut into equal steps, with its corners rounded over `bevel`."""
    along = np.concatenate(([0], np.linalg.norm(np.diff(path, axis=0), axis=1).cumsum()))
    marks = np.linspace(0, along[-1], max(4, int(along[-1] / step)))
    spread = np.linspace(-bevel, bevel, 9)[:, None]
    return np.column_stack([np.interp(marks + spread, along, axis).mean(axis=0) for axis in path.T])


class Toy:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.skins: list[Skin] = []
        self.canvas = Canvas((SIDE, SIDE), "#0000", 2)
        self.canvas.random = self.random
        self._place = frame(nod=PITCH)

    @contextmanager
    def at(
        self,
        place: Vector = (0, 0, 0),
        yaw: float = 0,
        nod: float = 0,
        roll: float = 0,
        scale: float = 1,
    ) -> Iterator[None]:
        outer = self._place
        self._place = outer @ frame(place, yaw, nod, roll, scale)
        yield
        self._place = outer

    @contextmanager
    def flat(self, x: float, y: float, scale: float, degrees: float = 0) -> Iterator[Canvas]:
        """Lets the backdrops' painters draw in front of the model, `y` above its foot."""
        unit = 1000 / SIDE
        left, top = ORIGIN[0] + x * ZOOM, ORIGIN[1] - y * ZOOM
        with self.canvas.at(left * unit, top * unit, scale * ZOOM * unit, degrees):
            yield self.canvas

    def around(self, count: int, start: float = 0) -> Iterator[int]:
        """Repeats what is built, turned evenly about the upright."""
        for index in range(count):
            with self.at(yaw=start + 360 * index / count):
                yield index

    def loft(
        self, place: Vector, section: Shape, profile: Shape, paint: Paint, glow: float = 0
    ) -> None:
        """A level `section`, scaled and raised by each (scale, height) of `profile`."""
        reach = float(np.hypot(*section.T).max())
        rows = evenly(profile * (reach, 1), self._step, 1.1) / (reach, 1)
        widest = float(profile[:, 0].max())
        hoop = np.vstack((section, section[:1])) * widest
        hoop = evenly(hoop, self._step, min(1.3, reach * widest / 6)) / widest
        x, z = (rows[:, :1] * axis for axis in hoop.T)
        self._add(place, np.dstack((x, x * 0 + rows[:, 1:], z)), paint, glow)

    def turn(self, place: Vector, paint: Paint, *profile: Point, sides: int = 0) -> None:
        """Turned through each (radius, height), or flat-sided if it has `sides`."""
        angles = (np.arange(sides or 48) + 0.5) * 2 * np.pi / (sides or 48)
        self.loft(
            place, np.column_stack((np.sin(angles), np.cos(angles))), polygon(*profile), paint
        )

    def vase(self, place: Vector, paint: Paint, *profile: Point) -> None:
        self.loft(place, oval(0, 0, 1), curve(*profile), paint)

    def drum(
        self, place: Vector, paint: Paint, radius: float, height: float, sides: int = 0
    ) -> None:
        self.turn(place, paint, (radius, 0), (radius, height), (0, height), sides=sides)

    def ball(self, place: Vector, paint: Paint, *radii: float, glow: float = 0) -> None:
        """With one radius, or one for each axis."""
        wide, tall, deep = radii * 3 if len(radii) == 1 else radii
        angles = np.linspace(0, np.pi, 30)
        profile = np.column_stack((np.sin(angles), -tall * np.cos(angles)))
        self.loft(place, oval(0, 0, wide, deep), profile, paint, glow)

    def box(
        self, place: Vector, paint: Paint, wide: float, tall: float, deep: float, glow: float = 0
    ) -> None:
        """It stands on `place`."""
        profile = polygon((0, 0), (1, 0), (1, tall), (0, tall))
        self.loft(place, rect(-wide / 2, -deep / 2, wide, deep), profile, paint, glow)

    def cut(
        self, place: Vector, paint: Paint, outline: Shape, deep: float, glow: float = 0
    ) -> None:
        """An upright plate, all of whose outline can be seen from its middle."""
        middle = outline.mean(axis=0)
        profile = polygon((0, -deep / 2), (1, -deep / 2), (1, deep / 2), (0, deep / 2))
        with self.at((place[0] + middle[0], place[1] + middle[1], place[2]), nod=90):
            self.loft((0, 0, 0), (outline - middle) * (1, -1), profile, paint, glow)

    def rod(self, paint: Paint, knots: Sequence[Vector] | Field, *radii: float) -> None:
        """A smooth tube near its knots, with round ends."""
        path = np.array(knots, dtype=float)
        for _ in range(3 if 2 < len(path) < 10 else 0):
            pairs = np.stack((3 * path[:-1] + path[1:], path[:-1] + 3 * path[1:]), axis=1) / 4
            path = np.vstack((path[:1], pairs.reshape(-1, 3), path[-1:]))
        path = evenly(path, self._step / 1.5)
        heading = np.gradient(path, axis=0)
        side = np.cross(heading, (0.13, 0.21, 1))
        up = np.cross(heading, side)
        side, up = (axis / np.linalg.norm(axis, axis=1, keepdims=True) for axis in (side, up))
        width = np.interp(np.linspace(0, len(radii) - 1, len(path)), range(len(radii)), radii)
        angles = np.linspace(0, 2 * np.pi, int(7 * max(radii) / self._step) + 4)[:, None]
        hoops = side[:, None] * np.cos(angles) + up[:, None] * np.sin(angles)
        self._add((0, 0, 0), path[:, None] + hoops * width[:, None, None], paint, 0)
        for end in (0, -1):
            if radii[end] > 1 and np.abs(path[0] - path[-1]).max() > 1:
                self.ball(tuple(path[end]), paint, radii[end] * 1.08)

    def hoop(self, place: Vector, paint: Paint, radius: float, thick: float) -> None:
        self.loft(place, oval(0, 0, 1), oval(radius, 0, thick), paint)

    def wheel(self, place: Vector, paint: Paint, radius: float, thick: float) -> None:
        """A hoop that faces the viewer."""
        with self.at(place, nod=90):
            self.hoop((0, 0, 0), paint, radius, thick)

    @property
    def _step(self) -> float:
        return 1 / DENSITY / float(np.linalg.norm(self._place[:3, 0]))

    def _add(self, place: Vector, grid: Field, paint: Paint, glow: float) -> None:
        normals = np.cross(np.gradient(grid, axis=0), np.gradient(grid, axis=1)).reshape(-1, 3)
        dots = grid.reshape(-1, 3).astype(np.float32)
        colours = (
            np.broadcast_to(rgb(paint), dots.shape) if isinstance(paint, str) else paint(*dots.T)
        )
        turn, shift = self._place[:3, :3], self._place[:3, 3]
        places = np.einsum("ij,kj->ki", turn, dots + np.array(place, np.float32)) + shift
        normals = np.einsum("ij,kj->ki", turn, normals.astype(np.float32))
        self.skins.append(Skin(places, normals, colours, glow))


Model = Callable[[Toy], object]
