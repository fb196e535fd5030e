"""Saving one open game again and again, with only what changed passing between the two threads."""

import sqlite3
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.core.record import Turn
from game.store import rows
from game.store.rows import LastWrite
from game.store.summary import Summary


class Change(NamedTuple):
    """How a game differs from when it was last saved."""

    game: Summary
    turns_kept: int
    """How many turns are unchanged. `new_turns` replace all that follow those."""
    new_turns: Sequence[Turn]
    was_played: bool
    """Whether there was a move, an undo or a hint, rather than only time passing."""


class GameSaver:
    """Carries the changes of one open game to the file. `Store` keeps one for each open game.

    The window's thread calls `queue_change`, and the writer's thread calls `write`. Each has its
    own copy of the turns, and the queue of changes is all that they share.
    """

    def __init__(
        self, game: Summary, turns: Sequence[Turn] = (), revision: int | None = None
    ) -> None:
        """Start from the game as the file holds it. With no revision, it is not yet in the file."""
        self._changes: deque[Change] = deque()

        # Only the window's thread uses these.
        self._queued_progress = None if revision is None else _progress_of(game)
        self._queued_turns = list(turns)

        # Only the writer's thread uses these.
        self._game = game
        self._turns = list(turns)
        self._stored_turns = list(turns)
        """The first of `_turns`, as far as the file has them. `_last_write` shares this list."""
        self._last_write = LastWrite(game.id, revision or 0, self._stored_turns)
        self._was_played = False
        self._has_ended = False
        self._fork_id = rows.new_id()
        """The id for a fork of the game, chosen early so that a repeated write uses the same."""

    def queue_change(self, game: Summary, turns: Sequence[Turn]) -> bool:
        """Queue what has changed since the last call. Returns whether the game was played on."""
        turns_kept = rows.count_shared_turns(turns, self._queued_turns)
        new_turns = turns[turns_kept:]
        progress = _progress_of(game)
        was_played = bool(new_turns) or progress != self._queued_progress
        self._queued_turns[turns_kept:] = new_turns
        self._queued_progress = progress
        self._changes.append(Change(game, turns_kept, new_turns, was_played))
        return was_played

    def write(self, db: sqlite3.Connection) -> Callable[[], None] | None:
        """Write the queued changes. Returns what to call once they are committed, if anything.

        Until that is called, the write may be rolled back and tried again.
        """
        self._apply_queued_changes()
        last_write = self._last_write
        stored_revision = rows.stored_revision(db, last_write.row_id)
        if not stored_revision and rows.is_deleted(db, last_write.row_id):
            return None
        was_lost_to_damage = stored_revision < last_write.revision and bool(self._turns)
        has_ended_here = self._has_ended and stored_revision == last_write.revision
        if self._was_played or was_lost_to_damage or has_ended_here:
            written = rows.write_game(db, self._game, self._turns, last_write, self._fork_id)
            return partial(self._mark_committed, written)
        rows.write_idle_game(db, self._game, last_write)
        return None

    def _apply_queued_changes(self) -> None:
        """Bring the writer's copy of the game up to date, and empty the queue."""
        while self._changes:
            change = self._changes.popleft()
            if change.was_played:
                self._was_played = True
            if self._game.status == "playing" and change.game.status != "playing":
                self._has_ended = True
            self._game = change.game
            self._turns[change.turns_kept :] = change.new_turns
            del self._stored_turns[change.turns_kept :]

    def _mark_committed(self, written: LastWrite) -> None:
        """Note that the file now holds the whole game, so the next write starts from there."""
        self._stored_turns += self._turns[len(self._stored_turns) :]
        self._last_write = written._replace(turns=self._stored_turns)
        self._was_played = False
        self._has_ended = False
        self._fork_id = rows.new_id()


def _progress_of(game: Summary) -> tuple[int, ...]:
    """The figures of a game that a move, an undo or a hint changes, and that time does not."""
    return game.cursor, game.turns, game.assisted, game.aids
