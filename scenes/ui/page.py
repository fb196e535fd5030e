"""A screen laid out, in design units: what can be pressed, and a list of what to paint."""

from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple

import pygame
from pygame import FRect as Box

from game.core.grid import Size
from scenes.devices.events import OUTSIDE, Point
from scenes.devices.keymap import Keymap
from scenes.render.art import Art, PlacedArt
from scenes.render.canvas import CENTRE, Canvas
from scenes.ui import frames, icons, shapes, sprites, text
from scenes.ui.colours import WHITE
from scenes.ui.layout import box_at
from scenes.ui.look import Look
from scenes.ui.text import BODY, HEAVY, SMALL

STAGE = (960, 640)
"""The size in design units that fits in any window. In a tall window it is turned on its side."""
SMALLEST_VIEW = (512, 320)
"""The fewest units that a window shows, as the default window does at the largest text size."""
SCROLL_BAR_WIDTH = 16
NARROW_WIDTH = STAGE[1] - 40
LEFT = (0, 0.5)
"""The anchor that puts the middle of a picture's left edge on its position."""
RIGHT = (1, 0.5)
RAIL = 9
"""The width of a panel's frame, which lies outside the panel's box."""
PANEL_RADIUS = 22
PANEL_MARGIN = 34
"""The room that a page keeps round its content, for frames and their shadows."""
LINE_SPACING = 1.25
"""The distance between the lines of a paragraph, as a multiple of the text's size."""
SMALLEST_PARAGRAPH_SIZE = 9
Callback = Callable[[], object]
Paint = Callable[[Canvas], None]


class Sliding(NamedTuple):
    """How a slider is moved."""

    drag_to: Callable[[float], None]
    """Called with the pointer's x, in design units, while its button is held."""
    step: Callable[[int], None]
    """Called with -1 or 1 for the left or right arrow."""


class Hotspot(NamedTuple):
    """A place on a page that can be pressed, and the function that a press calls."""

    box: Box
    press: Callback
    default: bool = False
    """Whether it has the keyboard's focus at first."""
    focusable: bool = True
    name: str = ""
    """The tooltip of a button that shows only an icon. It is empty for any other."""
    sliding: Sliding | None = None


class Page:
    """One screen as it is laid out for one frame: what to paint, and what can be pressed.

    Whenever anything changes, a screen is handed a new, empty page to fill in its `lay_out`:

        def lay_out(self, page: Page) -> None:
            box = box_at(page.stage.center, 300, 120)
            page.panel(box)
            page.text(f"Score {self.score}", cut_top(box, 60).center)
            widgets.button(page, box, Command("Again", self.restart))

    So there are no widget objects to keep in step with the game. These calls draw nothing yet.
    They add to `paints`, which the presenter runs on the canvas from first to last, and to
    `spots`, which the screen searches when the player clicks or moves the focus.

    Positions and sizes are in design units, not pixels. The page picks the scale at which
    `STAGE` just fits the window, so one layout is sharp at any size. It has three boxes:
    `bounds` is the whole page, `stage` is the part in its middle that layouts are designed for,
    and `window` is the part that shows, which is all of it unless the page scrolls.
    """

    def __init__(
        self,
        size: Size,
        look: Look,
        keymap: Keymap,
        pointer: Point = OUTSIDE,
        pressing: bool = False,
        scrolled: float | None = None,
    ) -> None:
        """Make an empty page for a window of `size` pixels, with the mouse at `pointer`.

        Large text makes the units larger, so the stage may not fit. If `scrolled` is a distance
        down the page, the page is then laid out as for a tall window, and scrolls. If it is None,
        the screen has to fit in fewer units.
        """
        self.look = look
        self.palette = look.palette
        self.keymap = keymap
        self.keys = look.keys
        self.is_portrait = size[1] > size[0]
        """Whether to use the portrait layout: the window is tall, or the page scrolls."""
        stage = STAGE[::-1] if self.is_portrait else STAGE
        self.scale = _scale_for(size, stage, look.settings.text_size)
        """The pixels in one design unit."""
        self.window = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.is_enlarged = self.window.width < stage[0] - 1 or self.window.height < stage[1] - 1
        """Whether large text has left the window too few units for the whole stage."""
        self.scrolls = False
        """Whether the page may be longer than the window. Its layout may then call `end_at`."""
        self.bounds = self.window.copy()
        self.stage = box_at(self.bounds.center, *stage).clip(self.bounds)
        if self.is_enlarged and scrolled is not None:
            self.scrolls = True
            self.is_portrait = True
            self.window.top = scrolled
            self.bounds.width -= SCROLL_BAR_WIDTH
            self.stage = Box(0, 0, min(STAGE[1], self.bounds.width), 0)
            self.stage.centerx = self.bounds.centerx
            self.end_at(STAGE[0])
        self.is_narrow = self.stage.width < NARROW_WIDTH
        """Whether the stage is too narrow even for the portrait layout, so rows must wrap."""
        self.pointer = self.to_units(pointer)
        self.pressing = pressing
        """Whether the mouse's button went down on a spot, and is still held."""
        self.ground: PlacedArt | None = None
        """A board's frame and floor, which lie directly on the scenery."""
        self.covers_scenery = False
        """Whether the page paints the whole window, so that no scenery need be."""
        self.tooltip: tuple[str, Box] | None = None
        """The text of the one tooltip to show, and the box that it explains."""
        self.notice_area = Box(self.stage.centerx - 260, 0, 520, self.bounds.bottom - 6)
        """The box in which notices are shown. They stand on its bottom edge."""
        self._start_empty_lists()

    def _start_empty_lists(self) -> None:
        self.paints: list[Paint] = []
        """The functions that draw the page, from back to front."""
        self.hotspots: list[Hotspot] = []
        self.texts: list[tuple[str, Point]] = []
        """Each text and button's label on the page, with its position."""
        self.picture_boxes: list[Box] = []
        """The boxes of the page's panels and sprites."""
        self.shortcuts: list[tuple[str, Box]] = []
        """The usual key of each button that has one, with the button's box."""

    def end_at(self, bottom: float) -> None:
        """If the page scrolls, make its stage end at this y, in place of the usual tall one's."""
        if self.scrolls:
            self.stage = self.stage.move_to(height=bottom)
            self.bounds = self.bounds.move_to(height=max(self.window.height, bottom))

    def blank(self) -> "Page":
        """An empty page with the same measurements, on which to try a layout."""
        page = copy(self)
        page._start_empty_lists()
        return page

    @property
    def content_bounds(self) -> Box:
        """The box around all the panels, sprites, spots and text, with room for frames."""
        boxes = self.picture_boxes + [spot.box for spot in self.hotspots]
        boxes += [box_at(at, 0, 2 * BODY) for _text, at in self.texts]
        return boxes[0].unionall(boxes[1:]).inflate(0, PANEL_MARGIN).clip(self.bounds)

    def add_paint(self, paint: Paint) -> None:
        """Have a function draw on the canvas, in pixels, over all that is on the page so far."""
        self.paints.append(paint)

    def add_hidden_label(self, label: str, at: Point) -> None:
        """List the label of a button that shows only an icon in `texts`, without drawing it."""
        self.texts.append((label, at))

    def add_shortcut(self, usual_key: str, box: Box) -> None:
        """Note the key of the button in this box, for a screen that shows its keys."""
        self.shortcuts.append((usual_key, box))

    def set_tooltip(self, message: str, beside: Box) -> None:
        self.tooltip = message, beside

    def set_notice_area(self, room: Box) -> None:
        """Have notices shown in this box, standing on its bottom edge."""
        self.notice_area = room

    def cover_scenery(self) -> None:
        self.covers_scenery = True

    def add_ground(self, ground: PlacedArt) -> None:
        """Put a board's frame and floor on the page. The first is painted with the scenery."""
        if self.ground is None:
            self.ground = ground
        else:
            art, centre = ground
            self.image(art, self.to_units(centre))

    def paint(self, canvas: Canvas) -> None:
        """Draw everything that was put on the page, in the order in which it was added."""
        for paint in self.paints:
            paint(canvas)

    def px(self, length: float) -> int:
        """Convert a length from design units to whole pixels. It is never less than 1."""
        return max(1, round(length * self.scale))

    def to_units(self, pixel: Point) -> Point:
        """Convert a pixel of the window to a point on the page, allowing for scrolling."""
        return pixel[0] / self.scale, pixel[1] / self.scale + self.window.top

    def to_pixels(self, point: Point) -> tuple[int, int]:
        """Convert a point on the page to a pixel of the window, allowing for scrolling."""
        return round(point[0] * self.scale), round((point[1] - self.window.top) * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        """Convert a box on the page to a rectangle of the window's pixels."""
        return pygame.Rect(self.to_pixels(box.topleft), (self.px(box.width), self.px(box.height)))

    def add_hotspot(
        self,
        box: Box,
        press: Callback,
        default: bool = False,
        focusable: bool = True,
        name: str = "",
        sliding: Sliding | None = None,
    ) -> bool:
        """Make a box pressable, without drawing anything. Returns whether the pointer is over it.

        `Hotspot` explains the arguments.
        """
        self.hotspots.append(Hotspot(box, press, default, focusable, name, sliding))
        return box.collidepoint(self.pointer)

    def image(self, art: Art, at: Point, **style: Any) -> None:
        """Put art on the page, centred on `at`. `style` is the keywords of `Canvas.draw`.

        The art is not scaled, so make it at a size from `px`.
        """
        place = self.to_pixels(at)
        self.paints.append(lambda canvas: canvas.draw(art, place, **style))

    def sprite(self, name: str, at: Point, side: float, **style: Any) -> None:
        """Put a square image from assets/, such as `emblems/star`, centred on `at`."""
        self.picture_boxes.append(box_at(at, side, side))
        self.image(sprites.sprite(name, self.px(side)), at, **style)

    def icon(
        self, name: str, at: Point, side: float, colour: str = WHITE, rim: str | None = None
    ) -> None:
        """Put a line icon from `icons.PATHS` centred on `at`, outlined in any `rim` colour."""
        self.image(icons.icon(name, self.px(side), colour, rim), at)

    def panel(self, box: Box) -> None:
        """Put a cream panel that fills the box. Its frame goes round the outside."""
        self.picture_boxes.append(box.copy())
        style = frames.FrameStyle(self.palette.panel, self.palette.deep, self.look.high_contrast)
        radius = self.px(min(PANEL_RADIUS, box.width / 2, box.height / 2))
        self.image(frames.framed(style, self.rect(box).size, self.px(RAIL), radius), box.center)

    def fill(self, box: Box, colour: str | None = None, radius: float = 14) -> None:
        """Fill a box with a rounded well, which looks sunk into a panel."""
        size = self.rect(box).size
        corner = min(self.px(radius), min(size) // 2)
        self.image(shapes.well(size, corner, colour or self.palette.well), box.center)

    def bar(self, box: Box, share: float, colour: str) -> None:
        """Fill a box from the left, to a share from 0 to 1, with a rounded bar."""
        # One texture, cut short: a new one for each length would flood the cache.
        whole = self.rect(box)
        part = whole.move_to(width=round(whole.width * min(1, share)))
        art = shapes.slab(whole.size, whole.height // 2, colour, 0, colour)
        if part.width > 0:
            self.add_paint(lambda canvas: canvas.draw_within(part, art, whole.center))

    def outline(self, box: Box, colour: str, radius: float = 16, line: float = 3) -> None:
        """Put a rounded outline, `line` thick, along the edge of a box."""
        size = self.rect(box.inflate(4 * (line - 3), 4 * (line - 3))).size
        art = shapes.outline(size, self.px(radius), colour, self.px(line))
        self.image(art, box.center)

    def dim_background(self, opacity: float = 0.55) -> None:
        """Darken all that has been drawn so far, over the whole window, as behind a dialog."""
        window = self.rect(self.window)
        self.paints.append(lambda canvas: canvas.fill(window, "#0d0824", opacity))

    def text(
        self,
        message: str,
        at: Point,
        size: float = BODY,
        colour: str | None = None,
        *,
        width: float = 900,
        weight: int = HEAVY,
        rim: str | None = None,
        **style: Any,
    ) -> None:
        """Put one line of text, centred on `at` unless `style` has another anchor.

        Text that is wider than `width` is made smaller, and then cut short. `rim` is the colour
        of an outline round the letters. `style` is the keywords of `Canvas.draw`.
        """
        self.texts.append((message, at))
        most_pixels = self.px(min(width, self.bounds.width))
        shown, pixel_size = text.fitted(message, self.px(size), weight, most_pixels)
        ink = colour or (WHITE if rim else self.palette.text)
        self.image(text.line(shown, pixel_size, ink, weight, rim), at, **style)

    def paragraph(
        self,
        message: str,
        box: Box,
        size: float = SMALL,
        colour: str | None = None,
        anchor: Point = CENTRE,
    ) -> None:
        """Put wrapped text in a box, from the top down. It is made smaller until it fits."""
        lines = text.wrapped(message, size, box.width)
        while len(lines) * size * LINE_SPACING > box.height + 1 and size > SMALLEST_PARAGRAPH_SIZE:
            size -= 1
            lines = text.wrapped(message, size, box.width)
        ink = colour or self.palette.muted
        for index, line in enumerate(lines):
            at = box.x + box.width * anchor[0], box.y + (index + 0.5) * size * LINE_SPACING
            self.text(line, at, size, ink, anchor=anchor, width=box.width + 8, weight=text.REGULAR)


def _scale_for(size: Size, stage: Size, text_percent: int) -> float:
    """The pixels in a unit: the stage just fits `size`, and large text zooms in, to a limit."""
    fitting = min(size[0] / stage[0], size[1] / stage[1])
    largest = min(size[0] / SMALLEST_VIEW[0], size[1] / SMALLEST_VIEW[1])
    return min(fitting * text_percent / 100, largest)
