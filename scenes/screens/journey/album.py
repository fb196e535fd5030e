"""The Album: one picture large, beside all the pictures of every puzzle that takes one."""

from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.grid import Size
from game.core.language import _, ngettext
from scenes.board.album_picture import AlbumPicture, place_rounded
from scenes.puzzles import ui_of
from scenes.shell.browser import BrowserScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.colours import WHITE
from scenes.ui.layout import box_at, cut_bottom, cut_left, cut_right, table
from scenes.ui.page import LEFT, Page
from scenes.ui.pager import Pager
from scenes.ui.widgets import Command

PICTURES_PER_LEAF = 12
GRID_WIDTH = 344
GRID_HEIGHT = 266
"""The width of the panel of small pictures in a wide window, and its height in a tall one."""
PANEL_GAP = 42
PADDING = 14
THUMBNAIL_GAP = 10
ROW_HEIGHT = 50
PAGER_SIZE = (128, 34)
PLAY_SIZE = (220, 68)
COST_SIZE = (250, 48)
SOLVED_SIZE = (84, 34)
SQUARE = (4, 4)


def open_album(nav: Nav, player: Player) -> None:
    nav.push(AlbumScreen(nav, player))


class AlbumScreen(Screen):
    """Shows the chosen picture large, with Play. Pressing a small one chooses it."""

    scroll_height = 860

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.caption = _("Album")
        self.player = player
        self.pager = Pager()
        self._chosen_name = ""

    def enter(self) -> None:
        self.pictures: list[AlbumPicture] = []
        for mode in PUZZLES:
            kind = self.player.chosen_kind(mode)
            self.pictures += ui_of(mode).album_pictures(self.nav, self.player, kind)

    @property
    def chosen(self) -> AlbumPicture:
        """The picture that is shown large. It is the first, until another is pressed."""
        named = (picture for picture in self.pictures if picture.name == self._chosen_name)
        return next(named, self.pictures[0])

    def _choose(self, picture: AlbumPicture) -> None:
        self._chosen_name = picture.name

    def _add_photo(self) -> None:
        self.nav.push(BrowserScreen(self.nav, self.player))

    def lay_out(self, page: Page) -> None:
        box = self.lay_out_heading(page)
        if page.is_portrait:
            grid = cut_bottom(box, GRID_HEIGHT, PANEL_GAP)
        else:
            cut_bottom(box, PADDING, 0)  # Play hangs below the frame
            grid = cut_right(box, GRID_WIDTH, PANEL_GAP)
        self._place_grid(page, grid)
        _place_large(page, box, self.chosen)

    def _place_grid(self, page: Page, box: Box) -> None:
        """Lay out a panel with a leaf of small pictures, over Use my photo."""
        page.panel(box)
        box.inflate_ip(-2 * PADDING, -2 * PADDING)
        row = cut_bottom(box, ROW_HEIGHT, PADDING)
        pager = row.copy()
        if len(self.pictures) > PICTURES_PER_LEAF:
            pager = cut_right(row, PAGER_SIZE[0]).inflate(0, PAGER_SIZE[1] - row.height)
        shown = self.pager.lay_out(page, pager, self.pictures, PICTURES_PER_LEAF)
        widgets.button(page, row, Command(_("Use my photo"), self._add_photo, "emblems/camera"))
        across = 6 if page.is_portrait else 3
        cells = table(box, across, PICTURES_PER_LEAF // across, THUMBNAIL_GAP)
        for cell in cells[len(shown) :]:
            page.fill(Box(0, 0, 1, 1).fit(cell), radius=8)
        for cell, picture in zip(cells, shown, strict=False):
            self._place_small(page, Box(0, 0, 1, 1).fit(cell), picture)

    def _place_small(self, page: Page, box: Box, picture: AlbumPicture) -> None:
        """Lay out a picture to press, with a tick if it is solved or a padlock if it is locked."""
        choose = partial(self._choose, picture)
        if page.add_hotspot(box.inflate(0, 1), choose, name=picture.title):
            page.set_tooltip(picture.title, box)
        page.add_hidden_label(picture.title, box.center)
        if picture.name == self.chosen.name:
            palette = page.palette
            colour = palette.accent if page.look.high_contrast else palette.chosen
            page.fill(box.inflate(THUMBNAIL_GAP + 2, THUMBNAIL_GAP + 2), colour, 12)
            box = box.inflate(-3, -3)
        place_rounded(page, box, picture.name, SQUARE, bool(picture.stars_to_open))
        if picture.stars_to_open:
            page.sprite("emblems/lock", box.center, box.width * 0.46)
        elif picture.solved:
            widgets.done_mark(page, box.inflate(-24, -24).bottomright, 34)


def _place_large(page: Page, room: Box, picture: AlbumPicture) -> None:
    """Lay out a picture in a frame under its title, with Play on the frame, or what it costs."""
    box = Box((0, 0), picture.shape).fit(room)
    page.panel(box)
    place_rounded(page, box, picture.name, picture.shape, bool(picture.stars_to_open))
    widgets.heading(page, box.move(0, 4).midtop, picture.title, 46)
    if picture.stars_to_open:
        page.sprite("emblems/lock", box.center, min(box.size) * 0.36)
        _place_cost(page, box_at(box.move(0, -10).midbottom, *COST_SIZE), picture.stars_to_open)
        return
    if picture.solved:
        _place_solved(page, box, picture.solved)
    play = box_at(box.move(0, -10).midbottom, *PLAY_SIZE)
    widgets.button(page, play, Command(_("Play"), picture.play, "play", highlighted=True), True)
    if picture.manage:
        at = play.right + play.height * 0.62, play.centery
        widgets.round_button(page, at, play.height, Command(_("More"), picture.manage, "more"))


def _place_cost(page: Page, box: Box, stars: int) -> None:
    """Lay out a small panel with the stars that a locked picture still needs."""
    page.panel(box)
    room = box.inflate(-16, 0)
    widgets.star(page, cut_left(room, box.height, 0).center, box.height - 4, True)
    label = ngettext("{} more star", "{} more stars", stars)
    page.text(label, room.center, text.HEADING - 4, width=room.width)


def _place_solved(page: Page, frame: Box, size: Size) -> None:
    """Lay out a tick in a picture's corner, with the largest board that it was solved on."""
    tag = Box((0, 0), SOLVED_SIZE).move_to(topright=frame.inflate(-32, -76).topright)
    page.fill(tag, page.palette.floor, tag.height / 2)
    widgets.done_mark(page, tag.midleft, tag.height + 16)
    at = tag.x + 28, tag.centery
    page.text("{}×{}".format(*size), at, text.LARGE, WHITE, anchor=LEFT, width=tag.width - 36)
