"""Framing a photo: move, zoom and turn the crop, and choose the board's size."""

from functools import partial

import pygame
from PIL import Image

from game import catalog
from game.core.code import join
from game.core.grid import DIRECTIONS, Size
from game.core.language import _
from game.core.record import Record
from game.core.session import Session
from game.pictures.cutting import CENTRED
from game.pictures.library import keep
from game.slide.tiles import SIDES
from scenes.boards.slide import SLIDE
from scenes.boards.slide.art import to_surface
from scenes.context import Context
from scenes.engine import keyboard
from scenes.engine.events import (
    Action,
    Event,
    Point,
    PointerDown,
    PointerMove,
    PointerUp,
    Scroll,
    Steer,
)
from scenes.screen import Screen
from scenes.ui import shapes, theme, widgets
from scenes.ui.form import Form, form_panel
from scenes.ui.page import Page, columns, cut_bottom, cut_right
from scenes.ui.widgets import Command

FORM_WIDTH = 290
ZOOM_STEP, NUDGE = 1.12, 0.03
PREVIEW_SIDE = 1100


class Cropping(Screen):
    accent = "amber"

    def __init__(self, context: Context, photo: Image.Image) -> None:
        super().__init__(context)
        self.caption, self.photo = _("Frame your picture"), photo
        grid = catalog.new_game(context.chosen_kind("slide", SLIDE.first_kind)).deal()[0].grid
        self.shape: Size = grid.width, grid.height
        self.swap = "swap" in context.settings.kinds.get("slide", "")
        self.crop, self.turns = CENTRED, 0
        self.place = pygame.Rect()
        self.dragging: Point | None = None
        self._preview: pygame.Surface | None = None
        self._scaled: pygame.Surface | None = None
        factor = max(1, max(photo.size) // PREVIEW_SIDE)
        context.in_background(partial(photo.reduce, factor), self._show)

    def commands(self) -> list[Command]:
        return [
            self.back,
            Command("", partial(self._zoom, -1), "minus", Action.ZOOM_OUT),
            Command("", partial(self._zoom, 1), "plus", Action.ZOOM_IN),
            Command("", self._turn, "turn", Action.TOGGLE),
        ]

    def handle(self, event: Event) -> None:
        match event:
            case Steer(direction, wasd=True):
                self._nudge(direction)
                return
            case Scroll(amount):
                self._zoom(amount)
            case PointerDown(position) if self.place.collidepoint(position):
                self.dragging = position
            case PointerMove((x, y)) if self.dragging:
                (x0, y0), self.dragging = self.dragging, (x, y)
                self._move((x - x0) / self.place.width, (y - y0) / self.place.height)
            case PointerUp():
                self.dragging = None
        super().handle(event)

    def wants_hand(self) -> bool:
        return super().wants_hand() or self.place.collidepoint(self.pointer)

    def _move(self, dx: float, dy: float) -> None:
        size = self.photo.size[::-1] if self.turns % 2 else self.photo.size
        self.crop = self.crop.moved(dx, dy, size, self.shape)

    def _nudge(self, direction: str) -> None:
        self._move(*(NUDGE * step for step in DIRECTIONS[direction]))

    def _zoom(self, steps: float) -> None:
        self.crop = self.crop.zoomed(ZOOM_STEP**steps)

    def _turn(self) -> None:
        self.crop, self.turns, self._scaled = self.crop.turned(), (self.turns + 1) % 4, None

    def _resize(self, axis: int, side: int) -> None:
        self.shape = (self.shape[0], side) if axis else (side, self.shape[1])

    def _show(self, small: Image.Image) -> None:
        self._preview = to_surface(small)

    def _accept(self) -> None:
        turns, shape, crop = self.turns, self.shape, self.crop
        kind = join("slide1", f"{shape[0]}x{shape[1]}", "swap" if self.swap else None)
        self.context.in_background(
            lambda: keep(self.photo.rotate(-90 * turns, expand=True), shape, crop),
            partial(self._play, kind),
        )

    def _play(self, kind: str, picture: str) -> None:
        context, rules = self.context, catalog.new_game(kind)
        if context.scenes.top is self:
            context.change(picture=picture, kinds=context.settings.kinds | {rules.mode: rules.kind})
            context.launch.play(Session(rules, Record(rules.code, picture=picture)))

    def compose(self, page: Page) -> None:
        box = self.sheet(page, self.caption)
        room = (
            cut_bottom(box, 440).inflate(-160, 0) if page.tall else cut_right(box, FORM_WIDTH, 18)
        )
        form_panel(page, room, self._fill_form)
        if self._preview:
            self._draw_photo(page, page.rect(box), self._preview)

    def _fill_form(self, form: Form) -> None:
        for axis, label in enumerate((_("Width {}"), _("Height {}"))):
            row = form.row("" if axis else _("Size"))
            form.stepper(row, label, self.shape[axis], SIDES, partial(self._resize, axis))
        form.choice(
            "", {False: _("Slide"), True: _("Swap")}, self.swap, partial(setattr, self, "swap")
        )
        form.commands(_("Zoom and turn"), self.commands()[1:])
        row = form.row(_("Move: drag, or {}").format(keyboard.wasd_label()))
        for cell, way, icon in zip(
            columns(row, 4), "LUDR", ("back", "up", "down", "forward"), strict=True
        ):
            widgets.button(form.page, cell, Command("", partial(self._nudge, way), icon))
        form.row(height=4)
        widgets.button(
            form.page, form.row(height=54), Command(_("Play"), self._accept, "play", lit=True), True
        )

    def _draw_photo(self, page: Page, room: pygame.Rect, preview: pygame.Surface) -> None:
        size = preview.size[::-1] if self.turns % 2 else preview.size
        fit = pygame.Rect((0, 0), size).fit(room)
        place = self.place = fit.move_to(size=(max(1, fit.width), max(1, fit.height)))
        if not self._scaled or self._scaled.size != place.size:
            turned = pygame.transform.rotate(preview, -90 * self.turns)
            self._scaled = pygame.transform.smoothscale(turned, place.size)
        left, top, right, bottom = self.crop.area(place.size, self.shape)
        frame, surface = pygame.Rect(left, top, right - left, bottom - top), page.surface
        surface.blit(shapes.faded(self._scaled, 0.3), place)
        frame = surface.blit(self._scaled, frame.move(place.topleft), frame)
        for colour, line in (theme.INK, page.px(3) | 1), (theme.WHITE, page.px(1)):
            for column in range(1, self.shape[0]):
                x = frame.x + frame.width * column // self.shape[0]
                pygame.draw.line(surface, colour, (x, frame.top), (x, frame.bottom), line)
            for row in range(1, self.shape[1]):
                y = frame.y + frame.height * row // self.shape[1]
                pygame.draw.line(surface, colour, (frame.left, y), (frame.right, y), line)
        pygame.draw.rect(surface, page.accent, frame.inflate(4, 4), page.px(3))
