"""The one thread that touches the database, so that writing never stalls a frame."""

import queue
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.core.language import _
from game.store import database

Write = Callable[[sqlite3.Connection], Callable[[], None] | None]
"""May give something to do once it is committed."""
Rows = list[Any]
Query = Callable[[sqlite3.Connection], Rows]

RETRY_SECONDS = 0.5
PATIENCE_SECONDS = 3.0
"""How long another window may hold the lock before that counts as a fault."""


class Keeper:
    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.notices: deque[str] = deque()
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._pending: dict[Hashable, Write] = {}
        self._waiting_since = 0.0
        self._warned = self._has_set_aside = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def write(self, key: Hashable, write: Write) -> None:
        """Returns at once. A later write with the same key replaces one that is still waiting."""

        def enqueue() -> None:
            if not self._pending:
                self._waiting_since = time.monotonic()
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
        return answer.get() if self._thread.is_alive() else []

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        self._db = self._connect()
        while True:
            try:
                if (
                    job := self._jobs.get(timeout=RETRY_SECONDS if self._pending else None)
                ) is None:
                    break
                job()
            except queue.Empty:
                pass
            if self._jobs.empty():
                self._flush()
        while self._flush() and not self._warned:
            pass
        self._db.close()

    def _connect(self) -> sqlite3.Connection:
        try:
            return database.connect(self.path)
        except database.NewerFormat:
            self._warn(_("{} is from a newer Gridfall, and is left untouched").format(self.path))
            return database.connect(None)
        except (sqlite3.Error, OSError) as error:
            return self._start_afresh(error)

    def _start_afresh(self, error: sqlite3.Error | OSError) -> sqlite3.Connection:
        """A new store with all that can be read of the old: a file if possible, else in memory."""
        from game.store.salvage import salvage  # seldom needed

        old, db = self.path, None
        if old and database.is_damage(error) and not self._has_set_aside:
            with suppress(OSError, sqlite3.Error):
                old, self._has_set_aside = database.set_aside(old), True
                notice = _("The saved games were damaged. They are set aside as {}")
                self.notices.append(notice.format(old))
                db = database.connect(self.path)
        if db is None:
            self._warn(f"{self.path}: {getattr(error, 'strerror', error)}")
            db = database.connect(None)
        if old:
            salvage(old, db)
        return db

    def _flush(self) -> bool:
        """True if writes are still waiting."""
        if self._pending:
            try:
                with self._db:
                    self._db.execute("BEGIN IMMEDIATE")
                    afterwards = [write(self._db) for write in self._pending.values()]
            except sqlite3.Error as error:
                self._recover(error)
                return True
            self._pending.clear()
            for action in filter(None, afterwards):
                action()
        return False

    def _query(self, query: Query) -> Rows:
        for _attempt in range(2):  # the second sees what was salvaged
            try:
                return query(self._db)
            except sqlite3.Error as error:
                self._recover(error)
        return []

    def _recover(self, error: sqlite3.Error) -> None:
        if database.is_damage(error):
            self._db.close()
            self._db = self._start_afresh(error)
        elif (
            not database.is_busy(error) or time.monotonic() > self._waiting_since + PATIENCE_SECONDS
        ):
            self._warn(f"{self.path}: {error}")

    def _warn(self, cause: str) -> None:
        if not self._warned:
            self.notices.append(_("Games are not being saved. {}").format(cause))
        self._warned = True
