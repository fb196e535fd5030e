"""Immediate-mode drawing in design units. A screen makes a new Page for each frame."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import pygame
from pygame import FRect as Box

from scenes.engine.events import Point
from scenes.ui import icons, shapes, text, theme

Anchor = Literal["center", "midleft", "midright"]
Callback = Callable[[], object]


class Spot(NamedTuple):
    """A place that can be pressed."""

    box: Box
    press: Callback
    default: bool
    focusable: bool


class Page:
    def __init__(
        self, surface: pygame.Surface, stage: Point, accent: str, pointer: Point, pressing: bool
    ) -> None:
        """The stage is scaled to fit the window and centred; `bounds` is the whole window."""
        self.surface, self.accent_name = surface, accent
        self.scale = min(surface.width / stage[0], surface.height / stage[1])
        self.stage = Box((0, 0), stage)
        self.bounds = Box(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.bounds.center = self.stage.center
        self.pointer, self.pressing = self.to_units(pointer), pressing
        self.spots: list[Spot] = []

    @property
    def accent(self) -> str:
        """For lettering and lines."""
        return str(getattr(theme.colours, self.accent_name))

    @property
    def accent_fill(self) -> str:
        return str(getattr(theme.fills, self.accent_name))

    @property
    def tall(self) -> bool:
        return self.stage.height > self.stage.width

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def to_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale + self.bounds.x, pixel[1] / self.scale + self.bounds.y

    def to_pixels(self, point: Point) -> tuple[int, int]:
        x, y = point[0] - self.bounds.x, point[1] - self.bounds.y
        return round(x * self.scale), round(y * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        return pygame.Rect(self.to_pixels(box.topleft), (self.px(box.width), self.px(box.height)))

    def spot(
        self, box: Box, press: Callback, default: bool = False, focusable: bool = True
    ) -> bool:
        """Make a place pressable. True if the pointer is over it."""
        self.spots.append(Spot(box, press, default, focusable))
        return box.collidepoint(self.pointer)

    def image(self, image: pygame.Surface, at: Point, anchor: Anchor = "center") -> None:
        self.surface.blit(image, image.get_rect(**{anchor: self.to_pixels(at)}))

    def icon(self, name: str, at: Point, side: float, colour: str) -> None:
        self.image(icons.icon(name, self.px(side), colour), at)

    def backdrop(self) -> None:
        self.surface.blit(shapes.backdrop(self.surface.size, theme.colours))

    def panel(self, box: Box, edge: str | None = None) -> None:
        colours, rect = theme.colours, self.rect(box)
        top = theme.mix(colours.panel, colours.raised, 0.25)
        radius = self.px(theme.RADIUS)
        face = shapes.rounded(rect.size, radius, top, colours.panel, edge or colours.edge)
        self.surface.blit(face, rect)

    def fill(self, box: Box, colour: str | None = None, radius: float = 12) -> None:
        """A flat rounded shape; by default, a well sunk into a panel."""
        rect, colour = self.rect(box), colour or theme.colours.well
        corner = min(self.px(radius), min(rect.size) // 2)
        self.surface.blit(shapes.rounded(rect.size, corner, colour, colour), rect)

    def outline(self, box: Box, colour: str, radius: float = 14, line: float = 2.5) -> None:
        rect = self.rect(box)
        self.surface.blit(shapes.frame(rect.size, self.px(radius), colour, self.px(line)), rect)

    def text(
        self,
        words: str,
        at: Point,
        size: float = theme.BODY,
        colour: str | None = None,
        *,
        anchor: Anchor = "center",
        width: float = 900,
        weight: int = theme.BOLD,
    ) -> None:
        words, pixels = text.fitted(words, self.px(size), weight, self.px(width))
        self.image(text.render(words, pixels, colour or theme.colours.text, weight), at, anchor)

    def text_width(self, words: str, size: float, weight: int = theme.BOLD) -> float:
        return text.width_of(words, self.px(size), weight) / self.scale

    def paragraph(
        self,
        words: str,
        box: Box,
        size: float = theme.SMALL,
        colour: str | None = None,
        anchor: Anchor = "center",
    ) -> None:
        """Wrapped text from the top of a box, made smaller until it fits."""
        while True:
            lines = text.wrapped(words, self.px(size), theme.REGULAR, self.px(box.width))
            if len(lines) * size * 1.3 <= box.height or size <= 10:
                break
            size -= 1
        x = box.centerx if anchor == "center" else box.x
        for index, line in enumerate(lines):
            at = x, box.y + (index + 0.5) * size * 1.3
            ink = colour or theme.colours.muted
            self.text(line, at, size, ink, anchor=anchor, width=box.width, weight=theme.REGULAR)


def columns(box: Box, count: int, gap: float = theme.GAP) -> list[Box]:
    width = (box.width - gap * (count - 1)) / count
    return [Box(box.x + i * (width + gap), box.y, width, box.height) for i in range(count)]


def rows(box: Box, count: int, gap: float = theme.GAP) -> list[Box]:
    height = (box.height - gap * (count - 1)) / count
    return [Box(box.x, box.y + i * (height + gap), box.width, height) for i in range(count)]


def cut_top(box: Box, height: float, gap: float = theme.GAP) -> Box:
    """Take a strip off the top of `box`, which shrinks."""
    strip = Box(box.x, box.y, box.width, height)
    box.y += height + gap
    box.height -= height + gap
    return strip


def cut_bottom(box: Box, height: float, gap: float = theme.GAP) -> Box:
    strip = Box(box.x, box.bottom - height, box.width, height)
    box.height -= height + gap
    return strip


def cut_right(box: Box, width: float, gap: float = theme.GAP) -> Box:
    strip = Box(box.right - width, box.y, width, box.height)
    box.width -= width + gap
    return strip
