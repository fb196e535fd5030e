"""Which part of an island is in view. Its picture always covers the window."""

import math
from typing import NamedTuple

from pygame import FRect as Box
from pygame import Vector2

from scenes.devices.events import Point
from scenes.screens.journey.island import ISLAND_SIZE, Fixture
from scenes.ui import sprites
from scenes.ui.page import Page

LEAST_SCALE = 0.38
"""The fewest design units to an island's pixel at which its stops are easy to read and press."""
MARGIN = (150, 330)
"""The least room, in an island's pixels, between a place that is shown and the window's edge."""
GLIDE_PER_SECOND = 7
MIDDLE = ISLAND_SIZE[0] / 2, ISLAND_SIZE[1] / 2


class Frame(NamedTuple):
    """Where an island's picture lies on a page. It converts the island's pixels to design units."""

    box: Box

    @classmethod
    def covering(cls, page: Page, centre: Point, least_scale: float = LEAST_SCALE) -> "Frame":
        """The frame that fills the window, with a point as near to the middle as it can come."""
        window = page.bounds
        width, height = ISLAND_SIZE
        scale = max(least_scale, window.width / width, window.height / height)
        box = Box(0, 0, width * scale, height * scale)
        box.x = min(0, max(window.width - box.width, window.centerx - centre[0] * scale))
        box.y = min(0, max(window.height - box.height, window.centery - centre[1] * scale))
        return cls(box)

    def length(self, pixels: float) -> float:
        return pixels * self.box.width / ISLAND_SIZE[0]

    def to_page(self, point: Point) -> Point:
        return self.box.x + self.length(point[0]), self.box.y + self.length(point[1])

    def to_island(self, point: Point) -> Point:
        scale = self.length(1)
        return (point[0] - self.box.x) / scale, (point[1] - self.box.y) / scale

    def box_of(self, box: Box) -> Box:
        return Box(self.to_page(box.topleft), (self.length(box.width), self.length(box.height)))

    def place(self, page: Page, fixture: Fixture, **style: object) -> None:
        """Put a fixture on the page, standing still. `style` is the keywords of `Canvas.draw`."""
        box = self.box_of(fixture.box)
        page.image(sprites.sheet(fixture.picture, (1, 1), page.rect(box).size), box.center, **style)


class Camera:
    """Pans over an island that is larger than the window. The map owns it."""

    def __init__(self) -> None:
        self._centre = Vector2(MIDDLE)
        self._subject: Point | None = None
        """The point of the island that it is gliding to show."""

    def frame(self, page: Page) -> Frame:
        return Frame.covering(page, (self._centre.x, self._centre.y))

    def show(self, point: Point) -> None:
        """Glide no further than it takes to bring a point of the island well into view."""
        self._subject = point

    def drag(self, page: Page, by: Point) -> None:
        """Move the island by a distance on the page, as far as its edges allow."""
        self._subject = None
        self._centre = Vector2(self.frame(page).to_island(page.bounds.move(-Vector2(by)).center))

    def update(self, page: Page, dt: float) -> bool:
        """Glide on for `dt` seconds, which may be infinite. Returns whether the view has moved."""
        if self._subject is None:
            return False
        before = self.frame(page)
        target = Vector2(self._centre_that_shows(page, self._subject))
        here = Vector2(before.to_island(page.bounds.center))
        self._centre = here.lerp(target, 1 - math.exp(-GLIDE_PER_SECOND * dt))
        if self._centre.distance_to(target) < 1:
            self._centre = target
            self._subject = None
        return self.frame(page) != before

    def _centre_that_shows(self, page: Page, point: Point) -> Point:
        frame = self.frame(page)
        centre = list(frame.to_island(page.bounds.center))
        for axis, margin in enumerate(MARGIN):
            seen = page.bounds.size[axis] / frame.length(1)
            hidden = ISLAND_SIZE[axis] - seen
            slack = max(0, seen / 2 - max(margin, hidden / 4))
            centre[axis] = min(point[axis] + slack, max(point[axis] - slack, centre[axis]))
        return Frame.covering(page, (centre[0], centre[1])).to_island(page.bounds.center)
