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
from scenes.ui import shapes, text, widgets
from scenes.ui.cards import GIFT, place_stand
from scenes.ui.colours import GOLD, WHITE
from scenes.ui.layout import cut_bottom, cut_left, cut_right, cut_top, table
from scenes.ui.page import LEFT, Page
from scenes.ui.pager import Pager
from scenes.ui.titled import ABOVE_CONTENT, PADDING, TitledPanel
from scenes.ui.widgets import Command

PICTURES_PER_LEAF = 12
GRID_WIDTH = 358
"""The width of the panel of small pictures in a wide window."""
TALL_GRID = (6, 2)
"""How many small pictures there are across and down, on a tall page."""
PANEL_GAP = 44
TALL_PANEL_GAP = 60
GAP = 16
THUMBNAIL_GAP = 10
MOUNT = 4
"""The width of the border round a small picture."""
ROW_HEIGHT = 60
PAGER_SIZE = (128, 36)
PLAY_WIDTH = 280
SOLVED_SIZE = (84, 34)
SQUARE = (4, 4)


def open_album(nav: Nav, player: Player) -> None:
    nav.push(AlbumScreen(nav, player))


class AlbumScreen(Screen):
    """Shows the chosen picture large, with Play. Pressing a small one chooses it."""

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
        panel = TitledPanel(self.caption, self.back)
        box = panel.largest_box(page)
        if page.scrolls:  # the screen's own title comes first
            grid = cut_top(box, _tall_grid_height(box.width), TALL_PANEL_GAP)
        elif page.is_portrait:
            grid = cut_bottom(box, _tall_grid_height(box.width), TALL_PANEL_GAP)
        else:
            grid = cut_right(box, GRID_WIDTH, PANEL_GAP)
        _place_large(page, TitledPanel(self.chosen.title).place(page, box), self.chosen)
        self._place_grid(page, panel.place(page, grid))

    def _place_grid(self, page: Page, box: Box) -> None:
        """Lay out a leaf of small pictures, over Use my photo."""
        row = cut_bottom(box, ROW_HEIGHT, GAP)
        pager = row.copy()
        if len(self.pictures) > PICTURES_PER_LEAF:
            pager = cut_right(row, PAGER_SIZE[0]).inflate(0, PAGER_SIZE[1] - row.height)
        shown = self.pager.lay_out(page, pager, self.pictures, PICTURES_PER_LEAF)
        widgets.button(page, row, Command(_("Use my photo"), self._add_photo, "emblems/camera"))
        across = TALL_GRID[0] if page.is_portrait else 3
        cells = table(box, across, PICTURES_PER_LEAF // across, THUMBNAIL_GAP)
        for cell in cells[len(shown) :]:
            page.fill(Box(0, 0, 1, 1).fit(cell), radius=8)
        for cell, picture in zip(cells, shown, strict=False):
            self._place_small(page, Box(0, 0, 1, 1).fit(cell), picture)

    def _place_small(self, page: Page, box: Box, picture: AlbumPicture) -> None:
        """Lay out a picture to press, with a tick if it is solved. One not yet won is wrapped."""
        choose = partial(self._choose, picture)
        if page.add_hotspot(box.inflate(0, 1), choose, name=picture.title):
            page.set_tooltip(picture.title, box)
        page.add_hidden_label(picture.title, box.center)
        is_chosen = picture.name == self.chosen.name
        if is_chosen:
            box = box.inflate(THUMBNAIL_GAP, THUMBNAIL_GAP)
        mount = page.palette.main if is_chosen else GOLD
        if page.look.high_contrast:
            mount = page.palette.accent if is_chosen else page.palette.well
        size = page.rect(box).size
        page.image(shapes.slab(size, size[0] // 7, mount, 0, shapes.rim_of(mount)), box.center)
        border = 2 * MOUNT if is_chosen else MOUNT
        box = box.inflate(-2 * border, -2 * border)
        if picture.stars_to_open:
            _place_present(page, box)
        else:
            place_rounded(page, box, picture.name, SQUARE)
        if picture.solved:
            widgets.done_mark(page, box.inflate(-24, -24).bottomright, 34)


def _tall_grid_height(width: float) -> float:
    """The height of the grid's panel on a tall page, at which its cells are square."""
    across, down = TALL_GRID
    pitch = (width - 2 * PADDING + THUMBNAIL_GAP) / across
    return ABOVE_CONTENT + down * pitch - THUMBNAIL_GAP + GAP + ROW_HEIGHT + PADDING


def _place_large(page: Page, room: Box, picture: AlbumPicture) -> None:
    """Lay out a picture over Play, or over what it costs."""
    width = min(PLAY_WIDTH, room.width - 2 * ROW_HEIGHT) if picture.manage else PLAY_WIDTH
    row = cut_bottom(room, ROW_HEIGHT, GAP).inflate(width - room.width, 0)
    shape = picture.shape
    if shape[0] == shape[1]:  # a square one is cropped to fill the room
        shape = round(room.width), round(room.height)
    box = Box((0, 0), shape).fit(room)
    if picture.stars_to_open:
        _place_present(page, box)
        _place_cost(page, row, picture.stars_to_open)
        return
    place_rounded(page, box, picture.name, shape)
    if picture.solved:
        _place_solved(page, box, picture.solved)
    widgets.button(page, row, Command(_("Play"), picture.play, "play", highlighted=True), True)
    if picture.manage:
        at = row.right + row.height * 0.62, row.centery
        widgets.round_button(page, at, row.height, Command(_("More"), picture.manage, "more"))


def _place_present(page: Page, box: Box) -> None:
    place_stand(page, box)
    page.sprite(GIFT, box.center, min(box.size) * 0.7)


def _place_cost(page: Page, box: Box, stars: int) -> None:
    """Lay out a well with the stars that a locked picture still needs."""
    page.fill(box)
    room = box.inflate(-2 * GAP, -GAP)
    widgets.star(page, cut_left(room, room.height, 0).center, room.height, True)
    label = ngettext("{} more star", "{} more stars", stars)
    page.text(label, room.center, text.HEADING, width=room.width)


def _place_solved(page: Page, frame: Box, size: Size) -> None:
    """Lay out a tick in a picture's corner, with the largest board that it was solved on."""
    tag = Box((0, 0), SOLVED_SIZE).move_to(topright=frame.inflate(-2 * GAP, -3 * GAP).topright)
    page.fill(tag, page.palette.floor, tag.height / 2)
    widgets.done_mark(page, tag.midleft, tag.height + 16)
    at = tag.x + 28, tag.centery
    page.text("{}×{}".format(*size), at, text.LARGE, WHITE, anchor=LEFT, width=tag.width - 36)
