"""Deals a game and plays its record's moves back, and shows progress if that takes a while."""

from collections.abc import Callable, Iterator
from itertools import takewhile

from game import catalog
from game.core.errors import BadInput
from game.core.language import _
from game.core.rules import AnyRules
from game.core.session import AnySession
from scenes.devices.background import BackgroundTask
from scenes.screens.play.waiting import place_waiting
from scenes.shell import tasks
from scenes.shell.screen import Nav, Screen
from scenes.ui.page import Page
from scenes.ui.titled import place_heading

FIRST_SLICE_SECONDS = 0.25
"""How long a game may take to load before this screen is shown at all."""
SLICE_SECONDS = 0.04
"""How long each frame spends on loading after that."""


class LoadingScreen(Screen):
    """Loads one game a slice at a time, and then closes itself. The launcher opens it."""

    def __init__(
        self,
        nav: Nav,
        code: str,
        fetch: Callable[[], AnySession],
        then: Callable[[AnySession], None],
    ) -> None:
        """`fetch` returns the unloaded session for `code`, and `then` is handed it once loaded."""
        super().__init__(nav)
        self.caption = _("Opening your game…")
        self.code = code
        self.progress = 0.0
        self._is_dealing = False
        self._is_shown = False
        self._work = self._load(fetch, then)

    def _load(
        self, fetch: Callable[[], AnySession], then: Callable[[AnySession], None]
    ) -> Iterator[None]:
        """Do all the loading, yielding between slices, and close this screen.

        If the game cannot be opened, a notice says why and `then` is not called.
        """
        try:
            rules = catalog.open_game(self.code)
            if rules.deals_slowly:
                yield from self._deal_in_thread(rules)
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

    def _deal_in_thread(self, rules: AnyRules) -> Iterator[None]:
        """Have a thread deal the game, which the rules then cache, and yield until it is done.

        It starts only once this screen's own art is made, or each would hold up the other.
        """
        self._is_dealing = True
        while not self._is_shown:
            yield
        dealing = BackgroundTask(rules.deal)
        while not dealing.done:
            yield
        self._is_dealing = False

    def enter(self) -> None:
        self._load_for(FIRST_SLICE_SECONDS)  # most games are ready before this is painted

    def _load_for(self, seconds: float) -> None:
        """Load for about that long. While a thread deals, return at once to leave it the time."""
        tasks.run_for(takewhile(lambda _slice: not self._is_dealing, self._work), seconds)

    def update(self, dt: float) -> None:
        if self.nav.top is self:
            if self._is_dealing:  # a deal reports no progress, so the bar creeps towards its end
                self.progress += (1 - self.progress) * dt
            self._load_for(SLICE_SECONDS)
            if dt:  # no time passes for a screen until it is shown
                self._is_shown = True
        self.timeline.mark_changed()

    def lay_out(self, page: Page) -> None:
        place_waiting(page, place_heading(page, self.caption, self.back), self.progress)
