"""Plays a record's moves back into its session, and shows progress if that takes a while."""

import time
from collections.abc import Callable, Iterator

from pygame import FRect as Box

from game.core.errors import BadInput
from game.core.language import _
from game.core.session import AnySession
from scenes.context import Context
from scenes.screen import Screen
from scenes.ui import theme, widgets
from scenes.ui.page import Page

FIRST_SLICE, SLICE = 0.25, 0.04


class Loading(Screen):
    def __init__(
        self,
        context: Context,
        fetch: Callable[[], AnySession],
        then: Callable[[AnySession], None],
    ) -> None:
        super().__init__(context)
        self.progress = 0.0
        self._work = self._load(fetch, then)

    def _load(
        self, fetch: Callable[[], AnySession], then: Callable[[AnySession], None]
    ) -> Iterator[float]:
        try:
            session = fetch()
            yield from session.load()
        except BadInput as error:
            self.context.toasts.add(_("That game could not be opened: {}").format(error))
            self.context.scenes.pop()
        else:
            self.context.scenes.pop()
            then(session)

    def enter(self) -> None:
        self._advance(FIRST_SLICE)  # most games are ready before this screen is ever drawn

    def update(self, dt: float) -> bool:
        if self.context.scenes.top is self:
            self._advance(SLICE)
        return True

    def _advance(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        for progress in self._work:
            self.progress = progress
            if time.perf_counter() > deadline:
                break

    def compose(self, page: Page) -> None:
        self.sheet(page, "")
        bar = Box(0, 0, 420, 14).move_to(center=page.stage.center)
        page.text(_("Opening your game…"), (bar.centerx, bar.y - 36), theme.HEADING)
        widgets.progress_bar(page, bar, self.progress)
