"""The file browser, for the player's pictures and for games that came as files."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect as Box

from game.core.error_causes import cause_of
from game.core.errors import BadInput
from game.core.grid import Size
from game.core.language import _
from game.files import gamefile
from game.pictures.cutting import crop_and_scale
from game.pictures.loading import is_picture, load_picture
from game.system.files import is_hidden, is_online_only
from game.system.folders import documents_folder, downloads_folder, drives, pictures_folder
from scenes.devices.events import Event, Scroll
from scenes.render import surfaces
from scenes.render.art import art, slow_art
from scenes.shell.player import Player
from scenes.shell.requests import OpenFile
from scenes.shell.screen import Nav, Screen
from scenes.shell.tasks import BackgroundTasks
from scenes.ui import selectors, shapes, text, widgets
from scenes.ui.cards import place_picture
from scenes.ui.colours import WHITE, darker, mix, richer
from scenes.ui.hero import place_hero
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, table
from scenes.ui.page import LEFT, Page
from scenes.ui.pager import Pager
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

ITEMS_PER_LINE = 5
"""How many items go across a wide window, or down a tall one."""
BAR_HEIGHT = 52
FOOTER_HEIGHT = 44
RECENT_HEIGHT = 112
PAGER_WIDTH = 220
SEGMENT_WIDTH = 170
SEGMENTS_SHARE = 0.7
"""The most of the toolbar that the usual folders take."""
ITEM_GAP = 10
FOLDER_COLOUR = "#ffc233"
ALL_DRIVES = Path()
"""Stands for the list of drives, which on Windows lies above every drive's root."""


class Item(NamedTuple):
    """A file or a folder, as the browser lists it."""

    path: Path
    is_folder: bool = False


class Listing(NamedTuple):
    """What was found in a folder."""

    folder: Path
    items: list[Item]
    empty_message: str
    """What to say if there are no items."""


def _is_game_file(path: Path) -> bool:
    """Whether a file is named as Gridfall names its photo puzzles and replays."""
    return path.suffix == ".gridfall" or path.match("Gridfall*.txt")


def _folder_with_games() -> Path:
    """Downloads, where a friend's file lands, unless only Documents has a game file.

    Documents is where another player on this computer would have saved one.
    """
    for folder in downloads_folder(), documents_folder():
        with suppress(OSError):
            if any(_is_game_file(path) for path in folder.iterdir()):
                return folder
    return downloads_folder()


def _list_folder(folder: Path, for_games: bool) -> Listing:
    """List a folder's subfolders, and then its game files and, unless `for_games`, its pictures."""
    items = []
    try:
        for path in sorted(folder.iterdir(), key=lambda path: path.name.casefold()):
            is_folder = os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises where it may not look
            is_wanted = is_folder or _is_game_file(path) or (not for_games and is_picture(path))
            if is_wanted and not is_hidden(path):
                items.append(Item(path, is_folder))
    except OSError as error:
        return Listing(folder, [], _("This folder cannot be read: {}").format(cause_of(error)))
    items.sort(key=lambda item: not item.is_folder)
    if for_games:
        return Listing(folder, items, _("There are no puzzles or replays here."))
    return Listing(folder, items, _("There are no pictures here."))


@slow_art
def _thumbnail(path: Path, size: Size) -> pygame.Surface:
    """A small copy of a file's picture. It is clear if there is none, or it needs downloading."""
    if is_online_only(path):
        return surfaces.new_transparent(size)
    try:
        if _is_game_file(path):
            photo = gamefile.read_file(path)[0].photo
        else:
            photo = load_picture(path, max(size))
    except BadInput:
        photo = None
    if not photo:
        return surfaces.new_transparent(size)
    return shapes.with_round_corners(
        surfaces.from_pillow(crop_and_scale(photo, size)), size[0] // 14
    )


@art
def _folder_art(side: int) -> pygame.Surface:
    """Draw a plump folder with a sheet of paper in it."""
    image = surfaces.new_transparent((side, side))
    back = richer(FOLDER_COLOUR, 0.3)
    for colour, *shares in (
        (back, 0.02, 0.1, 0.44, 0.3),
        (back, 0.02, 0.2, 0.96, 0.6),
        (WHITE, 0.1, 0.26, 0.8, 0.4),
        (FOLDER_COLOUR, 0.0, 0.36, 1.0, 0.56),
    ):
        part = pygame.Rect([round(share * side) for share in shares])
        slab = shapes.slab(part.size, side // 10, colour, side // 20, shapes.rim_of(back))
        image.blit(slab.surface(), part)
    return image


class BrowserScreen(Screen):
    """Shows one folder at a time, and asks for the file that is pressed to be opened.

    It is our own because a system dialog cannot be worked by gamepad. Folders are read in a thread.
    """

    def __init__(self, nav: Nav, player: Player, for_games: bool = False) -> None:
        """With `for_games`, only game files are listed. Without, pictures are too."""
        super().__init__(nav)
        self.for_games = for_games
        self.tasks = BackgroundTasks(nav.notices.add)
        self.recent: list[Item] = []
        """The pictures that the player used last, which take up the first line."""
        if for_games:
            self.caption = _("Open a file")
            self._open_folder(_folder_with_games())
        else:
            self.caption = _("Use my photo")
            paths = [Path(name) for name in player.settings.recent_pictures]
            self.recent = [Item(path) for path in paths if is_picture(path)][:ITEMS_PER_LINE]
            self._open_folder(pictures_folder())
        self.per_leaf = ITEMS_PER_LINE * (2 if self.recent else 3)

    def _open_folder(self, folder: Path) -> None:
        """Go to a folder, which shows as empty until a thread has listed it."""
        self.folder = folder
        self.pager = Pager()
        self.items: list[Item] = []
        self.empty_message = ""
        self.tasks.start(partial(_list_folder, folder, self.for_games), then=self._show_listing)

    def _show_listing(self, listing: Listing) -> None:
        """Show a folder's items, unless the player has since gone to another folder."""
        if listing.folder == self.folder:
            self.items = listing.items
            self.empty_message = listing.empty_message

    def _go_up(self) -> None:
        """Go to the parent folder, or from a drive's root to the list of drives."""
        is_root = self.folder.parent == self.folder
        if is_root and drives():
            self.folder = ALL_DRIVES
            self.pager = Pager()
            self.items = [Item(drive, is_folder=True) for drive in drives()]
        else:
            self._open_folder(self.folder.parent)

    def _open_item(self, item: Item) -> None:
        """Go into a folder, or ask for a file to be opened."""
        if item.is_folder:
            self._open_folder(item.path)
        else:
            self.nav.ask(OpenFile(item.path))

    def handle(self, event: Event) -> None:
        if isinstance(event, Scroll) and event.amount:
            step = -self.per_leaf if event.amount > 0 else self.per_leaf
            self.pager.turn_to(self.pager.index + step)
        super().handle(event)

    def update(self, dt: float) -> None:
        if self.tasks.update():
            self.timeline.mark_changed()

    def lay_out(self, page: Page) -> None:
        panel = TitledPanel(self.caption, self.back)
        box = panel.largest_box(page)
        if page.scrolls and not (self.items or self.recent):
            box = panel.fitted(page, box, page.window.height)
        box = panel.place(page, box)
        self._place_toolbar(page, cut_top(box, BAR_HEIGHT, ITEM_GAP))
        footer = cut_bottom(box, FOOTER_HEIGHT)
        shown = self.pager.lay_out(page, cut_right(footer, PAGER_WIDTH), self.items, self.per_leaf)
        tip = _("You can also drop a file on the window.")
        page.paragraph(tip, footer.move(0, text.TINY).clip(footer), anchor=LEFT)
        if self.recent:
            page.text(_("Recent"), cut_top(box, text.BODY, 4).midleft, text.SMALL, anchor=LEFT)
            cards = columns(cut_top(box, RECENT_HEIGHT, 2 * ITEM_GAP), ITEMS_PER_LINE, ITEM_GAP)
            self._place_items(page, cards, self.recent)
        lines = self.per_leaf // ITEMS_PER_LINE
        if len(self.items) <= 2 * ITEMS_PER_LINE:  # a few items are shown larger
            lines = 2
        across, down = (lines, ITEMS_PER_LINE) if page.is_portrait else (ITEMS_PER_LINE, lines)
        cards = table(box, across, down, ITEM_GAP)
        if self.items:
            self._place_items(page, cards, shown)
        elif self.empty_message:
            self._place_empty_message(page, box)

    def _place_items(self, page: Page, cards: Sequence[Box], items: Sequence[Item]) -> None:
        """Lay out each item in its box, and a faint well in each box that is left over."""
        for card, item in zip(cards, items, strict=False):
            self._place_item(page, card, item)
        for card in cards[len(items) :]:
            page.fill(card, mix(page.palette.well, page.palette.panel, 0.25))

    def _place_toolbar(self, page: Page, bar: Box) -> None:
        """Lay out Up, the open folder's name, and the way to each of the usual folders."""
        up = Command(_("Go up"), self._go_up, "up")
        widgets.round_button(page, cut_left(bar, bar.height).center, bar.height, up)
        if self.for_games:
            places = {downloads_folder(): _("Downloads"), documents_folder(): _("Documents")}
        else:
            places = {pictures_folder(): _("Pictures"), downloads_folder(): _("Downloads")}
        places[Path.home()] = _("Home")
        if len(places) == 1:
            home = Command(_("Home"), partial(self._open_folder, Path.home()), "home")
            widgets.round_button(page, cut_left(bar, bar.height).center, bar.height, home)
        else:
            width = min(SEGMENT_WIDTH * len(places), SEGMENTS_SHARE * bar.width)
            selectors.segments(page, cut_right(bar, width), places, self.folder, self._open_folder)
        name = _("Drives") if self.folder == ALL_DRIVES else self.folder.name
        page.text(name or str(self.folder), bar.midleft, text.LARGE, anchor=LEFT, width=bar.width)

    def _place_empty_message(self, page: Page, box: Box) -> None:
        """Lay out Pip, who has found nothing, above the reason."""
        words = cut_bottom(box, 3 * text.LARGE, 0)
        height = min(box.size)
        place_hero(page, (box.centerx, box.centery + height * 0.44), height, "think")
        page.paragraph(self.empty_message, words, text.LARGE, page.palette.text)

    def _place_item(self, page: Page, card: Box, item: Item) -> None:
        """Lay out a file or folder as a tile to press, with its name and its picture."""
        path = item.path
        is_hovered = page.add_hotspot(card, partial(self._open_item, item), default=True)
        page.fill(card, darker(page.palette.well, 0.06) if is_hovered else None)
        inner = card.inflate(-12, -12)
        name = path.name or path.drive
        if _is_game_file(path):  # these names are long, and differ only at the end
            page.paragraph(name, cut_bottom(inner, 32, 0), text.TINY, page.palette.text)
        else:
            page.text(name, cut_bottom(inner, 18, 4).center, text.SMALL, width=inner.width)
        if item.is_folder:
            place_picture(page, _folder_art, inner)
        else:
            stand_in = "emblems/tile-star" if _is_game_file(path) else "emblems/album"
            place_picture(page, stand_in, inner.inflate(-8, -8))
            page.image(_thumbnail(path, page.rect(inner).size), inner.center)
