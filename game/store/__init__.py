"""Saves, results and settings, in SQLite.

The launch waits for this module, so what only an open game needs is imported then.
"""

import json
import os
import sqlite3
import weakref
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

from game import catalog
from game.core.errors import BadInput
from game.core.fairness import Aid, earns_daily
from game.core.language import _
from game.core.record import Record
from game.core.session import AnySession, Session
from game.store.database import backup_path
from game.store.summary import COLUMNS, Summary
from game.store.writer import StoreWriter
from game.system.folders import player_folder

if TYPE_CHECKING:
    from game.store.draft import Draft


def store_path(player_id: str = "") -> Path:
    return player_folder(player_id) / "gridfall.db"


def has_store(player_id: str = "") -> bool:
    """Whether the player has a store, or a backup from which it can be restored."""
    path = store_path(player_id)
    return os.path.exists(path) or os.path.exists(backup_path(path))  # noqa: PTH110 - never raises


class Store:
    def __init__(self, path: Path | None) -> None:
        """With no path, nothing outlasts the process."""
        self._writer = StoreWriter(path)
        self.notices, self.close = self._writer.notices, self._writer.close
        self.check, self.fault = self._writer.check, self._writer.fault
        self._drafts: dict[int, Draft] = {}
        """By the identity of a record, for as long as that lives."""

    def save(self, session: AnySession) -> None:
        """Only a move, an undo or a hint makes a stored game the latest."""
        from game.store.draft import Draft

        game, record = Summary.of(session), session.record
        draft = self._drafts.get(id(record)) or self._follow(record, Draft(game))
        was_played = draft.note(game, record.turns)
        self._writer.write(draft, draft.write, keeps_place=not was_played)
        if not session.playing:
            self._writer.back_up_soon()

    def _follow(self, record: Record, draft: "Draft") -> "Draft":
        self._drafts[id(record)] = draft
        weakref.finalize(record, self._drafts.pop, id(record))
        return draft

    def load(self, game_id: str) -> AnySession:
        """The session, still to be loaded. Raises BadInput if its record is damaged."""
        from game.store.draft import Draft
        from game.store.reading import read_game

        if not (found := self._writer.read(partial(read_game, game_id))):
            raise BadInput(_("its record is damaged"))
        game, turns, revision = found[0]
        rules = catalog.open_game(game.code)
        moves = sorted({move for turn in turns for move in turn.moves})
        if rules.parse_moves(" ".join(moves)) != moves:
            raise BadInput(_("its moves are damaged"))
        facts = game.elapsed_ms, bool(game.assisted), game.picture, game.daily or None, game.par
        marks = Aid(game.aids), bool(game.late), bool(game.aside)
        record = Record(game.code, turns, game.cursor, *facts, game.id, *marks)
        self._follow(record, Draft(game, turns, revision))
        return Session(rules, record)

    def latest(self, mode: str, fewest_turns: int = 0) -> Summary | None:
        """The mode's latest game in progress."""
        clause = (
            "status = 'playing' AND mode = ? AND turns >= ? AND NOT aside ORDER BY updated DESC"
        )
        return next(iter(self._games(clause, mode, fewest_turns)), None)

    def in_progress(self, kind: str, daily: str | None = None) -> Summary | None:
        clause = "kind = ? AND status = 'playing' AND +daily = ? AND NOT aside"
        return next(iter(self._games(clause, kind, daily or "")), None)

    def results(self, kind_pattern: str = "*", most: int = -1) -> list[Summary]:
        """The latest finished games, oldest first, of the kinds that match a GLOB pattern."""
        clause = "kind GLOB ? AND status != 'playing' ORDER BY +updated DESC LIMIT ?"
        return self._games(clause, kind_pattern, most)[::-1]

    def wins_without_stars(self, kind: str) -> list[Summary]:
        return self._games("kind = ? AND status = 'won' AND stars IS NULL", kind)

    def kinds_won_without_stars(self) -> list[Summary]:
        """One game of each kind that has a win with no stars."""
        return self._games("status = 'won' AND stars IS NULL GROUP BY +kind")

    def all_moves(self) -> dict[str, str]:
        """Each game's moves, by its id."""
        sql = """SELECT game, moves FROM turns JOIN games ON game = id
                 WHERE number < cursor ORDER BY game, number"""
        rows = self._writer.read(lambda db: db.execute(sql).fetchall())
        return {
            game: " ".join(str(row[1]) for row in turns)
            for game, turns in groupby(rows, itemgetter(0))
        }

    def unfinished(self) -> list[Summary]:
        return self._games("status = 'playing' AND turns > 0 ORDER BY +updated")

    def dailies(self) -> list[Summary]:
        return self._games("daily > ''")

    def dailies_done(self) -> set[tuple[str, str]]:
        """Dates and modes that were played to the end on their day, rather than given up."""
        on_time = (game for game in self.dailies() if not game.late)
        return {(game.daily, game.mode) for game in on_time if earns_daily(game)}

    def has_played(self, code: str) -> bool:
        """Or has been shown how to play it, by a hint or a replay."""
        sql = """SELECT 1 FROM games WHERE code = ?1 AND turns > 0
                 UNION ALL SELECT 1 FROM known_deals WHERE code = ?1 LIMIT 1"""
        return bool(self._writer.read(lambda db: db.execute(sql, [code]).fetchall()))

    def mark_known(self, code: str) -> None:
        from game.store.rows import mark_known

        self._writer.write(("known", code), partial(mark_known, code))

    def _games(self, clause: str, *values: object) -> list[Summary]:
        sql = f"SELECT {COLUMNS} FROM games WHERE {clause}"
        games = map(Summary._make, self._writer.read(lambda db: db.execute(sql, values).fetchall()))
        return [game for game in games if game.is_sound]

    def settings(self) -> dict[str, object]:
        values = {}
        for name, text in self._writer.read(
            lambda db: db.execute("SELECT name, json FROM settings").fetchall()
        ):
            with suppress(ValueError, TypeError, RecursionError):
                values[name] = json.loads(text)
        return values

    def save_settings(self, values: Mapping[str, object]) -> None:
        """Each has its own row, so that two windows keep each other's changes."""

        def write(name: str, text: str, db: sqlite3.Connection) -> None:
            db.execute("REPLACE INTO settings VALUES (?, ?)", [name, text])

        for name, value in values.items():
            self._writer.write(("setting", name), partial(write, name, json.dumps(value)))
