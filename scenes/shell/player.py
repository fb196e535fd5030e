"""One player's data: their games and their settings."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from game import catalog
from game.core.errors import BadInput
from game.core.kind import Kind
from game.core.par import find_par, wants_par
from game.core.session import AnySession
from game.player import players, records
from game.player.players import Profile
from game.player.settings import Setting, Settings, T
from game.store import Store, store_path
from scenes.devices.bindings import Bindings
from scenes.shell import tasks

WAITED_FOR_SECONDS = 0.008
"""A frame's search for the par of a game whose stars are being waited for."""


class Player:
    def __init__(self, profile: Profile) -> None:
        self._open(profile)

    def _open(self, profile: Profile) -> None:
        self.profile, self.store = profile, Store(store_path(profile.id))
        self.settings = Settings.restored(self.store.settings())
        self._pars: dict[AnySession, Iterator[None]] = {}
        self._finding_lost_stars = self._find_lost_stars()
        players.mark_latest(profile)

    def become(self, profile: Profile) -> None:
        """No game may be open."""
        if profile.id == self.profile.id:
            self.profile = profile
            return
        self.close()
        unsaid = self.store.notices
        self._open(profile)
        self.store.notices.extend(unsaid)

    def change(self, **values: Any) -> None:
        self.settings = replace(self.settings, **values)
        self.store.save_settings(values)

    def set(self, setting: Setting[T], value: T) -> None:
        """Change and store one of a puzzle's own settings."""
        of_puzzles = self.settings.of_puzzles | {setting.name: value}
        self.settings = replace(self.settings, of_puzzles=of_puzzles)
        self.store.save_settings({setting.name: value})

    def mark_taught(self, key: str) -> None:
        """Note that a tip has been read, or a lesson done."""
        if key not in self.settings.taught:
            self.change(taught=[*self.settings.taught, key])

    @property
    def keys(self) -> Bindings:
        return Bindings(self.settings.keys)

    def toggle(self, name: str) -> None:
        self.change(**{name: not getattr(self.settings, name)})

    def keep_photo(self, jpeg: bytes) -> str:
        """Add a photo to this player's Album, and return its name."""
        from game.pictures import library  # the title's first frame does not wait for Pillow

        return library.keep(jpeg, self.profile.id)

    def chosen_kind(self, mode: str) -> Kind:
        """The kind that the player last chose in that mode, or else the puzzle's first."""
        first = catalog.PUZZLES[mode].first_kind
        try:
            chosen = catalog.new_game(catalog.newest(self.settings.kinds[mode])).typed_kind
        except (KeyError, BadInput):
            return first
        return chosen if chosen.mode == mode and not chosen.level else first

    def choose_kind(self, kind: Kind) -> None:
        self.change(kinds=self.settings.kinds | {kind.mode: catalog.new_game(str(kind)).kind})

    def want_par(self, session: AnySession) -> None:
        """The search outlives the game's screen, so that even the quickest win gets its stars."""
        if wants_par(session) and session not in self._pars:
            if session.playing:
                self._drop_pars_in_progress()
            self._pars[session] = tasks.after_preparing(
                session.rules.prepare, partial(find_par, session)
            )

    def _find_lost_stars(self) -> Iterator[None]:
        """Seek the par of each win that an earlier run was killed too soon to give stars."""
        for session in records.wins_awaiting_stars(self.store):
            with suppress(BadInput):
                for _share in session.load():
                    yield
                self.want_par(session)

    def find_pars(self, seconds: float) -> None:
        tasks.run_for(self._finding_lost_stars, seconds)
        if (session := next(iter(self._pars), None)) and tasks.run_for(
            self._pars[session], seconds if session.playing else max(seconds, WAITED_FOR_SECONDS)
        ):
            del self._pars[session]
            if not session.playing:
                self.store.save(session)

    def _drop_pars_in_progress(self) -> None:
        self._pars = {game: work for game, work in self._pars.items() if not game.playing}

    def close(self) -> None:
        self._drop_pars_in_progress()
        while self._pars:
            self.find_pars(math.inf)
        self.store.close()
        players.mark_latest(self.profile)
