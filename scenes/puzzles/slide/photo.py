"""The screen of one of the player's photos, and the commands that print or send a puzzle."""

from collections.abc import Callable
from functools import partial

from pygame import FRect as Box

from game import catalog
from game.core.kind import Kind
from game.core.language import _
from game.core.rules import AnyRules
from game.files import photo_puzzle
from game.pictures import library
from game.player.settings import Settings
from scenes.board.album_picture import place_rounded
from scenes.devices.keymap import Action
from scenes.shell.confirm import ConfirmScreen
from scenes.shell.menu import menu_command
from scenes.shell.player import Player
from scenes.shell.requests import SaveFile
from scenes.shell.screen import Nav, Screen
from scenes.ui import widgets
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, cut_bottom, cut_right, rows
from scenes.ui.page import Page
from scenes.ui.titled import place_heading
from scenes.ui.widgets import Command

MENU_WIDTH = 280
PANEL_GAP = 44
PADDING = 20
BUTTON_HEIGHT = 60
BUTTON_GAP = 12


def file_commands(nav: Nav, rules: AnyRules, picture: str) -> list[Command]:
    """The commands that save a deal as a file: Send, if its picture is a photo, and Print."""
    name = f"Gridfall {rules.kind}"
    commands = []
    if library.is_photo(picture):
        advice = _("Give this file to a friend, to open in their Gridfall.")
        send = SaveFile(f"{name}.gridfall", partial(_gridfall_file, rules, picture), advice=advice)
        commands.append(Command(_("Send"), partial(nav.ask, send), "save"))
    print_out = SaveFile(f"{name}.pdf", partial(_cutout_pdf, rules, picture), opens=True)
    commands.append(Command(_("Print"), partial(nav.ask, print_out), "print"))
    return commands


def _gridfall_file(rules: AnyRules, photo_name: str) -> bytes:
    """The contents of a `.gridfall` file that holds this deal and this stored photo."""
    return photo_puzzle.pack(rules, library.jpeg_of(photo_name))


def _cutout_pdf(rules: AnyRules, picture: str) -> bytes:
    """A PDF of the deal's tiles to cut out. Plain tiles are printed with the first illustration."""
    # These are slow to import, so they wait until something is printed.
    from game.files.paper import formats
    from game.files.paper.header import Header
    from game.slide.printing import cutouts

    if picture in library.PLAIN_PICTURES:
        picture = library.ILLUSTRATIONS[0]
    state, _steps = rules.deal()
    return formats.to_pdf([cutouts.cutout_page(state.grid, picture, Header())])


class PhotoScreen(Screen):
    """Shows one stored photo, with buttons to play, share or remove it. The Album opens it."""

    def __init__(
        self, nav: Nav, player: Player, kind: Kind, name: str, play: Callable[[], None]
    ) -> None:
        super().__init__(nav)
        self.caption = _("My photo")
        self.player = player
        self.name = name
        self._play = play
        self._board_size = kind.size
        self._file_commands = file_commands(nav, catalog.new_game(str(kind)), name)

    def _ask_to_remove(self) -> None:
        question = _("Remove this photo?")
        detail = _("Your own file, and other players’ copies, stay. Its games get another picture.")
        self.nav.push(ConfirmScreen(self.nav, question, detail, self._remove, hides_board=False))

    def _remove(self) -> None:
        """Delete the stored photo, forget it in the settings and the art cache, and close."""
        with self.nav.notices.showing_errors():
            library.remove_photo(self.name)
            self._forget_in_settings()
        self.nav.ask(Action.FORGET_ART)
        self.nav.close_from(self)

    def _forget_in_settings(self) -> None:
        """Take the photo out of Recent, and stop dealing games with it."""
        settings = self.player.settings
        sources = dict(settings.photo_sources)
        if source := sources.pop(self.name, None):
            recent = [path for path in settings.recent_pictures if path != source]
        else:  # it may have come from any file that is not known to be another photo's
            recent = [path for path in settings.recent_pictures if path in sources.values()]
        self.player.change(photo_sources=sources, recent_pictures=recent)
        if settings.picture == self.name:
            self.player.change(picture=Settings.picture)

    def lay_out(self, page: Page) -> None:
        box = place_heading(page, self.caption, self.back)
        commands = [
            Command(_("Play"), self._play, "play", highlighted=True),
            menu_command(self.nav, _("Share"), "share", lambda: self._file_commands),
            Command(_("Remove"), self._ask_to_remove, "close", destroys=True),
        ]
        height = len(commands) * (BUTTON_HEIGHT + BUTTON_GAP) - BUTTON_GAP + 2 * PADDING
        if page.scrolls:
            picture = Box((0, 0), self._board_size).fit(box.move_to(height=box.width))
            box.height = picture.height + PANEL_GAP + height
        if page.is_portrait:
            menu = box_at(cut_bottom(box, height, PANEL_GAP).center, MENU_WIDTH, height)
        else:
            column = cut_right(box, MENU_WIDTH, PANEL_GAP)
            menu = cut_bottom(column, height, 4)
            place_hero(page, column.midbottom, column.height, "wave")
        page.panel(menu)
        places = rows(menu.inflate(-2 * PADDING, -2 * PADDING), len(commands), BUTTON_GAP)
        widgets.buttons(page, places, commands)
        frame = Box((0, 0), self._board_size).fit(box)
        page.panel(frame)
        place_rounded(page, frame, self.name, self._board_size)
