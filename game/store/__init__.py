"""One player's saves, results and settings, in SQLite. `Store` is what the rest of the game uses.

Launch waits for this module, so what only an open game needs is imported when one is opened.
"""

from __future__ import annotations

import json
import os
import sqlite3
import weakref
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import BadInput
from game.core.fairness import earns_daily
from game.core.language import _
from game.store.database import backup_path
from game.store.summary import COLUMNS, Summary
from game.store.writer import Rows, StoreWriter
from game.system.folders import player_folder

if TYPE_CHECKING:
    from game.core.record import Record
    from game.core.session import AnySession
    from game.store.saver import GameSaver

NO_LIMIT = -1
"""The LIMIT with which SQLite returns every row."""


def store_path(player_id: str = "") -> Path:
    """The path of a player's database file. The first player's id is empty."""
    return player_folder(player_id) / "gridfall.db"


def has_store(player_id: str = "") -> bool:
    """Whether the player has a store, or a backup from which it can be restored."""
    path = store_path(player_id)
    return os.path.exists(path) or os.path.exists(backup_path(path))  # noqa: PTH110 - never raises


class Store:
    """One player's games and settings. The window and each command open one, and must close it.

    It owns a `StoreWriter`, whose thread does all the work on the file. A write returns at once,
    and a read waits for every earlier write. A fault in the file raises nothing here: it adds a
    message to `notices`.

    In the queries, a `+` before a column keeps SQLite from choosing that column's index.
    """

    def __init__(self, path: Path | None) -> None:
        """Open the store at `path`. With no path, it is in memory and nothing outlasts it."""
        self._writer = StoreWriter(path)
        self.notices = self._writer.notices
        """Messages for the player about faults and repairs. Whoever shows one removes it."""
        self._savers: dict[int, GameSaver] = {}
        """The saver of each open game, by the `id()` of its record, while that record lives."""

    def close(self) -> None:
        """Write what is still waiting, update the backup, and close the file."""
        self._writer.close()

    def check(self) -> None:
        """Look for damage that no query has run into, and repair it before any later read."""
        self._writer.check()

    def fault(self) -> str:
        """The notice of a fault that has not been put right, or "" if there is none."""
        return self._writer.fault()

    def save(self, session: AnySession) -> None:
        """Save a game in the background.

        Only a move, an undo or a hint makes a game that is already stored the latest one.
        """
        from game.store.saver import GameSaver

        game = Summary.of(session)
        record = session.record
        if id(record) not in self._savers:
            self._register_saver(record, GameSaver(game))
        saver = self._savers[id(record)]
        was_played = saver.queue_change(game, record.turns)
        self._writer.write(saver, saver.write, keeps_place=not was_played)
        if not session.playing:
            self._writer.back_up_soon()

    def _register_saver(self, record: Record, saver: GameSaver) -> None:
        """Use this saver for the record until the record is garbage-collected."""
        self._savers[id(record)] = saver
        weakref.finalize(record, self._savers.pop, id(record))

    def load(self, game_id: str) -> AnySession:
        """A stored game as a session whose moves are not yet replayed: `loaded()` does that.

        Raises BadInput if the game's record is missing or damaged.
        """
        from game.store.reading import read_game, session_of
        from game.store.saver import GameSaver

        found = self._writer.read(partial(read_game, game_id))
        if not found:
            raise BadInput(_("its record is damaged"))
        game, turns, revision = found[0]
        session = session_of(game, turns)
        self._register_saver(session.record, GameSaver(game, turns, revision))
        return session

    def give_up(self, game_id: str) -> None:
        """End a game in progress, as if another had replaced it."""
        from game.store.rows import give_up

        self._writer.write(("give up", game_id), partial(give_up, game_id))

    def delete(self, game_id: str) -> None:
        """Delete a game for good, from the backup too. Its deal still counts as played."""
        from game.store.rows import delete_game

        self._writer.write(("delete", game_id), partial(delete_game, game_id))
        self._writer.back_up_soon()

    def keep_rival(self, game_id: str, name: str, replay: str) -> None:
        """Save whom a game is raced against, with the line of their replay."""
        from game.store.rows import keep_rival

        self._writer.write(("rival", game_id), partial(keep_rival, game_id, name, replay))

    def rival_of(self, game_id: str) -> tuple[str, str] | None:
        """The name and the replay that `keep_rival` saved for a game, if it is a race."""
        rows = self._fetch_all("SELECT name, replay FROM rivals WHERE game = ?", [game_id])
        return (str(rows[0][0]), str(rows[0][1])) if rows else None

    def latest(self, mode: str) -> Summary | None:
        """The mode's most recently played game in progress, if it has one."""
        clause = "status = 'playing' AND mode = ? AND NOT aside ORDER BY updated DESC"
        return self._first_game_where(clause, mode)

    def in_progress(self, kind: str, daily: str | None = None) -> Summary | None:
        """The game in progress of this kind, if any. `daily`, an ISO date, asks for that daily."""
        clause = "kind = ? AND status = 'playing' AND +daily = ? AND NOT aside"
        return self._first_game_where(clause, kind, daily or "")

    def results(self, kind_pattern: str = "*", limit: int = NO_LIMIT) -> list[Summary]:
        """The last `limit` results of the kinds that match a GLOB pattern, oldest first."""
        clause = "kind GLOB ? AND status != 'playing' ORDER BY +updated DESC LIMIT ?"
        return self._games_where(clause, kind_pattern, limit)[::-1]

    def best_results(self, kind_pattern: str, without: str = "") -> list[Summary]:
        """The result with the most stars, of each kind, status and picture. Dailies are left out.

        So is the game whose id is `without`. A long history gives no more rows than a short one.
        """
        rows = self._fetch_all(
            f"""SELECT MAX(stars), {COLUMNS} FROM games
                WHERE kind GLOB ? AND status != 'playing' AND +daily = '' AND id != ?
                AND typeof(stars) IN ('integer', 'null') GROUP BY kind, status, picture""",
            [kind_pattern, without],
        )
        games = (Summary._make(fields) for _most_stars, *fields in rows)
        return [game for game in games if game.is_sound]

    def wins_without_stars(self, kind: str) -> list[Summary]:
        """The won games of this kind whose stars have never been worked out."""
        return self._games_where("kind = ? AND status = 'won' AND stars IS NULL", kind)

    def one_win_without_stars_per_kind(self) -> list[Summary]:
        """One sample game from each kind that has `wins_without_stars`."""
        return self._games_where("status = 'won' AND stars IS NULL GROUP BY +kind")

    def all_moves(self) -> dict[str, str]:
        """Each game's moves, separated by spaces, by the game's id. Undone moves are left out."""
        rows = self._fetch_all(
            """SELECT game, moves FROM turns JOIN games ON game = id
               WHERE number < cursor ORDER BY game, number"""
        )
        return {
            game_id: " ".join(str(moves) for _game_id, moves in turns)
            for game_id, turns in groupby(rows, itemgetter(0))
        }

    def turns_like(self, kind: str, pattern: str) -> set[str]:
        """The moves of each turn that matches a GLOB pattern, in any game of a kind."""
        sql = """SELECT DISTINCT moves FROM games JOIN turns ON game = id
                 WHERE kind = ? AND moves GLOB ?"""
        return {str(moves) for (moves,) in self._fetch_all(sql, [kind, pattern])}

    def unfinished(self) -> list[Summary]:
        """The games in progress that have at least one turn, the most recently played last."""
        return self._games_where("status = 'playing' AND turns > 0 ORDER BY +updated")

    def dailies(self) -> list[Summary]:
        """Every stored game that is a daily, finished or not."""
        return self._games_where("daily > ''")

    def dailies_done(self) -> set[tuple[str, str]]:
        """The ISO date and mode of each daily that was played to its end on time, not given up."""
        on_time = (game for game in self.dailies() if not game.late)
        return {(game.daily, game.mode) for game in on_time if earns_daily(game)}

    def has_played(self, code: str) -> bool:
        """Whether the player has moved in this deal, or been shown it by a hint or a replay."""
        sql = """SELECT 1 FROM games WHERE code = ?1 AND turns > 0
                 UNION ALL SELECT 1 FROM known_deals WHERE code = ?1 LIMIT 1"""
        return bool(self._fetch_all(sql, [code]))

    def mark_known(self, code: str) -> None:
        """Record that the player has been shown how to play this deal, so `has_played` is true."""
        from game.store.rows import mark_known

        self._writer.write(("known", code), partial(mark_known, code))

    def settings(self) -> dict[str, object]:
        """The stored settings by name, without any whose JSON is damaged."""
        values = {}
        for name, text in self._fetch_all("SELECT name, json FROM settings"):
            with suppress(ValueError, TypeError, RecursionError):
                values[name] = json.loads(text)
        return values

    def save_settings(self, values: Mapping[str, object]) -> None:
        """Save these settings in the background, and leave the others as they are.

        Each setting has its own row, so that two windows keep each other's changes.
        """
        for name, value in values.items():
            self._writer.write(("setting", name), partial(_write_setting, name, json.dumps(value)))

    def _first_game_where(self, clause: str, *values: object) -> Summary | None:
        games = self._games_where(clause, *values)
        return games[0] if games else None

    def _games_where(self, clause: str, *values: object) -> list[Summary]:
        """The games that an SQL WHERE clause selects, without any whose row is damaged."""
        rows = self._fetch_all(f"SELECT {COLUMNS} FROM games WHERE {clause}", values)
        return [game for game in map(Summary._make, rows) if game.is_sound]

    def _fetch_all(self, sql: str, values: Sequence[object] = ()) -> Rows:
        """Run a query on the writer's thread, and wait for its rows."""
        return self._writer.read(lambda db: db.execute(sql, values).fetchall())


def _write_setting(name: str, json_text: str, db: sqlite3.Connection) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", [name, json_text])
