"""Where a tile's road, kerbs and free ground lie. One unit is one cell; x is east and z south."""

import itertools
import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.dioramas.kit import grounds

HEADINGS = np.array(((0, -1), (1, 0), (0, 1), (-1, 0)))
"""Up, right, down and left, which are the bits of a tile's number from the lowest."""
HALF_SIDE = 0.478
CORNER = 0.11
RIM_WIDTH = 0.062
ROAD_HALF_WIDTH = 0.2
ROAD_END = 0.492
JUNCTION_RADIUS = 0.35
"""The radius of the turns at a junction. That of a bend is 0.5."""
KERB_CLEARANCE = 0.29
KERB_STEP = 0.005
COUNT = 200
Z, X = np.mgrid[:COUNT, :COUNT] / (COUNT - 1) * 2 * ROAD_END - ROAD_END
"""The grid of points over which a tile's surfaces are shaped and dyed."""


def inset(x: Points, z: Points) -> Points:
    """How far points are inside a block's edge."""
    east, south = np.abs(x) - HALF_SIDE + CORNER, np.abs(z) - HALF_SIDE + CORNER
    beyond = np.hypot(east.clip(0), south.clip(0))
    return np.asarray(CORNER - beyond - np.maximum(east, south).clip(max=0))


INLAND = inset(X, Z) - RIM_WIDTH
"""How far each point of the grid is inside the rim."""


def eased(values: Points, start: float, end: float) -> Points:
    """Shares that rise smoothly from 0 to 1 as the values go from `start` to `end`."""
    shares = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(shares * shares * (3 - 2 * shares))


def noise(blobs: float, stretch: float = 1) -> Points:
    """Smooth values from -0.5 to 0.5 over the grid."""
    return grounds.noise(COUNT, blobs, stretch) - 0.5


def mosaic(across: int, waver: float, rounding: float) -> tuple[Points, Points]:
    """Uneven cells over the grid: how far each point is inside its own, and a share for that cell.

    Their sides bend by `waver`, and their corners are rounded over `rounding`.
    """
    x, z = X + waver * noise(4), Z + waver * noise(4)
    seeds = grounds.scattered(1.1, across)
    distances = np.hypot(x[..., None] - seeds[:, 0], z[..., None] - seeds[:, 2])
    nearest = np.sort(distances)
    margins = (nearest[..., 1:4] - nearest[..., :1]) / 2
    depths = -rounding * np.log(np.exp(-margins / rounding).sum(axis=-1))
    return depths, grounds.generator().random(len(seeds))[distances.argmin(axis=-1)]


def _lengths(path: Points) -> Points:
    return np.concatenate(([0], np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))))


@dataclass(frozen=True)
class Kerb:
    """A line beside a road, as close and evenly spaced points in x and z."""

    points: Points

    @property
    def along(self) -> Points:
        return _lengths(self.points)

    @property
    def length(self) -> float:
        return float(self.along[-1])

    @property
    def sideways(self) -> Points:
        east, south = np.gradient(self.points, axis=0).T
        return np.asarray(np.column_stack((-south, east)) / np.hypot(east, south)[:, None])

    def at_height(self, y: float) -> Points:
        return np.insert(self.points, 1, y, axis=1)

    def from_joint(self, spacing: float) -> Points:
        """How far each point is from a joint, if it is cut into pieces of about that length."""
        piece = self.length / max(1, round(self.length / spacing))
        return np.asarray(np.abs((self.along + piece / 2) % piece - piece / 2))


@dataclass(frozen=True)
class Plan:
    """The tile with this number. A road that is `is_bridged` runs under another."""

    number: int
    is_bridged: bool = False

    @property
    def sides(self) -> list[int]:
        return [side for side in range(4) if self.number >> side & 1]

    @property
    def is_bend(self) -> bool:
        return self.number in (3, 6, 9, 12)

    @property
    def _turn_radius(self) -> float:
        return 0.5 if self.is_bend else JUNCTION_RADIUS

    @property
    def _corners(self) -> list[Points]:
        """The directions of the corners that lie between two openings."""
        turns = [side for side in self.sides if (side + 1) % 4 in self.sides]
        return [HEADINGS[side] + HEADINGS[(side + 1) % 4] for side in turns]

    @cached_property
    def across(self) -> Points:
        """How far each point of the grid is from the middle of the road."""
        distances = [np.ones_like(X)]
        for east, south in self._corners:
            x, z = self._turn_radius - east * X, self._turn_radius - south * Z
            inward = self._turn_radius - np.hypot(x, z)
            if self.is_bend:
                return np.asarray(np.abs(inward))
            is_in_turn = (x > 0) & (z > 0) & (east * X >= 0) & (south * Z >= 0)
            distances.append(np.where(is_in_turn, inward.clip(0), 1))
        for east, south in HEADINGS[self.sides]:
            reach = (X * east + Z * south).clip(0)
            distances.append(np.hypot(X - reach * east, Z - reach * south))
        return np.asarray(np.min(distances, axis=0))

    @cached_property
    def lanes(self) -> tuple[Points, Points]:
        """How far along its stretch of road each point is, from -0.5 to 0.5, and how far aside."""
        if self.is_bend:
            ((east, south),) = self._corners
            x, z = 0.5 - east * X, 0.5 - south * Z
            return np.arctan2(z, x) / (math.pi / 2) - 0.5, np.hypot(x, z) - 0.5
        runs_east = self.number in (2, 8) or self.number & 10 == 10
        along, aside = (X, Z) if runs_east else (Z, X)
        is_branch = np.abs(aside) > 3 / 14
        return np.where(is_branch, aside, along), np.where(is_branch, along, aside)

    def kerbs(self, offset: float, end: float) -> list[Kerb]:
        """The lines that far from the road's middle. They stop at `end` from the tile's middle."""
        kerbs = []
        for side, following in itertools.pairwise([*self.sides, *self.sides[:1]]):
            corners = self._verge((following - side) % 4, offset)
            path = corners @ np.array((HEADINGS[(side + 1) % 4], HEADINGS[side]))
            lengths = _lengths(path)
            wanted = np.arange(0, lengths[-1], KERB_STEP)
            points = np.column_stack([np.interp(wanted, lengths, axis) for axis in path.T])
            kerbs.append(Kerb(points[np.abs(points).max(axis=1) <= end]))
        return kerbs

    def _verge(self, quarters: int, offset: float) -> Points:
        """The line, with y upward, from the top opening to the one that many quarters clockwise."""

        def curve(radius: float, start: float, end: float, centre: tuple[float, float]) -> Points:
            angles = np.radians(np.linspace(start, end, 90))
            return np.asarray(np.column_stack((np.cos(angles), np.sin(angles))) * radius + centre)

        radius = self._turn_radius
        if quarters == 1:
            turn = curve(radius - offset, 180, 270, (radius, radius))
            return np.array([(offset, 0.6), *turn, (0.6, offset)])
        if quarters == 2:
            return np.array([(offset, 0.5), (offset, -0.5)])
        if quarters == 3:
            return curve(0.5 + offset, 0, -90, (-0.5, 0.5))
        return np.array([(offset, 0.5), *curve(offset, 0, -180, (0, 0)), (-offset, 0.5)])

    def clearings(self) -> list[tuple[float, float, float]]:
        """The x, z and radius of the two largest free places, if the tile has room for them."""
        room = np.minimum(self.across - KERB_CLEARANCE, INLAND).clip(max=0.24)
        found = []
        for _clearing in range(0 if self.is_bridged else 2):
            best = np.argmax(room + 0.012 * noise(3))
            x, z, radius = X.flat[best], Z.flat[best], room.flat[best]
            if radius > 0.055 and len(self.sides) < 4:
                found.append((x, z, radius))
            room = np.minimum(room, np.hypot(X - x, Z - z) - radius - 0.4)
        return found
