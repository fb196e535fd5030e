"""The SQL that writes a game: only the turns that changed, and never over another window's.

A game's `revision` counts the writes in which it was played on, and so shows whether another
window has played it meanwhile. Its *place*, in the column `updated`, orders games by their last
play. A place is a count rather than a time, since the clock can be set back.
"""

import os
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from game.core.record import Turn
from game.store.summary import COLUMNS, Summary, timestamp


class LastWrite(NamedTuple):
    """A game as this process last left it in the file."""

    row_id: str
    """The id of the game's row. It differs from the record's id once the game has been forked."""
    revision: int
    turns: Sequence[Turn]


def new_id() -> str:
    """A random id for a game."""
    return os.urandom(12).hex()


def count_shared_turns(first: Sequence[Turn], second: Sequence[Turn]) -> int:
    """How many turns at the start of two versions of one game are the very same objects.

    Turns change only at the end, so the search starts there, and costs only as much as the change.
    """
    count = min(len(first), len(second))
    while count and first[count - 1] is not second[count - 1]:
        count -= 1
    return count


def stored_revision(db: sqlite3.Connection, row_id: str) -> int:
    """The game's revision in the file, or 0 if the game is missing or its revision is damaged."""
    row = db.execute("SELECT revision FROM games WHERE id = ?", [row_id]).fetchone()
    if row and type(row[0]) is int:
        return row[0]
    return 0


def write_game(
    db: sqlite3.Connection,
    game: Summary,
    turns: Sequence[Turn],
    last_write: LastWrite,
    fork_id: str,
) -> LastWrite:
    """Write a game that was played on, and return how the file now holds it.

    The game becomes the latest, unless it was already a result. If another window has played on
    from the same save, that window's game stays, and this one is written under `fork_id`.
    """
    revision_in_file = stored_revision(db, last_write.row_id)
    must_fork = revision_in_file > last_write.revision
    row_id = fork_id if must_fork else last_write.row_id
    turns_kept = 0
    if revision_in_file == last_write.revision:
        turns_kept = count_shared_turns(turns, last_write.turns)

    sql = "SELECT status, finished, par, updated FROM games WHERE id = ?"
    old_row = db.execute(sql, [last_write.row_id]).fetchone()
    old_status, old_finished, old_par, place = old_row or (None, None, None, None)
    was_already_result = game.status != "playing" and game.status == old_status
    if place and was_already_result and not must_fork:
        game = game._replace(finished=old_finished)
    else:
        place = _next_place(db)
    if type(old_par) is int:  # a stored par is never overwritten
        game = game._replace(par=old_par)
    game = game._replace(id=row_id)

    revision = last_write.revision + 1
    insert_game(db, game, place, revision)
    replace_turns(db, row_id, turns, turns_kept)
    # A game with no turns is deleted when it is replaced, but its hint has still been seen.
    if game.assisted and not turns:
        mark_known(game.code, db)
    if game.status == "playing" or old_status is None:
        end_replaced_games(db, game)
    return LastWrite(row_id, revision, turns)


def _next_place(db: sqlite3.Connection) -> float:
    """The value of `updated` that puts a game after all the others."""
    # The upper bound passes over a damaged value.
    sql = "SELECT coalesce(max(updated), 0) + 1 FROM games WHERE updated < 1e15"
    place: float = db.execute(sql).fetchone()[0]
    return place


def write_idle_game(db: sqlite3.Connection, game: Summary, last_write: LastWrite) -> None:
    """Update the par, clock, picture and stars of a game that was not played on.

    The game keeps its place and its revision. If another window has played it meanwhile, only a
    missing par is filled in.
    """
    row_id = last_write.row_id
    db.execute("UPDATE games SET par = ? WHERE id = ? AND par IS NULL", [game.par, row_id])
    db.execute(
        """UPDATE games SET elapsed_ms = max(elapsed_ms, ?), picture = coalesce(?, picture),
           stars = coalesce(stars, ?) WHERE id = ? AND revision = ? AND status = ?""",
        [game.elapsed_ms, game.picture, game.stars, row_id, last_write.revision, game.status],
    )


def insert_game(db: sqlite3.Connection, game: Summary, place: float, revision: int) -> None:
    """Write a game's row, replacing any with the same id. Its turns are not touched."""
    values = (*game, place, revision)
    placeholders = ", ".join("?" for _value in values)
    db.execute(f"REPLACE INTO games ({COLUMNS}, updated, revision) VALUES ({placeholders})", values)


def replace_turns(db: sqlite3.Connection, row_id: str, turns: Sequence[Turn], start: int) -> None:
    """Replace the game's stored turns, from number `start` on, with `turns[start:]`."""
    db.execute("DELETE FROM turns WHERE game = ? AND number >= ?", [row_id, start])
    new_rows = (
        (row_id, number, " ".join(turn.moves), turn.ms)
        for number, turn in enumerate(turns[start:], start)
    )
    db.executemany("INSERT INTO turns VALUES (?, ?, ?, ?)", new_rows)


def mark_known(code: str, db: sqlite3.Connection) -> None:
    """Add a code to the deals that the player has been shown how to play."""
    db.execute("INSERT OR IGNORE INTO known_deals VALUES (?)", [code])


def end_replaced_games(db: sqlite3.Connection, game: Summary) -> None:
    """End the other games in progress of this game's kind, since each kind keeps only one.

    A replaced game with no turns is deleted. One with turns is marked as over, and keeps its
    revision, so that a window which is still playing it can take it up again. An aside game ends
    no game and is never ended: it only deletes other aside games that have no turns.
    """
    replaced = "kind = ? AND status = 'playing' AND daily = ? AND aside = ? AND id != ?"
    values = [game.kind, game.daily, game.aside, game.id]
    table = "games INDEXED BY games_by_kind"
    db.execute(f"DELETE FROM {table} WHERE {replaced} AND turns = 0", values)
    if not game.aside:
        sql = f"UPDATE {table} SET status = 'over', finished = ? WHERE {replaced}"
        db.execute(sql, [timestamp(), *values])


def give_up(game_id: str, db: sqlite3.Connection) -> None:
    """End a game that is in progress, with no stars."""
    sql = "UPDATE games SET status = 'over', finished = ? WHERE id = ? AND status = 'playing'"
    db.execute(sql, [timestamp(), game_id])


def keep_rival(game_id: str, name: str, replay: str, db: sqlite3.Connection) -> None:
    db.execute("REPLACE INTO rivals VALUES (?, ?, ?)", [game_id, name, replay])


def delete_game(game_id: str, db: sqlite3.Connection) -> None:
    """Delete a game, but for its id and that its deal has been seen.

    The id tells a check that the game was not lost, and keeps it from being written back.
    """
    db.execute("INSERT OR IGNORE INTO known_deals SELECT code FROM games WHERE id = ?", [game_id])
    db.execute("INSERT OR IGNORE INTO deleted_games VALUES (?)", [game_id])
    db.execute("DELETE FROM games WHERE id = ?", [game_id])
    db.execute("DELETE FROM turns WHERE game = ?", [game_id])
    db.execute("DELETE FROM rivals WHERE game = ?", [game_id])


def is_deleted(db: sqlite3.Connection, game_id: str) -> bool:
    return bool(db.execute("SELECT 1 FROM deleted_games WHERE id = ?", [game_id]).fetchone())
