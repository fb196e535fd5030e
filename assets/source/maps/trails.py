"""The three trails: where they run, and how they are paved."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from assets.source.backdrops.air import Ramp
from assets.source.backdrops.lighting import Field, bell, ease, ramp
from assets.source.kit.canvas import Point, Shape, polygon
from assets.source.kit.relief import blurred

from .land import Land
from .routes import Route
from .survey import SQUASH, X, Y, bricks, cover, lowered, mottle, spot, track
from .textures import GILT, TIMBER, paved
from .toy import evenly

HALF, PAD, PLAZA = 23, 57, 84
LEG = 8
Paving = Callable[[Field, Field], Field]
"""Colours, from the distances along a trail and to its right."""


class Trails:
    def __init__(self, plaza: Point, *trails: tuple[Route, Sequence[Point]]) -> None:
        self.plaza, self.stops = plaza, [stops for _, stops in trails]
        self._legs = [
            [route(*ends) for ends in pairwise((plaza, *stops))] for route, stops in trails
        ]

    @cached_property
    def paths(self) -> list[Shape]:
        """Each in `LEG` even steps from one stop to the next."""
        paths = []
        for legs in self._legs:
            points = [polygon(self.plaza)]
            for leg in legs:
                fine = evenly(leg, 1)
                points.append(fine[np.linspace(0, len(fine) - 1, LEG + 1).astype(int)[1:]])
            paths.append(np.vstack(points))
        return paths

    @cached_property
    def _tracks(self) -> list[tuple[Field, Field, Field]]:
        return [track(evenly(np.vstack(legs), 10, 6)) for legs in self._legs]

    @cached_property
    def pads(self) -> Field:
        discs = [spot(x, y + 6, PAD, 1.14) for stops in self.stops for x, y in stops]
        return np.asarray(np.max(discs, axis=0))

    @cached_property
    def shape(self) -> Field:
        lanes = [HALF - away for _, _, away in self._tracks]
        return np.asarray(np.max([*lanes, self.pads, spot(*self.plaza, PLAZA)], axis=0))

    def paint(
        self,
        land: Land,
        pavings: Sequence[Paving],
        kerb: Ramp,
        pad: Ramp,
        deck: Ramp = TIMBER,
        worn: bool = False,
    ) -> None:
        """Steps climb the cliffs and a `deck` crosses the water. A `worn` trail has no kerb."""
        verge = (mottle(11) - 0.3) * 9 * worn
        afloat = ease(
            blurred(np.maximum(land.wet, land.steep * blurred(land.wet, 9) * 4), 5), 0.3, 0.34
        )
        stairs = ease(blurred(land.steep, 6), 0.3, 0.34) * (1 - afloat)
        for paving, (along, beside, away) in zip(pavings, self._tracks, strict=True):
            lane = HALF - away + verge * (1 - afloat)
            self._piers(land, along, away, afloat, deck[1])
            land.shade(0.55 * ease(lowered(lane, 3), -6, 0))
            land.lay(kerb[1], cover(lowered(lane, 0 if worn else 5) + 1.5) * (1 - afloat))
            land.lay(paving(along, beside), cover(lane))
            land.wash(
                ramp(np.interp(Y % 12, (0, 6, 7, 11), (0.6, 0.9, 0.4, 0.2)), *pad),
                stairs * cover(lane),
            )
            if worn:
                land.shade(0.4 * ease(lowered(lane, 4, 1), 3, -2) * cover(lane))
            else:
                land.kerb(lane - 2, 6, kerb)
            land.wash(paved(deck, bricks(along, beside + 50, 13, 100, 0)), afloat * cover(lane + 1))
            land.kerb(np.where(afloat > 0.5, lane - 1, -9), 5, deck)
        self._roundel(land, self.pads, kerb, ramp(0.66 + 0.1 * np.cos(self.pads / 2.5), *pad))
        self._plaza(land, kerb, pad)

    def _piers(self, land: Land, along: Field, away: Field, afloat: Field, paint: str) -> None:
        deck = cover(HALF - away) * afloat
        posts = cover(5 - np.hypot(along % 52 - 26, away - HALF + 2)) * afloat
        land.shade(0.6 * blurred(lowered(deck, 17, 5), 3) * land.wet)
        land.wash("#f0ffff", ease(blurred(lowered(posts, 20), 3), 0.08, 0.3) * 0.8 * land.wet)
        for down in range(18, 0, -2):
            land.lay(paint, lowered(posts, down) if down > 7 else lowered(deck, down))

    def _roundel(self, land: Land, shape: Field, kerb: Ramp, top: Field) -> None:
        land.shade(0.6 * ease(lowered(shape, 10, 3), -7, 2))
        land.lay(kerb[1], cover(lowered(shape, 7)))
        land.lay(top, cover(shape))
        land.kerb(shape - 3, 7, kerb)

    def _plaza(self, land: Land, kerb: Ramp, pad: Ramp) -> None:
        """Rings of stone round a compass rose."""
        shape = spot(*self.plaza, PLAZA)
        reach = PLAZA - shape
        angle = np.arctan2((Y - self.plaza[1]) * SQUASH, X - self.plaza[0]) / np.pi
        self._roundel(land, shape, kerb, paved(pad, bricks(angle * 198, reach, 22, 14)))
        land.wash(ramp(0.2 + 0.25 * bell(reach, 40), *kerb), cover(54 - reach))
        for turn, length in ((0, 38), (0.5, 52)):
            side = (angle * 2 + turn) % 1 - 0.5
            point = (length - reach * (1 + abs(side) * 5)) / 3
            land.wash(ramp(0.62 + 0.2 * np.sign(side), *GILT), cover(point))
        land.kerb(54 - reach, 5, GILT)
