"""Games whose rows are lost, put together again from the indexes and their moves."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from game import catalog
from game.core.record import Record, Turn
from game.core.session import Session
from game.store.pages import UNREADABLE
from game.store.summary import Summary, timestamp

INDEXES = {
    "sqlite_autoindex_games_1": "id",
    "games_by_code": "code",
    "games_by_daily": "daily",
    "games_in_progress": "status, updated",
}
PLACES_THAT_ARE_TIMES = range(10**9, 10**10)
"""Format 1 ordered games by the clock."""


class Remnant(NamedTuple):
    id: str
    code: str
    daily: str
    status: str
    place: float

    def replayed(self, turns: list[Turn]) -> Summary:
        """Assisted, since nothing is left to say that it was not. Raises BadInput."""
        rules, ms = catalog.open_game(self.code), turns[-1].ms
        if self.status == "over" and rules.time_limit:
            ms = int(rules.time_limit * 1000)
        record = Record(self.code, turns, len(turns), ms, True, daily=self.daily, id=self.id)
        game = Summary.of(Session(rules, record).loaded())
        if self.status == "playing":
            return game
        status = "over" if game.status == "playing" else game.status
        return game._replace(status=status, finished=self._finished())

    def _finished(self) -> str:
        if int(self.place) not in PLACES_THAT_ARE_TIMES:
            return timestamp()
        return datetime.fromtimestamp(self.place).astimezone().isoformat(timespec="seconds")


def remnants(db: sqlite3.Connection) -> Iterator[Remnant]:
    """What the indexes say of each game. These queries never touch the table itself."""
    fields: dict[int, list[Any]] = {}
    with suppress(*UNREADABLE):
        for index, columns in INDEXES.items():
            sql = f"SELECT rowid, {columns} FROM games INDEXED BY {index} ORDER BY {columns}"
            for rowid, *values in db.execute(sql):
                fields.setdefault(rowid, []).extend(values)
    for values in fields.values():
        if [type(value) for value in values] == [str, str, str, str, float]:
            yield Remnant(*values)
