"""Framing a photo: move, zoom and turn the crop, and choose the board's size."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pygame
from PIL import Image
from pygame import FRect as Box

from game import catalog
from game.core.grid import DIRECTIONS, Size
from game.core.kind import Kind
from game.core.language import _
from game.core.session import Session
from game.pictures.cutting import CENTRED
from game.pictures.library import cropped_jpeg
from game.slide.tiles import SIDES
from scenes.devices.events import Event, Point, PointerDown, PointerMove, PointerUp, Scroll, Steer
from scenes.devices.keymap import EVERYWHERE, SWITCH_KEYS, ZOOMING, Action
from scenes.puzzles.slide.actions import SlideAction
from scenes.render import surfaces
from scenes.render.art import slow_art
from scenes.render.canvas import Canvas
from scenes.shell.player import Player
from scenes.shell.requests import Start
from scenes.shell.screen import Nav, Screen
from scenes.shell.tasks import BackgroundTasks
from scenes.ui import widgets
from scenes.ui.colours import INK, WHITE
from scenes.ui.form import Form, form_panel
from scenes.ui.layout import cut_bottom, cut_right
from scenes.ui.page import Page
from scenes.ui.widgets import Command

FORM_WIDTH = 280
ZOOM_STEP, NUDGE = 1.12, 0.03
ARROWS = {"L": "back", "U": "up", "D": "down", "R": "forward"}


@dataclass(eq=False)
class Photo:
    """Pillow's pictures cannot be keys in a cache, and this can."""

    image: Image.Image


@slow_art
def _preview(turned: tuple[Photo, int], size: Size) -> pygame.Surface:
    photo, turns = turned
    small = photo.image.resize(size[::-1] if turns % 2 else size, reducing_gap=2)
    return surfaces.of_picture(small.rotate(-90 * turns, expand=True))


class CroppingScreen(Screen):
    keymap = EVERYWHERE | ZOOMING | {SlideAction.TURN_PHOTO: SWITCH_KEYS}

    def __init__(
        self, nav: Nav, player: Player, kind: Kind, photo: Image.Image, source: Path
    ) -> None:
        super().__init__(nav)
        self.player, self.photo = player, Photo(photo)
        self.source = source
        self.kind = kind if "swap" in kind.options else kind.with_options()
        self.crop, self.turns = CENTRED, 0
        self.place = pygame.Rect()
        self.dragging: Point | None = None
        self.tasks = BackgroundTasks(nav.notices.add)

    def commands(self) -> list[Command]:
        return [
            self.back,
            Command("", partial(self._zoom, -1), "minus", Action.ZOOM_OUT),
            Command("", partial(self._zoom, 1), "plus", Action.ZOOM_IN),
            Command("", self._turn, "turn", SlideAction.TURN_PHOTO),
        ]

    def handle(self, event: Event) -> None:
        match event:
            case Steer(direction, secondary=True):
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

    def update(self, dt: float) -> None:
        if self.tasks.update():
            self.timeline.mark_changed()

    def wants_hand(self) -> bool:
        return super().wants_hand() or self.place.collidepoint(self.pointer)

    @property
    def _size(self) -> Size:
        return self.photo.image.size[::-1] if self.turns % 2 else self.photo.image.size

    def _move(self, dx: float, dy: float) -> None:
        self.crop = self.crop.moved(dx, dy, self._size, self.kind.size)

    def _nudge(self, direction: str) -> None:
        self._move(*(NUDGE * step for step in DIRECTIONS[direction]))

    def _zoom(self, steps: float) -> None:
        self.crop = self.crop.zoomed(ZOOM_STEP**steps)

    def _turn(self) -> None:
        self.crop, self.turns = self.crop.turned(), (self.turns + 1) % 4

    def _resize(self, axis: int, side: int) -> None:
        width, height = self.kind.size
        self.kind = replace(self.kind, size=(width, side) if axis else (side, height))

    def _accept(self) -> None:
        turns, kind, crop = self.turns, self.kind, self.crop

        def encode() -> bytes:
            return cropped_jpeg(self.photo.image.rotate(-90 * turns, expand=True), kind.size, crop)

        self.tasks.start(encode, partial(self._play, kind))

    def _play(self, kind: Kind, jpeg: bytes) -> None:
        session = Session(catalog.new_game(str(kind)))

        def keep_photo() -> None:
            player = self.player
            name = player.keep_photo(jpeg)
            session.record.set_picture(name)
            sources = player.settings.photo_sources | {name: str(self.source)}
            player.change(picture=name, photo_sources=sources)
            player.choose_kind(kind)

        self.nav.ask(Start(session, on_start=keep_photo))

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _("Frame your picture"))
        form_panel(
            page,
            cut_bottom(box, 400, 40).inflate(-160, 0)
            if page.tall
            else cut_right(box, FORM_WIDTH, 48),
            self._fill_form,
        )
        fit = Box((0, 0), self._size).fit(box)
        self.place = page.rect(fit)
        page.panel(fit.inflate(8, 8))
        page.paints.append(partial(self._paint_photo, line=page.px(1.5)))

    def _fill_form(self, form: Form) -> None:
        for axis, label in enumerate((_("Width {}"), _("Height {}"))):
            side = self.kind.size[axis]
            form.stepper(
                form.row("" if axis else _("Size")),
                label.format(side),
                side,
                SIDES,
                partial(self._resize, axis),
            )
        ways = {(): _("Slide"), ("swap",): _("Swap")}
        form.choice(
            "",
            ways,
            self.kind.options,
            lambda way: setattr(self, "kind", self.kind.with_options(*way)),
        )
        form.commands(_("Zoom and turn"), self.commands()[1:])
        arrows = [Command("", partial(self._nudge, way), icon) for way, icon in ARROWS.items()]
        form.commands(_("Move: drag, or {}").format(form.page.keys.wasd_label()), arrows)
        widgets.button(
            form.page, form.row(height=56), Command(_("Play"), self._accept, "play", lit=True), True
        )

    def _paint_photo(self, canvas: Canvas, line: int) -> None:
        place, (across, down) = self.place, self.kind.size
        art = _preview((self.photo, self.turns), place.size)
        left, top, right, bottom = self.crop.area(place.size, self.kind.size)
        frame = pygame.Rect(left, top, max(1, right - left), max(1, bottom - top)).move(
            place.topleft
        )
        canvas.draw(art, place.center, opacity=0.35)
        canvas.draw_within(frame, art, place.center)
        rules = [
            (frame.x + frame.width * n // across, frame.y, 0, frame.height)
            for n in range(across + 1)
        ]
        rules += [
            (frame.x, frame.y + frame.height * n // down, frame.width, 0) for n in range(down + 1)
        ]
        for colour, width in (INK, 3 * line), (WHITE, line):
            for rule in rules:
                canvas.fill(pygame.Rect(rule).inflate(width, width), colour)
