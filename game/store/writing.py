"""Writing a game: only the turns that changed, and never into another window's copy."""

import os
import sqlite3
import time
from collections.abc import Sequence
from typing import NamedTuple

from game.core.record import Turn
from game.store.summary import COLUMNS, Summary, timestamp


class Written(NamedTuple):
    """A game as this process last left it in the file."""

    row_id: str
    revision: int
    turns: Sequence[Turn]


def write_game(
    db: sqlite3.Connection, game: Summary, turns: Sequence[Turn], before: Written | None
) -> Written:
    row_id, revision, old_turns = before or (game.id, 0, ())
    row = db.execute(
        "SELECT revision, status, finished FROM games WHERE id = ?", [row_id]
    ).fetchone()
    if row is None:
        old_turns = ()
    elif row[0] != revision:  # another window has played on from the same save
        row_id, old_turns = os.urandom(12).hex(), ()
    elif row[1] == game.status:
        game = game._replace(finished=row[2])
    values = (*game._replace(id=row_id), time.time(), revision + 1)
    marks = ", ".join("?" * len(values))
    db.execute(f"REPLACE INTO games ({COLUMNS}, updated, revision) VALUES ({marks})", values)

    same = min(len(turns), len(old_turns))
    while same and turns[same - 1] is not old_turns[same - 1]:
        same -= 1
    db.execute("DELETE FROM turns WHERE game = ? AND number >= ?", [row_id, same])
    new = [(row_id, n, " ".join(t.moves), t.ms) for n, t in enumerate(turns[same:], same)]
    db.executemany("INSERT INTO turns VALUES (?, ?, ?, ?)", new)

    if game.assisted and not turns:  # it is dropped when replaced, but its hint was seen
        mark_known(game.code, db)
    if game.status == "playing" or row is None:
        _end_rivals(db, game._replace(id=row_id))
    return Written(row_id, revision + 1, turns)


def mark_known(code: str, db: sqlite3.Connection) -> None:
    db.execute("INSERT OR IGNORE INTO known_deals VALUES (?)", [code])


def _end_rivals(db: sqlite3.Connection, game: Summary) -> None:
    """One game of a kind is in progress. The one it replaces is over, or if untouched, dropped.

    A rival's revision stays, so that a window which is still playing it can take it up again.
    """
    rivals = "kind = ? AND status = 'playing' AND daily = ? AND id != ?"
    values = [game.kind, game.daily, game.id]
    table = "games INDEXED BY games_by_kind"
    db.execute(f"DELETE FROM {table} WHERE {rivals} AND turns = 0", values)
    db.execute(
        f"UPDATE {table} SET status = 'over', finished = ? WHERE {rivals}", [timestamp(), *values]
    )
