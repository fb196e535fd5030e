"""Reading one game with its turns."""

import sqlite3
from collections.abc import Iterator
from functools import cache

from game.core.record import Turn
from game.store.summary import COLUMNS, Summary


def read_game(game_id: str, db: sqlite3.Connection) -> list[tuple[Summary, list[Turn], int]]:
    """Its summary, turns and revision, if the file holds it whole."""
    row = db.execute(f"SELECT revision, {COLUMNS} FROM games WHERE id = ?", [game_id]).fetchone()
    if not row or type(row[0]) is not int:
        return []
    game, turns = Summary(*row[1:]), list(read_turns(db, game_id))
    is_whole = game.is_sound and 0 <= game.cursor <= len(turns) == game.turns
    return [(game, turns, row[0])] if is_whole else []


def read_turns(db: sqlite3.Connection, game_id: str) -> Iterator[Turn]:
    """As far as the first that is missing or unsound."""
    gesture = cache(lambda text: tuple(text.split()))  # a long game repeats a few
    rows = db.execute(
        "SELECT number, moves, ms FROM turns WHERE game = ? ORDER BY number", [game_id]
    )
    for expected, (number, moves, ms) in enumerate(rows):
        if number != expected or type(moves) is not str or type(ms) is not int:
            return
        yield Turn(gesture(moves), ms)
