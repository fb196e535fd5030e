"""A screen laid out, in design units: what can be pressed, and a list of what to paint."""

from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple

import pygame
from pygame import FRect as Box

from game.core.grid import Size
from scenes.devices.events import OUTSIDE, Point
from scenes.devices.keymap import Keymap
from scenes.render.art import Art, Placed
from scenes.render.canvas import CENTRE, Canvas
from scenes.ui import frames, icons, shapes, sprites, text
from scenes.ui.colours import WHITE
from scenes.ui.layout import box_at
from scenes.ui.look import Look
from scenes.ui.text import BLACK, BODY, SMALL

STAGE = (960, 640)
"""The least that a window shows. A tall one shows it turned."""
LEAST, SCROLL_BAR = (512, 320), 16
"""What the default window shows at the largest text size."""
LEFT, RIGHT = (0, 0.5), (1, 0.5)
FRAME = 34
"""The room round a panel for its frame and shadow. The frame is about half as thick."""
Callback = Callable[[], object]
Paint = Callable[[Canvas], None]


class Spot(NamedTuple):
    """A place that can be pressed."""

    box: Box
    press: Callback
    default: bool = False
    focusable: bool = True
    name: str = ""
    """If it shows only an icon."""


class Page:
    def __init__(
        self,
        size: Size,
        look: Look,
        keymap: Keymap,
        pointer: Point = OUTSIDE,
        pressing: bool = False,
        scrolled: float | None = None,
        length: int = STAGE[0],
    ) -> None:
        """`bounds` is the whole page, and the stage is centred in it.

        Large text makes the units larger. A page that can be `scrolled` is then laid out as for a
        tall window, and `window` is the part that shows; any other has to fit in fewer units.
        """
        self.look, self.palette, self.keymap = look, look.palette, keymap
        self.keys = look.keys
        stage = STAGE[::-1] if size[1] > size[0] else STAGE
        usual = min(size[0] / stage[0], size[1] / stage[1])
        self.scale = min(
            usual * look.settings.text_size / 100, size[0] / LEAST[0], size[1] / LEAST[1]
        )
        self.window = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.is_enlarged = self.window.width < stage[0] - 1 or self.window.height < stage[1] - 1
        self.bounds, self.tall = self.window.copy(), size[1] > size[0]
        if self.is_enlarged and scrolled is not None:
            self.tall, stage = True, STAGE[::-1]
            self.bounds.size = self.window.width - SCROLL_BAR, max(self.window.height, length)
            self.window.top = min(scrolled, self.bounds.height - self.window.height)
            stage = stage[0], length
        self.stage = box_at(self.bounds.center, *stage).clip(self.bounds)
        self.narrow = self.stage.width < STAGE[1] - 40
        self.pointer, self.pressing = self.to_units(pointer), pressing
        self.spots: list[Spot] = []
        self.words: list[tuple[str, Point]] = []
        self.pictured: list[Box] = []
        """Where its panels and sprites are."""
        self.paints: list[Paint] = []
        self.ground: Placed | None = None
        """A board's frame and floor, which lie directly on the scenery."""
        self.shortcuts: list[tuple[str, Box]] = []
        """Each button's key."""
        self.tooltip: tuple[str, Box] | None = None
        self.notice_room = Box(self.stage.centerx - 260, 0, 520, self.bounds.bottom - 6)
        """Notices stand on its bottom edge."""

    def blank(self) -> "Page":
        """One like it, to try a layout on."""
        page = copy(self)
        page.spots, page.words, page.pictured, page.paints = [], [], [], []
        return page

    @property
    def used(self) -> Box:
        """The part that has something on it."""
        words = (box_at(at, 0, 2 * BODY) for _words, at in self.words)
        first, *rest = *self.pictured, *(spot.box for spot in self.spots), *words
        return first.unionall(rest).inflate(0, FRAME).clip(self.bounds)

    def add_ground(self, ground: Placed) -> None:
        """Put a board's frame and floor on the page. The first is painted with the scenery."""
        if self.ground is None:
            self.ground = ground
        else:
            self.image(ground[0], self.to_units(ground[1]))

    def paint(self, canvas: Canvas) -> None:
        for paint in self.paints:
            paint(canvas)

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def to_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale + self.window.top

    def to_pixels(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale), round((point[1] - self.window.top) * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        return pygame.Rect(self.to_pixels(box.topleft), (self.px(box.width), self.px(box.height)))

    def spot(
        self,
        box: Box,
        press: Callback,
        default: bool = False,
        focusable: bool = True,
        name: str = "",
    ) -> bool:
        """Make a place pressable. True if the pointer is over it."""
        self.spots.append(Spot(box, press, default, focusable, name))
        return box.collidepoint(self.pointer)

    def image(self, art: Art, at: Point, **style: Any) -> None:
        """`style` is as for Canvas.draw."""
        place = self.to_pixels(at)
        self.paints.append(lambda canvas: canvas.draw(art, place, **style))

    def sprite(self, name: str, at: Point, side: float, **style: Any) -> None:
        self.pictured.append(box_at(at, side, side))
        self.image(sprites.sprite(name, self.px(side)), at, **style)

    def icon(
        self, name: str, at: Point, side: float, colour: str = WHITE, rim: str | None = None
    ) -> None:
        self.image(icons.icon(name, self.px(side), colour, rim), at)

    def panel(self, box: Box, margin: float = FRAME) -> None:
        self.pictured.append(box.copy())
        world = None if self.look.high_contrast else self.look.world.name
        style = frames.FrameStyle(world, self.palette.panel, self.palette.deep)
        margin = self.px(min(margin, box.width / 2, box.height / 2))
        size = self.rect(box).inflate(2 * margin, 2 * margin).size
        self.image(frames.framed(style, margin, size), box.center)

    def fill(self, box: Box, colour: str | None = None, radius: float = 12) -> None:
        """A well, sunk into a panel."""
        size = self.rect(box).size
        corner = min(self.px(radius), min(size) // 2)
        self.image(shapes.well(size, corner, colour or self.palette.well), box.center)

    def outline(self, box: Box, colour: str, radius: float = 16, line: float = 3) -> None:
        size = self.rect(box.inflate(4 * (line - 3), 4 * (line - 3))).size
        art = shapes.outline(size, self.px(radius), colour, self.px(line))
        self.image(art, box.center)

    def veil(self, opacity: float = 0.55) -> None:
        window = self.rect(self.window)
        self.paints.append(lambda canvas: canvas.fill(window, "#0d0824", opacity))

    def text(
        self,
        words: str,
        at: Point,
        size: float = BODY,
        colour: str | None = None,
        *,
        width: float = 900,
        weight: int = BLACK,
        rim: str | None = None,
        **style: Any,
    ) -> None:
        self.words.append((words, at))
        words, pixels = text.fitted(
            words, self.px(size), weight, self.px(min(width, self.bounds.width))
        )
        ink = colour or (WHITE if rim else self.palette.text)
        self.image(text.line(words, pixels, ink, weight, rim), at, **style)

    def paragraph(
        self,
        words: str,
        box: Box,
        size: float = SMALL,
        colour: str | None = None,
        anchor: Point = CENTRE,
    ) -> None:
        """Wrapped text from the top of a box, made smaller until it fits."""
        while (
            len(lines := text.wrapped(words, size, box.width)) * size * 1.25 > box.height + 1
            and size > 9
        ):
            size -= 1
        for index, line in enumerate(lines):
            at = box.x + box.width * anchor[0], box.y + (index + 0.5) * size * 1.25
            ink = colour or self.palette.muted
            self.text(line, at, size, ink, anchor=anchor, width=box.width + 8, weight=text.REGULAR)
