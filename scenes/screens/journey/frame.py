"""Where an island, its stops and its signs lie on the page."""

import math

from pygame import FRect as Box

from scenes.devices.events import Point
from scenes.screens.journey import footer
from scenes.screens.journey.island import ISLAND_SIZE, Island, Stop
from scenes.ui.layout import box_at
from scenes.ui.page import Page

# These sizes are in the pixels of an island's picture.
MEDAL_SIDE = 100
HERO_HEIGHT = 165
HERO_LIFT = 34
"""How far above the middle of a medal Pip stands."""
STAR_SIDE = 44
SIGN_SIZE = (150, 54)

LEAST_LEGIBLE_SCALE = 0.52
"""The fewest design units to the pixel at which medals and signs are drawn, if there is room."""
STARS_PER_SPACING = 3.2
"""Neighbouring stops are at least this many stars apart, so that their rows do not touch."""
TOP_MARGIN = 50
BOTTOM_MARGIN = 52
TALL_HEADER_HEIGHT = 150
"""The room above the island on a tall page, where the arrows are under the world's name."""
BODY_SHARE = 0.8
"""The share of Pip's height that is under his antenna."""


class IslandFrame:
    """Where an island lies on a page. It converts the island's pixels to design units."""

    def __init__(self, page: Page, island: Island) -> None:
        self._island = island
        room = Box(
            0, TOP_MARGIN, page.bounds.width, page.bounds.height - TOP_MARGIN - BOTTOM_MARGIN
        )
        if page.is_portrait:
            height = page.bounds.height - TALL_HEADER_HEIGHT - footer.TALL_HEIGHT
            room.update(0, TALL_HEADER_HEIGHT, room.width, height)
        whole = Box((0, 0), island.size).fit(room)
        self.box = whole.move_to(height=whole.width * ISLAND_SIZE[1] / ISLAND_SIZE[0])
        """The box of the island's picture."""

    def hero_height(self) -> float:
        """Pip's height, cut so that on no stop does he cover the medal of the trail behind."""
        island = self._island
        points = [(stop.trail, *island.point(stop.trail, stop.place)) for stop in island.stops]
        gaps = [
            y - other_y
            for trail, x, y in points
            for other_trail, other_x, other_y in points
            if other_trail != trail and other_y < y and abs(x - other_x) <= MEDAL_SIDE
        ]
        room = self.length(min(gaps, default=math.inf) - HERO_LIFT)
        room -= self.legible_length(MEDAL_SIDE) / 2
        return min(self.length(HERO_HEIGHT), room / BODY_SHARE)

    def length(self, pixels: float) -> float:
        """A length on the island's picture, in design units."""
        return pixels * self.box.width / ISLAND_SIZE[0]

    def legible_length(self, pixels: float) -> float:
        """A length in design units, kept large enough to read however small the island is."""
        return max(self.length(pixels), pixels * LEAST_LEGIBLE_SCALE)

    def to_page(self, point: Point) -> Point:
        """Where a point of the island's picture is on the page."""
        return self.box.x + self.length(point[0]), self.box.y + self.length(point[1])

    def trail_point(self, trail: int, place: float) -> Point:
        """Where a place along a trail, counted in stops, is on the page."""
        return self.to_page(self._island.point(trail, place))

    def medal_box(self, stop: Stop) -> Box:
        """The box of a stop's round button on the page. It never overlaps its neighbour's."""
        side = min(self.legible_length(MEDAL_SIDE), self.length(self._island.spacing(stop)))
        return box_at(self.trail_point(stop.trail, stop.place), side, side)

    def sign_box(self, first: Stop) -> Box:
        """The box of the sign that leads to a trail's first stop. It is left of every stop."""
        width, height = SIGN_SIZE
        at = self.trail_point(first.trail, 0.5)
        box = box_at(at, self.legible_length(width), self.legible_length(height))
        firsts = [stop for stop in self._island.stops if stop.place == 1]
        box.right = min(box.right, *(self.medal_box(stop).left for stop in firsts))
        return box

    def star_side(self, stop: Stop) -> float:
        """The side of each star in the row under a stop."""
        spacing = self.length(self._island.spacing(stop))
        return min(self.legible_length(STAR_SIDE), spacing / STARS_PER_SPACING)
