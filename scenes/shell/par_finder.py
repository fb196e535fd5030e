"""Finds the par of a player's games, a slice of search in each frame."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.core.errors import BadInput
from game.core.par import find_par, wants_par
from game.player import records
from game.store import Store
from scenes.shell import tasks

if TYPE_CHECKING:
    from game.core.session import AnySession

URGENT_SLICE_SECONDS = 0.008
"""The least time in a frame for the search of an ended game, whose stars are being waited for."""


class ParFinder:
    """The queue of games that still need a par, from which their stars are worked out.

    `Player` owns it, rather than a game's screen, so that a search outlives the screen and even
    the quickest win gets its stars.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._searches: dict[AnySession, Iterator[None]] = {}
        """Each game's search, with the oldest first."""
        self._queueing_old_wins = self._queue_wins_without_stars()

    def add(self, session: AnySession) -> None:
        """Queue a game, if it needs a par. A game in progress displaces any other in progress."""
        if not wants_par(session) or session in self._searches:
            return
        if session.playing:
            self._drop_games_in_progress()
        search = partial(find_par, session)
        self._searches[session] = tasks.after_preparing(session.rules.prepare, search)

    def search_for(self, seconds: float) -> None:
        """Run the oldest search for about that long. An ended game is saved once it has its par."""
        tasks.run_for(self._queueing_old_wins, seconds)
        if not self._searches:
            return
        session = next(iter(self._searches))
        if not session.playing:
            seconds = max(seconds, URGENT_SLICE_SECONDS)
        is_found = tasks.run_for(self._searches[session], seconds)
        if is_found:
            del self._searches[session]
            if not session.playing:
                self._store.save(session)

    def finish_ended_games(self) -> None:
        """Find the par of every ended game, however long it takes, and give up on the others."""
        self._drop_games_in_progress()
        while self._searches:
            self.search_for(math.inf)

    def _queue_wins_without_stars(self) -> Iterator[None]:
        """Load and queue, in slices, each win that an earlier run was killed too soon to rate."""
        for session in records.wins_awaiting_stars(self._store):
            with suppress(BadInput):
                for _share in session.load():
                    yield
                self.add(session)

    def _drop_games_in_progress(self) -> None:
        """Abandon the search of every game that has not ended."""
        self._searches = {
            session: search for session, search in self._searches.items() if not session.playing
        }
