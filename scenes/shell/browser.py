"""The file browser, for the player's pictures and for games that came as files."""

import os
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
from scenes.render.art import slow_art
from scenes.shell.player import Player
from scenes.shell.requests import OpenFile
from scenes.shell.screen import Nav, Screen
from scenes.shell.tasks import BackgroundTasks
from scenes.ui import shapes, text, widgets
from scenes.ui.colours import GOLD
from scenes.ui.layout import columns, cut_bottom, cut_right, cut_top, table
from scenes.ui.page import LEFT, Page
from scenes.ui.pager import Pager
from scenes.ui.widgets import Command

ITEMS_PER_LINE = 6
"""How many items go across a wide window, or down a tall one."""
LONGEST_PATH_SHOWN = 44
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
        box = self.lay_out_heading(page)
        palette = page.palette
        page.panel(box)
        box.inflate_ip(-28, -28)
        footer = cut_bottom(box, 34)
        shown = self.pager.lay_out(page, cut_right(footer, 200), self.items, self.per_leaf)
        tip = _("You can also drop a file on the window.")
        page.text(tip, footer.midleft, text.SMALL, palette.muted, anchor=LEFT, width=footer.width)
        if self.recent:
            at = cut_top(box, 18, 4).midleft
            page.text(_("Recent"), at, text.SMALL, palette.accent, anchor=LEFT)
            cards = columns(cut_top(box, 110, 10), ITEMS_PER_LINE)
            for card, item in zip(cards, self.recent, strict=False):
                self._place_item(page, card, item)
        self._place_toolbar(page, box)
        across = self.per_leaf // ITEMS_PER_LINE if page.is_portrait else ITEMS_PER_LINE
        for card, item in zip(table(box, across, self.per_leaf // across), shown, strict=False):
            self._place_item(page, card, item)
        if not self.items:
            page.sprite("emblems/camera", (box.centerx, box.centery - 40), 110)
            at = box.centerx, box.centery + 40
            page.text(self.empty_message, at, text.LARGE, width=box.width - 40)

    def _place_toolbar(self, page: Page, box: Box) -> None:
        """Lay out Up, the usual folders and the current path, in a strip cut off `box`'s top."""

        def shortcut(label: str, folder: Path, icon: str) -> Command:
            return Command(label, partial(self._open_folder, folder), icon)

        commands = [Command(_("Up"), self._go_up, "up")]
        if self.for_games:
            commands.append(shortcut(_("Documents"), documents_folder(), "folder"))
        else:
            commands.append(shortcut(_("Pictures"), pictures_folder(), "photo"))
        commands.append(shortcut(_("Downloads"), downloads_folder(), "save"))
        commands.append(shortcut(_("Home"), Path.home(), "home"))
        bar = cut_top(box, 36, 10)
        well = cut_top(box, 18, 8) if page.is_portrait else cut_right(bar, bar.width - 520)
        widgets.buttons(page, columns(bar, len(commands)), commands)
        name = _("Drives") if self.folder == ALL_DRIVES else str(self.folder)
        if len(name) >= LONGEST_PATH_SHOWN:
            name = "…" + name[-LONGEST_PATH_SHOWN:]
        page.text(name, (well.x + 14, well.centery), text.SMALL, anchor=LEFT, width=well.width - 28)

    def _place_item(self, page: Page, card: Box, item: Item) -> None:
        """Lay out a file or folder as a card to press, with its name and its icon or thumbnail."""
        path = item.path
        page.fill(card, page.palette.well)
        is_hovered = page.add_hotspot(card, partial(self._open_item, item), default=True)
        if is_hovered:
            page.outline(card.inflate(6, 6), GOLD, 12)
        inner = card.inflate(-12, -12)
        name = path.name or path.drive
        if _is_game_file(path):  # these names are long, and differ only at the end
            page.paragraph(name, cut_bottom(inner, 32, 0), text.TINY, page.palette.text)
        else:
            page.text(name, cut_bottom(inner, 16, 4).center, text.TINY, width=inner.width)
        if item.is_folder:
            page.icon("folder", inner.center, 56, page.palette.accent)
        else:
            icon = "play" if _is_game_file(path) else "photo"
            page.icon(icon, inner.center, 56, page.palette.accent)
            page.image(_thumbnail(path, page.rect(inner).size), inner.center)
