"""One of the player's photos, to play, send, print or remove; and the files that it becomes."""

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
from scenes.devices.keymap import Action
from scenes.shell.confirm import ConfirmScreen
from scenes.shell.player import Player
from scenes.shell.requests import SaveFile
from scenes.shell.screen import Nav, Screen
from scenes.ui import pictures, widgets
from scenes.ui.layout import cut_bottom, cut_right, rows
from scenes.ui.page import Page
from scenes.ui.widgets import Command


def files(nav: Nav, rules: AnyRules, picture: str) -> list[Command]:
    """Print, and for a photo, Send."""

    def sheet() -> bytes:
        from game.files.paper import formats
        from game.files.paper.header import Header
        from game.slide.printing import cutouts  # slow to import

        shown = library.ILLUSTRATIONS[0] if picture in library.PLAIN else picture
        return formats.to_pdf([cutouts.sheet(rules.deal()[0].grid, shown, Header())])

    def packed() -> bytes:
        return photo_puzzle.pack(rules, library.jpeg_of(picture))

    name = f"Gridfall {rules.kind}"
    printing = Command(_("Print"), partial(nav.ask, SaveFile(f"{name}.pdf", sheet, True)), "print")
    advice = _("Give this file to a friend, to open in their Gridfall.")
    sent = SaveFile(f"{name}.gridfall", packed, advice=advice)
    sending = Command(_("Send"), partial(nav.ask, sent), "save")
    return [*[sending] * library.is_photo(picture), printing]


class PhotoScreen(Screen):
    def __init__(
        self, nav: Nav, player: Player, kind: Kind, name: str, play: Callable[[], None]
    ) -> None:
        super().__init__(nav)
        self.player, self.name, self.play = player, name, play
        self.size, self.files = kind.size, files(nav, catalog.new_game(str(kind)), name)

    def _ask(self) -> None:
        words = _("Your own file, and other players’ copies, stay. Its games get another picture.")
        self.nav.push(ConfirmScreen(self.nav, _("Remove this photo?"), words, self._remove, False))

    def _remove(self) -> None:
        with self.nav.notices.of_faults():
            library.remove(self.name)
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
        box = self.sheet(page, _("My photo"))
        side = cut_bottom(box, 290, 40).inflate(-160, 0) if page.tall else cut_right(box, 260, 50)
        commands = [
            Command(_("Play"), self.play, "play", lit=True),
            *self.files,
            Command(_("Remove"), self._ask, "close"),
        ]
        widgets.buttons(page, rows(side.inflate(0, 290 - side.height), len(commands), 18), commands)
        place = Box((0, 0), self.size).fit(box.inflate(-20, -20))
        page.panel(place.inflate(8, 8))
        page.image(pictures.whole(self.name, self.size, page.rect(place).size), place.center)
