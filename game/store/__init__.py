"""Saves, results and settings, in SQLite."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from game import catalog
from game.core.errors import BadInput
from game.core.fairness import Aid, earns_daily
from game.core.record import Record, Turn
from game.core.session import AnySession, Session
from game.folders import data_folder
from game.store.keeper import Keeper, Rows
from game.store.summary import COLUMNS, Summary
from game.store.writing import Written, mark_known, write_game

GAMES_REMEMBERED = 8


def store_path() -> Path:
    return data_folder() / "gridfall.db"


class Store:
    def __init__(self, path: Path | None) -> None:
        """With no path, nothing outlasts the process."""
        self._keeper = Keeper(path)
        self.notices, self.close = self._keeper.notices, self._keeper.close
        self._written: dict[str, Written] = {}
        """By record id. Only the keeper's thread touches it."""

    def save(self, session: AnySession) -> None:
        game, turns = Summary.of(session), session.record.turns.copy()

        def write(db: sqlite3.Connection) -> Callable[[], None]:
            written = write_game(db, game, turns, self._written.get(game.id))
            return partial(self._remember, game.id, written)

        self._keeper.write(game.id, write)

    def _remember(self, record_id: str, written: Written) -> None:
        self._written.pop(record_id, None)
        self._written = dict([*self._written.items(), (record_id, written)][-GAMES_REMEMBERED:])

    def load(self, game_id: str) -> AnySession:
        """The session, still to be loaded. Raises BadInput if its record is damaged."""

        def read(db: sqlite3.Connection) -> Rows:
            with db:
                db.execute("BEGIN")  # so that another window cannot write between the two
                row = db.execute(
                    f"SELECT revision, {COLUMNS} FROM games WHERE id = ?", [game_id]
                ).fetchone()
                sql = "SELECT moves, ms FROM turns WHERE game = ? ORDER BY number"
                rows = db.execute(sql, [game_id]).fetchall()
            turns = [Turn(tuple(str(moves).split()), ms) for moves, ms in rows if type(ms) is int]
            if not row or type(row[0]) is not int:
                return []
            self._remember(game_id, Written(game_id, row[0], turns.copy()))
            return [Summary(*row[1:]), turns]

        game, turns = self._keeper.read(read) or (None, [])
        if not (game and game.is_sound and 0 <= game.cursor <= len(turns) == game.turns):
            raise BadInput("its record is damaged")
        rules = catalog.open_game(game.code)
        moves = [move for turn in turns for move in turn.moves]
        if rules.parse_moves(" ".join(moves)) != moves:
            raise BadInput("its moves are damaged")
        facts = game.elapsed_ms, bool(game.assisted), game.picture, game.daily or None, game.par
        return Session(
            rules, Record(game.code, turns, game.cursor, *facts, game.id, Aid(game.aids))
        )

    def latest(self, mode: str, fewest_turns: int = 0) -> Summary | None:
        """The mode's latest game in progress."""
        clause = "status = 'playing' AND mode = ? AND turns >= ? ORDER BY updated DESC"
        return next(iter(self._games(clause, mode, fewest_turns)), None)

    def in_progress(self, kind: str, daily: str | None = None) -> Summary | None:
        found = self._games("kind = ? AND status = 'playing' AND +daily = ?", kind, daily or "")
        return next(iter(found), None)

    def results(self, kind_pattern: str = "*", most: int = -1) -> list[Summary]:
        """The latest finished games, oldest first, of the kinds that match a GLOB pattern."""
        clause = "kind GLOB ? AND status != 'playing' ORDER BY updated DESC LIMIT ?"
        return self._games(clause, kind_pattern, most)[::-1]

    def all_moves(self) -> dict[str, str]:
        """Each game's moves, by its id."""
        sql = """SELECT game, moves FROM turns JOIN games ON game = id
                 WHERE number < cursor ORDER BY game, number"""
        rows = self._keeper.read(lambda db: db.execute(sql).fetchall())
        return {
            game: " ".join(str(row[1]) for row in turns)
            for game, turns in groupby(rows, itemgetter(0))
        }

    def unfinished(self) -> list[Summary]:
        return self._games("status = 'playing' AND turns > 0 ORDER BY updated")

    def dailies_done(self) -> set[tuple[str, str]]:
        """Dates and modes that were played to the end, rather than given up."""
        return {(game.daily, game.mode) for game in self._games("daily > ''") if earns_daily(game)}

    def has_played(self, code: str) -> bool:
        """Or has been shown how to play it, by a hint or a replay."""
        sql = """SELECT 1 FROM games WHERE code = ?1 AND turns > 0
                 UNION ALL SELECT 1 FROM known_deals WHERE code = ?1 LIMIT 1"""
        return bool(self._keeper.read(lambda db: db.execute(sql, [code]).fetchall()))

    def mark_known(self, code: str) -> None:
        self._keeper.write(("known", code), partial(mark_known, code))

    def _games(self, clause: str, *values: object) -> list[Summary]:
        sql = f"SELECT {COLUMNS} FROM games WHERE {clause}"
        games = map(Summary._make, self._keeper.read(lambda db: db.execute(sql, values).fetchall()))
        return [game for game in games if game.is_sound]

    def settings(self) -> dict[str, object]:
        values = {}
        for name, text in self._keeper.read(
            lambda db: db.execute("SELECT * FROM settings").fetchall()
        ):
            with suppress(ValueError, TypeError):
                values[name] = json.loads(text)
        return values

    def save_settings(self, values: Mapping[str, object]) -> None:
        """Each has its own row, so that two windows keep each other's changes."""

        def write(name: str, text: str, db: sqlite3.Connection) -> None:
            db.execute("REPLACE INTO settings VALUES (?, ?)", [name, text])

        for name, value in values.items():
            self._keeper.write(("setting", name), partial(write, name, json.dumps(value)))
