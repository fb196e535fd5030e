"""Plays a record's moves back into its session, and shows progress if that takes a while."""

from collections.abc import Callable, Iterator

from game.core.errors import BadInput
from game.core.language import _
from game.core.session import AnySession
from scenes.shell import chores
from scenes.shell.screen import Nav, Screen
from scenes.ui import widgets
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at
from scenes.ui.page import Page

FIRST_SLICE, SLICE = 0.25, 0.04


class Loading(Screen):
    def __init__(
        self, nav: Nav, fetch: Callable[[], AnySession], then: Callable[[AnySession], None]
    ) -> None:
        super().__init__(nav)
        self.progress = 0.0
        self._work = self._load(fetch, then)

    def _load(
        self, fetch: Callable[[], AnySession], then: Callable[[AnySession], None]
    ) -> Iterator[None]:
        try:
            session = fetch()
            for progress in session.load():
                self.progress = progress
                yield
        except BadInput as error:
            self.nav.notices.add(_("That game could not be opened: {}").format(error))
            self.nav.pop()
        else:
            self.nav.pop()
            then(session)

    def enter(self) -> None:
        chores.advance(self._work, FIRST_SLICE)  # most games are ready before this is ever painted

    def update(self, dt: float) -> bool:
        if self.nav.top is self:
            chores.advance(self._work, SLICE)
        return True

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _("Opening your game…"))
        place_hero(page, (box.centerx, box.centery + 20), 220, "think")
        widgets.progress_bar(page, box_at((box.centerx, box.centery + 50), 420, 20), self.progress)
