"""Reading one game with its turns."""

import sqlite3
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game import catalog
from game.core.errors import BadInput
from game.core.fairness import Aid
from game.core.language import _
from game.core.record import Record, Turn
from game.core.session import AnySession, Session
from game.store.summary import COLUMNS, Summary


class StoredGame(NamedTuple):
    """All that the file holds of one game."""

    summary: Summary
    turns: list[Turn]
    revision: int


def read_game(game_id: str, db: sqlite3.Connection) -> list[StoredGame]:
    """A list of the one game with this id, or an empty list if it is missing or damaged."""
    row = db.execute(f"SELECT revision, {COLUMNS} FROM games WHERE id = ?", [game_id]).fetchone()
    if not row:
        return []
    revision, *fields = row
    if type(revision) is not int:
        return []
    game = Summary(*fields)
    turns = list(read_turns(db, game_id))
    if game.is_sound and len(turns) == game.turns and 0 <= game.cursor <= game.turns:
        return [StoredGame(game, turns, revision)]
    return []


def read_turns(db: sqlite3.Connection, game_id: str) -> Iterator[Turn]:
    """Yield a game's turns in order, stopping at the first that is missing or damaged."""
    # A long game repeats a few gestures, so equal turns share one tuple of moves.
    split_moves = cache(lambda text: tuple(text.split()))
    rows = db.execute(
        "SELECT number, moves, ms FROM turns WHERE game = ? ORDER BY number", [game_id]
    )
    for expected_number, (number, moves, ms) in enumerate(rows):
        if number != expected_number or type(moves) is not str or type(ms) is not int:
            return
        yield Turn(split_moves(moves), ms)


def session_of(game: Summary, turns: list[Turn]) -> AnySession:
    """A stored game as a session whose moves are not yet replayed. Raises BadInput."""
    rules = catalog.open_game(game.code)
    moves = sorted({move for turn in turns for move in turn.moves})
    if rules.parse_moves(" ".join(moves)) != moves:
        raise BadInput(_("its moves are damaged"))
    record = Record(
        code=game.code,
        turns=turns,
        cursor=game.cursor,
        elapsed_ms=game.elapsed_ms,
        assisted=bool(game.assisted),
        picture=game.picture,
        daily=game.daily or None,
        par=game.par,
        id=game.id,
        aids=Aid(game.aids),
        late=bool(game.late),
        aside=bool(game.aside),
    )
    return Session(rules, record)
