"""A browser for the player's pictures, and for games that came as files."""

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
from game.pictures.cutting import cut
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

LINE = 6
"""Pictures across a wide window, and lines down a tall one."""
LONGEST_PATH = 44
ALL_DRIVES = Path()


class Item(NamedTuple):
    path: Path
    is_folder: bool = False


def _is_game(path: Path) -> bool:
    """By the names that Gridfall gives them."""
    return path.suffix == ".gridfall" or path.match("Gridfall*.txt")


def _folder_with_games() -> Path:
    """A friend's file is downloaded, and one from another player here is saved in Documents."""
    for folder in downloads_folder(), documents_folder():
        with suppress(OSError):
            if any(map(_is_game, folder.iterdir())):
                return folder
    return downloads_folder()


def _listing(folder: Path, for_games: bool) -> tuple[Path, list[Item], str]:
    """The folder, its items, and what to say if there are none."""
    items = []
    try:
        for path in sorted(folder.iterdir(), key=lambda path: path.name.casefold()):
            is_folder = os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises where it may not look
            is_wanted = is_folder or _is_game(path) or (not for_games and is_picture(path))
            if is_wanted and not is_hidden(path):
                items.append(Item(path, is_folder))
    except OSError as error:
        return folder, [], _("This folder cannot be read: {}").format(cause_of(error))
    none = (
        _("There are no puzzles or replays here.")
        if for_games
        else _("There are no pictures here.")
    )
    return folder, sorted(items, key=lambda item: not item.is_folder), none


@slow_art
def _thumbnail(path: Path, size: Size) -> pygame.Surface:
    if is_online_only(path):
        return surfaces.clear(size)
    try:
        photo = (
            gamefile.read_file(path)[0].photo if _is_game(path) else load_picture(path, max(size))
        )
    except BadInput:
        photo = None
    if not photo:
        return surfaces.clear(size)
    return shapes.with_round_corners(surfaces.of_picture(cut(photo, size)), size[0] // 14)


class BrowserScreen(Screen):
    def __init__(self, nav: Nav, player: Player, for_games: bool = False) -> None:
        super().__init__(nav)
        self.for_games = for_games
        recent = () if for_games else map(Path, player.settings.recent_pictures)
        self.recent = list(map(Item, filter(is_picture, recent)))[:LINE]
        self.per_leaf = LINE * (2 if self.recent else 3)
        self.tasks = BackgroundTasks(nav.notices.add)
        self._visit(_folder_with_games() if for_games else pictures_folder())

    def _visit(self, folder: Path) -> None:
        self.folder, self.pager, self.message = folder, Pager(), ""
        self.items: list[Item] = []
        self.tasks.start(partial(_listing, folder, self.for_games), self._listed)

    def _go_up(self) -> None:
        if self.folder.parent == self.folder and drives():
            self.folder, self.pager = ALL_DRIVES, Pager()
            self.items = [Item(drive, is_folder=True) for drive in drives()]
        else:
            self._visit(self.folder.parent)

    def _listed(self, listing: tuple[Path, list[Item], str]) -> None:
        if listing[0] == self.folder:
            self.items, self.message = listing[1:]

    def handle(self, event: Event) -> None:
        if isinstance(event, Scroll) and event.amount:
            self.pager.turn_to(self.pager.index + self.per_leaf * (-1 if event.amount > 0 else 1))
        super().handle(event)

    def update(self, dt: float) -> None:
        if self.tasks.update():
            self.timeline.mark_changed()

    def lay_out(self, page: Page) -> None:
        title = _("Open a file") if self.for_games else _("Use my photo")
        box, muted = self.sheet(page, title), page.palette.muted
        page.panel(box)
        box.inflate_ip(-28, -28)
        footer = cut_bottom(box, 34)
        shown = self.pager.lay_out(page, cut_right(footer, 200), self.items, self.per_leaf)
        tip = _("You can also drop a file on the window.")
        page.text(tip, footer.midleft, text.SMALL, muted, anchor=LEFT, width=footer.width)
        if self.recent:
            at = cut_top(box, 18, 4).midleft
            page.text(_("Recent"), at, text.SMALL, page.palette.accent, anchor=LEFT)
            self._place_items(page, columns(cut_top(box, 110, 10), LINE), self.recent)
        self._place_bar(page, box)
        across = self.per_leaf // LINE if page.tall else LINE
        self._place_items(page, table(box, across, self.per_leaf // across), list(shown))
        if not self.items:
            page.sprite("pieces/camera", (box.centerx, box.centery - 40), 110)
            page.text(
                self.message, (box.centerx, box.centery + 40), text.LARGE, width=box.width - 40
            )

    def _place_bar(self, page: Page, box: Box) -> None:
        own = _("Documents"), documents_folder(), "folder"
        places = [
            own if self.for_games else (_("Pictures"), pictures_folder(), "photo"),
            (_("Downloads"), downloads_folder(), "save"),
            (_("Home"), Path.home(), "home"),
        ]
        bar = cut_top(box, 36, 10)
        name = _("Drives") if self.folder == ALL_DRIVES else str(self.folder)
        well = cut_top(box, 18, 8) if page.tall else cut_right(bar, bar.width - 520)
        commands = [Command(label, partial(self._visit, to), icon) for label, to, icon in places]
        commands.insert(0, Command(_("Up"), self._go_up, "up"))
        widgets.buttons(page, columns(bar, len(commands)), commands)
        name = name if len(name) < LONGEST_PATH else "…" + name[-LONGEST_PATH:]
        page.text(name, (well.x + 14, well.centery), text.SMALL, anchor=LEFT, width=well.width - 28)

    def _place_items(self, page: Page, cards: list[Box], items: list[Item]) -> None:
        for card, (path, is_folder) in zip(cards, items, strict=False):
            choose = (
                partial(self._visit, path) if is_folder else partial(self.nav.ask, OpenFile(path))
            )
            page.fill(card, page.palette.well)
            if page.spot(card, choose, default=True):
                page.outline(card.inflate(6, 6), GOLD, 12)
            inner = card.inflate(-12, -12)
            name = path.name or path.drive
            if _is_game(path):  # their names are long, and differ only at the end
                page.paragraph(name, cut_bottom(inner, 32, 0), text.TINY, page.palette.text)
            else:
                page.text(name, cut_bottom(inner, 16, 4).center, text.TINY, width=inner.width)
            icon = "folder" if is_folder else "play" if _is_game(path) else "photo"
            page.icon(icon, inner.center, 56, page.palette.accent)
            if not is_folder:
                page.image(_thumbnail(path, page.rect(inner).size), inner.center)
