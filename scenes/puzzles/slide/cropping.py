"""The screen that frames a new photo: move, zoom and turn the crop, and size the board."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pygame
from PIL import Image
from pygame import FRect as Box

from game import catalog
from game.core.grid import DIRECTIONS, Size
from game.core.kind import Kind
from game.core.language import N_, _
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
from scenes.ui import bubbles, widgets
from scenes.ui.colours import INK, WHITE
from scenes.ui.form import Form, form_panel
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, cut_bottom, cut_right, cut_top, spread
from scenes.ui.page import Page
from scenes.ui.titled import place_heading
from scenes.ui.widgets import Command

FORM_SIZE = (280, 264)
PANEL_GAP = 44
TOOL_SIDE = 58
SPEECH_HEIGHT = 40
ZOOM_STEP = 1.12
"""What one press or one notch of the wheel multiplies the zoom by."""
NUDGE = 0.03
"""How far one press moves the crop, as a share of the photo."""
ARROWS = {
    "L": (N_("Move left"), "back"),
    "U": (N_("Move up"), "up"),
    "D": (N_("Move down"), "down"),
    "R": (N_("Move right"), "forward"),
}
"""The label and the icon of the button that moves the crop in each direction."""


@dataclass(eq=False)
class Photo:
    """A Pillow image that is hashed by identity, so that it can be a key in the art cache."""

    image: Image.Image


@slow_art
def _preview(turned: tuple[Photo, int], size: Size) -> pygame.Surface:
    """A photo after a number of quarter turns clockwise, scaled to `size`."""
    photo, turns = turned
    small = photo.image.resize(size[::-1] if turns % 2 else size, reducing_gap=2)
    return surfaces.from_pillow(small.rotate(-90 * turns, expand=True))


class CroppingScreen(Screen):
    """Lets the player frame a photo that they have just opened, and then deals a game with it.

    It owns the crop, the turns and the kind of game. Nothing is stored until that game starts.
    """

    keymap = EVERYWHERE | ZOOMING | {SlideAction.TURN_PHOTO: SWITCH_KEYS}

    def __init__(
        self, nav: Nav, player: Player, kind: Kind, photo: Image.Image, source: Path
    ) -> None:
        super().__init__(nav)
        self.caption = _("Frame your picture")
        self.player = player
        self.photo = Photo(photo)
        self.source = source
        self.kind = kind if "swap" in kind.options else kind.with_options()
        self.crop = CENTRED
        self.quarter_turns = 0
        self.photo_rect = pygame.Rect()
        """Where the whole photo is shown, in pixels."""
        self._dragged_to: Point | None = None
        """The pixel that a drag has reached, or None if the crop is not being dragged."""
        self.tasks = BackgroundTasks(nav.notices.add)

    def commands(self) -> list[Command]:
        return [self.back, *self._zoom_and_turn_commands()]

    def _zoom_and_turn_commands(self) -> list[Command]:
        return [
            Command(_("Zoom out"), partial(self._zoom, -1), "minus", Action.ZOOM_OUT),
            Command(_("Zoom in"), partial(self._zoom, 1), "plus", Action.ZOOM_IN),
            Command(_("Turn"), self._turn, "turn", SlideAction.TURN_PHOTO),
        ]

    def handle(self, event: Event) -> None:
        match event:
            case Steer(direction, secondary=True):
                self._nudge_crop(direction)
                return
            case Scroll(amount):
                self._zoom(amount)
            case PointerDown(position) if self.photo_rect.collidepoint(position):
                self._dragged_to = position
            case PointerMove((x, y)) if self._dragged_to:
                x0, y0 = self._dragged_to
                self._dragged_to = x, y
                self._move_crop((x - x0) / self.photo_rect.width, (y - y0) / self.photo_rect.height)
            case PointerUp():
                self._dragged_to = None
        super().handle(event)

    def update(self, dt: float) -> None:
        if self.tasks.update():
            self.timeline.mark_changed()

    def wants_hand(self) -> bool:
        return super().wants_hand() or self.photo_rect.collidepoint(self.pointer)

    @property
    def _turned_size(self) -> Size:
        """The photo's width and height in pixels, after its turns."""
        return self.photo.image.size[::-1] if self.quarter_turns % 2 else self.photo.image.size

    def _move_crop(self, dx: float, dy: float) -> None:
        """Move the crop by these shares of the photo's width and height."""
        self.crop = self.crop.moved(dx, dy, self._turned_size, self.kind.size)

    def _nudge_crop(self, direction: str) -> None:
        dx, dy = DIRECTIONS[direction]
        self._move_crop(NUDGE * dx, NUDGE * dy)

    def _zoom(self, steps: float) -> None:
        """Zoom in by this many steps, or out if it is negative."""
        self.crop = self.crop.zoomed(ZOOM_STEP**steps)

    def _turn(self) -> None:
        """Turn the photo a quarter clockwise, and the crop with it."""
        self.crop = self.crop.turned()
        self.quarter_turns = (self.quarter_turns + 1) % 4

    def _set_width(self, width: int) -> None:
        self.kind = replace(self.kind, size=(width, self.kind.size[1]))

    def _set_height(self, height: int) -> None:
        self.kind = replace(self.kind, size=(self.kind.size[0], height))

    def _set_options(self, options: tuple[str, ...]) -> None:
        self.kind = self.kind.with_options(*options)

    def _accept(self) -> None:
        """Crop and encode the photo in a thread, as it is framed now, and then play it."""
        turns = self.quarter_turns
        kind = self.kind
        crop = self.crop

        def encode() -> bytes:
            return cropped_jpeg(self.photo.image.rotate(-90 * turns, expand=True), kind.size, crop)

        self.tasks.start(encode, partial(self._start_game, kind))

    def _start_game(self, kind: Kind, jpeg: bytes) -> None:
        """Ask to start a game of this kind. If it does start, store the JPEG as its picture."""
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
        box = place_heading(page, self.caption, self.back)
        width, height = FORM_SIZE
        if page.scrolls:  # the photo and its tools must be in view together
            box.height = page.window.height + height
        if page.is_portrait:
            form_box = box_at(cut_bottom(box, height, PANEL_GAP / 2).center, width + 80, height)
        else:
            column = cut_right(box, width, PANEL_GAP)
            form_box = cut_bottom(column, height, 4)
            advice = _("Drag it, or use {}!").format(page.keys.wasd_label())
            bubbles.speech_bubble(page, cut_top(column, SPEECH_HEIGHT, 6), advice, "D")
            place_hero(page, column.midbottom, column.height + 10, "talk")
        form_panel(page, form_box, self._fill_form)
        self._place_tools(page, cut_bottom(box, TOOL_SIDE, PANEL_GAP / 2))
        fit = Box((0, 0), self._turned_size).fit(box.inflate(-20, -20))
        self.photo_rect = page.rect(fit)
        page.panel(fit.inflate(20, 20))
        page.add_paint(partial(self._paint_photo, line_width=page.px(1.5)))

    def _place_tools(self, page: Page, line: Box) -> None:
        """Lay out the round buttons that zoom and turn the photo, and those that move the crop."""
        commands = self._zoom_and_turn_commands()
        for direction, (label, icon) in ARROWS.items():
            commands.append(Command(_(label), partial(self._nudge_crop, direction), icon))
        pitch = min(TOOL_SIDE + 12, line.width / len(commands))
        for x, command in zip(spread(line.centerx, len(commands), pitch), commands, strict=True):
            widgets.round_button(page, (x, line.centery), TOOL_SIDE, command)

    def _fill_form(self, form: Form) -> None:
        """Add the rows for the board's variant and size, and Play."""
        variants = {(): _("Slide"), ("swap",): _("Swap")}
        form.choice("", variants, self.kind.options, self._set_options)
        width, height = self.kind.size
        form.stepper(form.row(), _("Width {}").format(width), width, SIDES, self._set_width)
        form.stepper(form.row(), _("Height {}").format(height), height, SIDES, self._set_height)
        play = Command(_("Play"), self._accept, "play", highlighted=True)
        widgets.button(form.page, form.row(height=64), play, default=True)

    def _paint_photo(self, canvas: Canvas, line_width: int) -> None:
        """Draw the photo, dimmed outside the crop, with the lines on which it will be cut."""
        place = self.photo_rect
        across, down = self.kind.size
        art = _preview((self.photo, self.quarter_turns), place.size)
        left, top, right, bottom = self.crop.area(place.size, self.kind.size)
        frame = pygame.Rect(left, top, max(1, right - left), max(1, bottom - top)).move(
            place.topleft
        )
        canvas.fill(place, INK)
        canvas.draw(art, place.center, opacity=0.45)
        canvas.draw_within(frame, art, place.center)
        cuts = [
            (frame.x + frame.width * n // across, frame.y, 0, frame.height)
            for n in range(across + 1)
        ]
        cuts += [
            (frame.x, frame.y + frame.height * n // down, frame.width, 0) for n in range(down + 1)
        ]
        for colour, width in (INK, 3 * line_width), (WHITE, line_width):
            for cut in cuts:
                canvas.fill(pygame.Rect(cut).inflate(width, width), colour)
