"""One open game on its way to the file. Only what changed passes between the two threads."""

import sqlite3
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.core.record import Turn
from game.store import rows
from game.store.rows import Written
from game.store.summary import Summary


class Change(NamedTuple):
    game: Summary
    turns_kept: int
    new_turns: Sequence[Turn]
    was_played: bool
    """By a move, an undo or a hint, as against time passing."""


class Draft:
    def __init__(
        self, game: Summary, turns: Sequence[Turn] = (), revision: int | None = None
    ) -> None:
        """As the file holds it. With no revision, it does not yet."""
        self._changes: deque[Change] = deque()

        # The player's thread
        self._noted = _progress(game) if revision is not None else None
        self._noted_turns = list(turns)

        # The keeper's thread
        self._game, self._turns, self._stored_turns = game, list(turns), list(turns)
        self._written = Written(game.id, revision or 0, self._stored_turns)
        self._was_played = self._has_ended = False
        self._fork_id = rows.new_id()

    def note(self, game: Summary, turns: Sequence[Turn]) -> bool:
        """True if the game has been played on since it was last noted."""
        kept = rows.turns_in_common(turns, self._noted_turns)
        self._noted_turns[kept:] = new = turns[kept:]
        was_played = bool(new) or _progress(game) != self._noted
        self._noted = _progress(game)
        self._changes.append(Change(game, kept, new, was_played))
        return was_played

    def write(self, db: sqlite3.Connection) -> Callable[[], None] | None:
        """It may be rolled back and tried again, until what it gives has been called."""
        self._take_changes()
        before = self._written
        stored = rows.stored_revision(db, before.row_id)
        was_lost = stored < before.revision and bool(self._turns)  # to damage
        if self._was_played or was_lost or (self._has_ended and stored == before.revision):
            written = rows.write_game(db, self._game, self._turns, before, self._fork_id)
            return partial(self._committed, written)
        rows.write_idle_game(db, self._game, before)
        return None

    def _take_changes(self) -> None:
        while self._changes:
            change = self._changes.popleft()
            self._was_played |= change.was_played
            self._has_ended |= self._game.status == "playing" != change.game.status
            self._game = change.game
            self._turns[change.turns_kept :] = change.new_turns
            del self._stored_turns[change.turns_kept :]

    def _committed(self, written: Written) -> None:
        self._stored_turns += self._turns[len(self._stored_turns) :]
        self._written = written._replace(turns=self._stored_turns)
        self._was_played = self._has_ended = False
        self._fork_id = rows.new_id()


def _progress(game: Summary) -> tuple[int, ...]:
    return game.cursor, game.turns, game.assisted, game.aids
