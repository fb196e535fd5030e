"""Writing a game: only the turns that changed, and never into another window's copy."""

import os
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from game.core.record import Turn
from game.store.summary import COLUMNS, Summary, timestamp

# A count rather than a time, which can be set back. The bound passes over a damaged value.
NEXT_PLACE = "SELECT coalesce(max(updated), 0) + 1 FROM games WHERE updated < 1e15"


class Written(NamedTuple):
    """A game as this process last left it in the file."""

    row_id: str
    revision: int
    turns: Sequence[Turn]


def new_id() -> str:
    return os.urandom(12).hex()


def turns_in_common(first: Sequence[Turn], second: Sequence[Turn]) -> int:
    """Turns change only at the end, so this takes time in step with the change."""
    same = min(len(first), len(second))
    while same and first[same - 1] is not second[same - 1]:
        same -= 1
    return same


def stored_revision(db: sqlite3.Connection, row_id: str) -> int:
    """It counts the times the game was played on. 0 if the file does not hold the game."""
    row = db.execute("SELECT revision FROM games WHERE id = ?", [row_id]).fetchone()
    return row[0] if row and type(row[0]) is int else 0


def write_game(
    db: sqlite3.Connection,
    game: Summary,
    turns: Sequence[Turn],
    before: Written | None,
    fork_id: str = "",
) -> Written:
    """The game becomes the latest, unless it was already a result."""
    row_id, revision, old_turns = before or (game.id, 0, ())
    stored = stored_revision(db, row_id)
    sql = "SELECT status, finished, par, updated FROM games WHERE id = ?"
    status, finished, par, place = db.execute(sql, [row_id]).fetchone() or (None,) * 4
    if stored != revision:
        old_turns = ()
    if stored > revision:  # another window has played on from the same save
        row_id = fork_id or new_id()
    if place and stored <= revision and status == game.status != "playing":
        game = game._replace(finished=finished)
    else:
        (place,) = db.execute(NEXT_PLACE).fetchone()
    game = game._replace(id=row_id, par=par if type(par) is int else game.par)
    insert_game(db, game, place, revision + 1)
    replace_turns(db, row_id, turns, turns_in_common(turns, old_turns))

    if game.assisted and not turns:  # it is dropped when replaced, but its hint was seen
        mark_known(game.code, db)
    if game.status == "playing" or status is None:
        end_rivals(db, game)
    return Written(row_id, revision + 1, turns)


def write_idle_game(db: sqlite3.Connection, game: Summary, before: Written) -> None:
    """What is kept of a game that was not played on. It keeps its place and its revision."""
    db.execute("UPDATE games SET par = ? WHERE id = ? AND par IS NULL", [game.par, before.row_id])
    db.execute(
        """UPDATE games SET elapsed_ms = max(elapsed_ms, ?), picture = coalesce(?, picture),
           stars = coalesce(stars, ?) WHERE id = ? AND revision = ? AND status = ?""",
        [game.elapsed_ms, game.picture, game.stars, before.row_id, before.revision, game.status],
    )


def insert_game(db: sqlite3.Connection, game: Summary, place: float, revision: int) -> None:
    values = (*game, place, revision)
    marks = ", ".join("?" * len(values))
    db.execute(f"REPLACE INTO games ({COLUMNS}, updated, revision) VALUES ({marks})", values)


def replace_turns(db: sqlite3.Connection, row_id: str, turns: Sequence[Turn], start: int) -> None:
    db.execute("DELETE FROM turns WHERE game = ? AND number >= ?", [row_id, start])
    new = ((row_id, n, " ".join(t.moves), t.ms) for n, t in enumerate(turns[start:], start))
    db.executemany("INSERT INTO turns VALUES (?, ?, ?, ?)", new)


def mark_known(code: str, db: sqlite3.Connection) -> None:
    db.execute("INSERT OR IGNORE INTO known_deals VALUES (?)", [code])


def end_rivals(db: sqlite3.Connection, game: Summary) -> None:
    """One game of a kind is in progress. The one it replaces is over, or if untouched, dropped.

    A rival's revision stays, so that a window which is still playing it can take it up again.
    Games that stand aside end nothing, and are never ended.
    """
    rivals = "kind = ? AND status = 'playing' AND daily = ? AND aside = ? AND id != ?"
    values = [game.kind, game.daily, game.aside, game.id]
    table = "games INDEXED BY games_by_kind"
    db.execute(f"DELETE FROM {table} WHERE {rivals} AND turns = 0", values)
    if not game.aside:
        ending = f"UPDATE {table} SET status = 'over', finished = ? WHERE {rivals}"
        db.execute(ending, [timestamp(), *values])
