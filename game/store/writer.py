"""The one thread that touches the database, so that writing never stalls a frame."""

import queue
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.core.error_causes import cause_of
from game.core.language import _
from game.store.database import format_of, is_busy
from game.store.file import QueryError, StoreFile, Unavailable

Write = Callable[[sqlite3.Connection], Callable[[], None] | None]
"""A function that writes to the store, and may return a callback to run once that is committed.

Until it is committed, a write may be rolled back and run again any number of times.
"""
Rows = list[Any]
Query = Callable[[sqlite3.Connection], Rows]

RETRY_SECONDS = 0.5
"""How long to wait before trying a write or a backup again."""
CLOSING_RETRY_SECONDS = 0.05
"""The shorter wait between tries while the store is being closed."""
LOCK_PATIENCE_SECONDS = 3.0
"""How long another window may hold the lock before that counts as a fault."""
BACKUP_AFTER_SECONDS = 3.0
"""How long a backup waits after launch or a finished game, which are busy moments."""


class StoreWriter:
    """Runs one store's reads and writes, in order, on a thread of its own. `Store` calls it.

    It owns that thread, the `StoreFile` and the writes that are not yet committed. Its public
    methods are for other threads, and its private ones run on its own.

    An *outage* is a time when the file cannot be used, as on a full disk. Writes then stay
    pending and are retried, and reads are answered from a *stand-in*: a copy in memory.
    """

    def __init__(self, path: Path | None) -> None:
        self.notices: deque[str] = deque()
        self._file = StoreFile(path, self.notices.append)
        self._jobs: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        """The work that the thread has yet to do. None tells it to stop."""
        self._pending: dict[Hashable, Write] = {}
        """The writes that are not yet committed, by key, in the order in which they will be."""
        self._pending_since = 0.0
        self._outage_notice = ""
        """What the player was told of the present outage, or "" if there is no outage."""
        self._error_notices: list[str] = []
        self._stand_in: sqlite3.Connection | None = None
        self._backup_at: float | None = time.monotonic() + BACKUP_AFTER_SECONDS
        self._has_written = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def write(self, key: Hashable, write: Write, keeps_place: bool = False) -> None:
        """Queue a write, and return at once.

        It replaces a pending write that has the same key. It goes to the end of the queue, unless
        `keeps_place` leaves it where the one that it replaces was.
        """

        def enqueue() -> None:
            if not self._pending:
                self._pending_since = time.monotonic()
            if not keeps_place:
                self._pending.pop(key, None)
            self._pending[key] = write

        self._jobs.put(enqueue)

    def read(self, query: Query) -> Rows:
        """Run a query after every earlier write, and wait for its rows.

        A query that fails returns no rows, and adds a notice.
        """
        answer: queue.SimpleQueue[Rows] = queue.SimpleQueue()

        def run_query() -> None:
            rows: Rows = []
            try:
                self._flush()
                rows = self._query_file_or_stand_in(query)
            finally:
                answer.put(rows)

        self._jobs.put(run_query)
        while self._thread.is_alive():  # another thread may close the store meanwhile
            with suppress(queue.Empty):
                return answer.get(timeout=RETRY_SECONDS)
        return [] if answer.empty() else answer.get()

    def back_up_soon(self) -> None:
        """Ask for a backup that holds every earlier write."""
        self._jobs.put(self._schedule_backup)

    def check(self) -> None:
        """Look for damage that no query has run into, and repair it before any later read."""
        self._jobs.put(self._file.repair_if_damaged)

    def fault(self) -> str:
        """The notice of the present outage, or else of the first error, or else an empty string."""
        if self._outage_notice:
            return self._outage_notice
        return self._error_notices[0] if self._error_notices else ""

    def close(self) -> None:
        """Commit what is pending, back up if anything was written, and end the thread."""
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        """The thread's loop: open the file, run jobs until told to stop, and close the file."""
        self._run_guarded(partial(self._file.use, lambda _db: None))
        while job := self._next_job():
            self._run_guarded(job)
            if self._jobs.empty():
                self._run_guarded(self._flush)
        self._run_guarded(self._flush_before_closing)
        self._run_guarded(partial(self._file.close, back_up=self._has_written))
        self._drop_stand_in()

    def _next_job(self) -> Callable[[], object] | None:
        """Wait for the next job: a queued one, a retry or a backup. None means stop."""
        wait = RETRY_SECONDS if self._pending else None
        if self._backup_at is not None and not self._pending:
            wait = self._backup_at - time.monotonic()
            if wait <= 0:
                self._backup_at = None
                return self._start_backup
        try:
            return self._jobs.get(timeout=wait)
        except queue.Empty:
            return self._flush

    def _schedule_backup(self) -> None:
        """Set a backup for a few seconds from now, unless one is already set."""
        if self._backup_at is None:
            self._backup_at = time.monotonic() + BACKUP_AFTER_SECONDS

    def _start_backup(self) -> None:
        """Start a backup, or put it off for a moment if the last one is still running."""
        if self._file.is_backing_up:
            self._backup_at = time.monotonic() + RETRY_SECONDS
        else:
            self._file.start_backup(on_damage=self.check)

    def _run_guarded(self, job: Callable[[], object]) -> None:
        """Run a job, turning any exception into a notice.

        Nothing may end this thread, because every read waits on it.
        """
        try:
            job()
        except Unavailable as outage:
            self._announce_outage(outage)
        except Exception as error:
            self._report_error(error)

    def _flush(self) -> Unavailable | None:
        """Commit the pending writes. Returns the outage that prevented that, or None.

        The outage is announced, unless it is a lock that has been held only briefly.
        """
        try:
            try:
                self._commit(list(self._pending))
            except QueryError:
                self._commit_one_by_one()
        except Unavailable as outage:
            is_brief = time.monotonic() < self._pending_since + LOCK_PATIENCE_SECONDS
            if not (is_brief and is_busy(outage.error)):
                self._announce_outage(outage)
            return outage
        return None

    def _commit_one_by_one(self) -> None:
        """Commit each pending write alone, dropping any that is faulty, so the others go in."""
        for key in list(self._pending):
            try:
                self._commit([key])
            except QueryError as error:
                del self._pending[key]
                self._report_error(error)

    def _commit(self, keys: list[Hashable]) -> None:
        """Commit the pending writes with these keys in one transaction, which ends any outage.

        Raises Unavailable or QueryError, and then they stay pending.
        """

        def transaction(db: sqlite3.Connection) -> list[Callable[[], None] | None]:
            with db:
                db.execute("BEGIN IMMEDIATE")
                callbacks = [self._pending[key](db) for key in keys]
                if self._outage_notice:
                    # Those writes may have changed nothing. Only a real one proves the outage over.
                    db.execute(f"PRAGMA user_version = {format_of(db)}")
                return callbacks

        if not keys:
            return
        callbacks = self._file.use(transaction, waits=not self._outage_notice)
        for key in keys:
            del self._pending[key]
        for callback in callbacks:
            if callback:
                callback()
        self._has_written = True
        if self._outage_notice:
            self._outage_notice = ""
            self._drop_stand_in()
            self.notices.append(_("Games are being saved again."))

    def _flush_before_closing(self) -> None:
        """Commit the pending writes, waiting a while for a lock. Leave a notice if that fails."""
        deadline = time.monotonic() + LOCK_PATIENCE_SECONDS
        while outage := self._flush():
            if not is_busy(outage.error) or time.monotonic() > deadline:
                # The outage's notice may have been read long ago, or never been given.
                if self._outage_notice not in self.notices:
                    self._outage_notice = ""
                    self._announce_outage(outage)
                return
            time.sleep(CLOSING_RETRY_SECONDS)

    def _query_file_or_stand_in(self, query: Query) -> Rows:
        """Run a query on the file, or in an outage, on the stand-in with the pending writes."""
        if not (self._outage_notice and self._pending):
            try:
                return self._file.use(
                    partial(_query_with_writes, query, ()), waits=not self._outage_notice
                )
            except Unavailable as outage:
                self._announce_outage(outage)
        if not self._stand_in:
            self._stand_in = self._file.copy_in_memory()
        return _query_with_writes(query, self._pending.values(), self._stand_in)

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None

    def _announce_outage(self, outage: Unavailable) -> None:
        """Note that an outage has begun and tell the player, unless one is already going on."""
        if not self._outage_notice:
            self._outage_notice = _("Games are not being saved. {}").format(outage)
            self.notices.append(self._outage_notice)

    def _report_error(self, error: Exception) -> None:
        """Tell the player of an unexpected error, once for each different message."""
        notice = _("Something could not be saved or read. {}").format(cause_of(error, whole=True))
        if notice not in self._error_notices:
            self._error_notices.append(notice)
            self.notices.append(notice)


def _query_with_writes(query: Query, unsaved: Iterable[Write], db: sqlite3.Connection) -> Rows:
    """Run a query on a snapshot of the store with the `unsaved` writes made, then undo them."""
    db.execute("BEGIN")
    try:
        for write in unsaved:
            write(db)
        return query(db)
    finally:
        db.rollback()
