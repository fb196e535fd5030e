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
from game.store.file import Mistake, StoreFile, Unavailable

Write = Callable[[sqlite3.Connection], Callable[[], None] | None]
"""May give something to do once it is committed. Until then it may be run any number of times."""
Rows = list[Any]
Query = Callable[[sqlite3.Connection], Rows]

RETRY_SECONDS = 0.5
PATIENCE_SECONDS = 3.0
"""How long another window may hold the lock before that counts as a fault."""
BACKUP_AFTER_SECONDS = 3.0
"""How long a backup waits after launch or a finished game, which are busy moments."""


class StoreWriter:
    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.notices: deque[str] = deque()
        self._file = StoreFile(path, self.notices.append)
        self._jobs: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        self._pending: dict[Hashable, Write] = {}
        self._waiting_since = 0.0
        self._outage = ""
        """Its notice, while one lasts."""
        self._mistakes: list[str] = []
        self._stand_in: sqlite3.Connection | None = None
        self._backup_at: float | None = time.monotonic() + BACKUP_AFTER_SECONDS
        self._has_written = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def write(self, key: Hashable, write: Write, keeps_place: bool = False) -> None:
        """Returns at once. A later write with the same key replaces one that is still waiting."""

        def enqueue() -> None:
            if not self._pending:
                self._waiting_since = time.monotonic()
            if not keeps_place:
                self._pending.pop(key, None)
            self._pending[key] = write

        self._jobs.put(enqueue)

    def read(self, query: Query) -> Rows:
        """Sees every earlier write. A fault gives no rows, and a notice."""
        answer: queue.SimpleQueue[Rows] = queue.SimpleQueue()

        def ask() -> None:
            rows: Rows = []
            try:
                self._flush()
                rows = self._query(query)
            finally:
                answer.put(rows)

        self._jobs.put(ask)
        while self._thread.is_alive():  # another thread may close the store meanwhile
            with suppress(queue.Empty):
                return answer.get(timeout=RETRY_SECONDS)
        return [] if answer.empty() else answer.get()

    def back_up_soon(self) -> None:
        """Ask for a backup that holds every earlier write."""
        self._jobs.put(self._schedule_backup)

    def check(self) -> None:
        """Look for damage that no query has run into, before any later read."""
        self._jobs.put(self._file.repair_if_damaged)

    def fault(self) -> str:
        """The notice of something that has not been put right, if there is any."""
        return self._outage or next(iter(self._mistakes), "")

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        self._guarded(partial(self._file.use, lambda _db: None))
        while job := self._next_job():
            self._guarded(job)
            if self._jobs.empty():
                self._guarded(self._flush)
        self._guarded(self._last_flush)
        self._guarded(partial(self._file.close, back_up=self._has_written))
        self._drop_stand_in()

    def _next_job(self) -> Callable[[], object] | None:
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
        if self._backup_at is None:
            self._backup_at = time.monotonic() + BACKUP_AFTER_SECONDS

    def _start_backup(self) -> None:
        if self._file.is_backing_up:
            self._backup_at = time.monotonic() + RETRY_SECONDS
        else:
            self._file.start_backup(on_damage=self.check)

    def _guarded(self, job: Callable[[], object]) -> None:
        """Nothing may end this thread: every read waits on it."""
        try:
            job()
        except Unavailable as outage:
            self._announce(outage)
        except Exception as error:
            self._report(error)

    def _flush(self) -> Unavailable | None:
        """What kept writes waiting, if anything."""
        try:
            try:
                self._commit(list(self._pending))
            except Mistake:
                self._commit_singly()
        except Unavailable as outage:
            is_brief = time.monotonic() < self._waiting_since + PATIENCE_SECONDS
            if not (is_brief and is_busy(outage.error)):
                self._announce(outage)
            return outage
        return None

    def _commit_singly(self) -> None:
        """So that a write with a mistake in it does not hold up the others."""
        for key in list(self._pending):
            try:
                self._commit([key])
            except Mistake as mistake:
                del self._pending[key]
                self._report(mistake)

    def _commit(self, keys: list[Hashable]) -> None:
        def transaction(db: sqlite3.Connection) -> list[Callable[[], None] | None]:
            with db:
                db.execute("BEGIN IMMEDIATE")
                afterwards = [self._pending[key](db) for key in keys]
                if self._outage:  # the others may have changed nothing, which proves nothing
                    db.execute(f"PRAGMA user_version = {format_of(db)}")
                return afterwards

        if not keys:
            return
        afterwards = self._file.use(transaction, waits=not self._outage)
        for key in keys:
            del self._pending[key]
        for action in filter(None, afterwards):
            action()
        self._has_written = True
        if self._outage:
            self._outage = ""
            self._drop_stand_in()
            self.notices.append(_("Games are being saved again."))

    def _last_flush(self) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while outage := self._flush():
            if not is_busy(outage.error) or time.monotonic() > deadline:
                if self._outage not in self.notices:  # it was read long ago, or never given
                    self._outage = ""
                    self._announce(outage)
                return
            time.sleep(RETRY_SECONDS / 10)

    def _query(self, query: Query) -> Rows:
        if not (self._outage and self._pending):
            try:
                return self._file.use(partial(_look, query, ()), waits=not self._outage)
            except Unavailable as outage:
                self._announce(outage)
        self._stand_in = self._stand_in or self._file.copy_in_memory()
        return _look(query, self._pending.values(), self._stand_in)

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None

    def _announce(self, outage: Unavailable) -> None:
        if not self._outage:
            self._outage = _("Games are not being saved. {}").format(outage)
            self.notices.append(self._outage)

    def _report(self, error: Exception) -> None:
        notice = _("Something could not be saved or read. {}").format(cause_of(error, whole=True))
        if notice not in self._mistakes:
            self._mistakes.append(notice)
            self.notices.append(notice)


def _look(query: Query, unsaved: Iterable[Write], db: sqlite3.Connection) -> Rows:
    """At one moment of the store, as it will be once those writes have been made."""
    db.execute("BEGIN")
    try:
        for write in unsaved:
            write(db)
        return query(db)
    finally:
        db.rollback()
