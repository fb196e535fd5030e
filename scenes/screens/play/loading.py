"""Deals a game and plays its record's moves back, and shows progress if that takes a while."""

from collections.abc import Callable, Iterator
from itertools import takewhile

from game import catalog
from game.core.errors import BadInput
from game.core.language import _
from game.core.rules import AnyRules
from game.core.session import AnySession
from scenes.devices.background import BackgroundTask
from scenes.shell import tasks
from scenes.shell.screen import Nav, Screen
from scenes.ui.hero import place_waiting
from scenes.ui.page import Page

FIRST_SLICE, SLICE = 0.25, 0.04


class LoadingScreen(Screen):
    length = 420

    def __init__(
        self,
        nav: Nav,
        code: str,
        fetch: Callable[[], AnySession],
        then: Callable[[AnySession], None],
    ) -> None:
        super().__init__(nav)
        self.code, self.progress = code, 0.0
        self._is_dealing = self._is_shown = False
        self._work = self._load(fetch, then)

    def _load(
        self, fetch: Callable[[], AnySession], then: Callable[[AnySession], None]
    ) -> Iterator[None]:
        try:
            if (rules := catalog.open_game(self.code)).deals_slowly:
                yield from self._deal(rules)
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

    def _deal(self, rules: AnyRules) -> Iterator[None]:
        """Not until this screen's own art is made, or each would hold up the other."""
        self._is_dealing = True
        while not self._is_shown:
            yield
        dealing = BackgroundTask(rules.deal)
        while not dealing.done:
            yield
        self._is_dealing = False

    def enter(self) -> None:
        self._advance(FIRST_SLICE)  # most games are ready before this is ever painted

    def _advance(self, seconds: float) -> None:
        """While a thread deals, the frame's time is left to it."""
        tasks.run_for(takewhile(lambda _slice: not self._is_dealing, self._work), seconds)

    def update(self, dt: float) -> None:
        if self.nav.top is self:
            self.progress += (1 - self.progress) * dt * self._is_dealing
            self._advance(SLICE)
            self._is_shown = True
        self.timeline.mark_changed()

    def lay_out(self, page: Page) -> None:
        place_waiting(page, self.sheet(page, _("Opening your game…")), self.progress)
