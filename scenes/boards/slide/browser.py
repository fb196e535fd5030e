"""A browser for the player's pictures, inside the game."""

import os
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image
from pygame import FRect as Box

from game.core.errors import BadInput
from game.core.grid import Size
from game.core.language import _
from game.folders import pictures_folder
from game.pictures.cutting import cut
from game.pictures.loading import is_picture, load_picture
from scenes.boards.slide.art import to_surface
from scenes.context import Context
from scenes.engine.background import Background
from scenes.engine.events import Event, Point, Scroll
from scenes.screen import Screen
from scenes.ui import shapes, theme, widgets
from scenes.ui.page import Page, columns, cut_bottom, cut_top, rows
from scenes.ui.widgets import Command

ACROSS = 6
THUMBNAIL = (300, 240)


class Item(NamedTuple):
    path: Path
    is_folder: bool = False


def open_browser(context: Context) -> None:
    context.scenes.push(Browser(context))


def _listing(folder: Path) -> list[Item]:
    items = []
    for path in sorted(folder.iterdir(), key=lambda path: path.name.casefold()):
        is_folder = os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises where it may not look
        if not path.name.startswith(".") and (is_folder or is_picture(path)):
            items.append(Item(path, is_folder))
    return sorted(items, key=lambda item: not item.is_folder)


def _thumbnail(path: Path) -> tuple[Path, Image.Image | None]:
    with suppress(BadInput):
        return path, cut(load_picture(path, THUMBNAIL[0]), THUMBNAIL)
    return path, None


@lru_cache(maxsize=3 * ACROSS)  # one screenful
def _framed(thumbnail: pygame.Surface, room: Size, radius: int) -> pygame.Surface:
    size = thumbnail.get_rect().fit((0, 0), room).size
    return shapes.with_round_corners(pygame.transform.smoothscale(thumbnail, size), radius)


class Browser(Screen):
    accent = "amber"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.caption = _("Use my photo")
        self.recent = [Item(Path(name)) for name in context.settings.recent_pictures[:ACROSS]]
        self.lines = 2 if self.recent else 3
        self.thumbnails: dict[Path, pygame.Surface | None] = {}
        self._thumbnailing: Background[tuple[Path, Image.Image | None]] | None = None
        self._visit(pictures_folder())

    def _visit(self, folder: Path) -> None:
        self.folder, self.leaf, self.message = folder, 0, ""
        self.items: list[Item] = []
        self.shown: list[Item] = []
        self._listing: Background[list[Item]] | None = Background(partial(_listing, folder))

    def handle(self, event: Event) -> None:
        if isinstance(event, Scroll) and event.amount:
            last = max(0, len(self.items) - 1) // (ACROSS * self.lines)
            self.leaf = min(max(0, self.leaf + (-1 if event.amount > 0 else 1)), last)
        super().handle(event)

    def update(self, dt: float) -> bool:
        if self._listing and self._listing.done:
            try:
                self.items, self.message = self._listing.result(), _("There are no pictures here.")
            except OSError as error:
                self.message = _("This folder cannot be read: {}").format(error.strerror)
            self._listing = None
            return True
        return self._make_thumbnails()

    def _make_thumbnails(self) -> bool:
        """One at a time, and only for what is on screen."""
        wanted = [item.path for item in self.recent + self.shown if not item.is_folder]
        if self._thumbnailing and self._thumbnailing.done:
            (path, image), self._thumbnailing = self._thumbnailing.result(), None
            self.thumbnails = {p: made for p, made in self.thumbnails.items() if p in wanted}
            self.thumbnails[path] = to_surface(image) if image else None
            return True
        if not self._thumbnailing and (missing := [p for p in wanted if p not in self.thumbnails]):
            self._thumbnailing = Background(partial(_thumbnail, missing[0]))
        return False

    def stage(self, size: tuple[int, int]) -> Point:
        return theme.STAGE

    def compose(self, page: Page) -> None:
        box = self.sheet(page, self.caption)
        self._draw_pager(page, cut_bottom(box, 36))
        if self.recent:
            heading = cut_top(box, 20, 4)
            page.text(
                _("Recent"), heading.midleft, theme.SMALL, theme.colours.muted, anchor="midleft"
            )
            self._draw_items(page, cut_top(box, 128, 12), self.recent, 1)
        self._draw_places(page, cut_top(box, 36, 10))
        self._draw_items(page, box, self.shown, self.lines)
        if not self.items:
            page.panel(box)
            page.icon("photo", (box.centerx, box.centery - 36), 64, theme.colours.muted)
            page.text(
                self.message, (box.centerx, box.centery + 26), theme.LARGE, width=box.width - 40
            )

    def _draw_places(self, page: Page, bar: Box) -> None:
        places = [
            Command(_("Up"), partial(self._visit, self.folder.parent), "back"),
            Command(_("Pictures"), partial(self._visit, pictures_folder()), "photo"),
            Command(_("Home"), partial(self._visit, Path.home()), "home"),
        ]
        widgets.buttons(page, columns(bar.move_to(width=360), 3), places)
        well = Box(bar.x + 368, bar.y, bar.width - 368, bar.height)
        page.fill(well)
        name = str(self.folder) if len(str(self.folder)) < 60 else "…" + str(self.folder)[-58:]
        page.text(
            name, (well.x + 14, well.centery), theme.SMALL, anchor="midleft", width=well.width - 28
        )

    def _draw_pager(self, page: Page, bar: Box) -> None:
        tip = _("You can also drop a picture on the window.")
        page.text(tip, bar.midleft, theme.SMALL, theme.colours.muted, anchor="midleft", width=600)
        turn, room = partial(setattr, self, "leaf"), Box(bar.right - 240, bar.y, 240, bar.height)
        self.shown = list(
            widgets.pager(page, room, self.items, ACROSS * self.lines, self.leaf, turn)
        )

    def _draw_items(self, page: Page, box: Box, items: list[Item], lines: int) -> None:
        cards = [card for line in rows(box, lines) for card in columns(line, ACROSS)]
        for card, (path, is_folder) in zip(cards, items, strict=False):
            choose = partial(self._visit if is_folder else self.context.launch.open_file, path)
            hovered = page.spot(card, choose, default=True)
            page.panel(card, page.accent if hovered else None)
            inner = card.inflate(-16, -14)
            page.text(path.name, cut_bottom(inner, 18, 4).center, theme.TINY, width=inner.width)
            if thumbnail := self.thumbnails.get(path):
                page.image(_framed(thumbnail, page.rect(inner).size, page.px(10)), inner.center)
            else:
                icon, colour = (
                    ("folder", page.accent) if is_folder else ("photo", theme.colours.edge)
                )
                page.icon(icon, inner.center, 58, colour)
