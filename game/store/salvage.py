"""Rescuing what can still be read from a store that cannot be used, and from its backup."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.core.errors import BadInput
from game.core.record import Turn
from game.store import database, writing
from game.store.backup import unfinished_file
from game.store.pages import UNREADABLE, readings
from game.store.reading import read_turns
from game.store.remnants import remnants
from game.store.summary import COLUMNS, Summary

MOST_BAD_ROWS_IN_A_ROW = 2000
FORMAT_1_COLUMNS = 18


class Worth(NamedTuple):
    """How much one copy of a game holds."""

    revision: int
    is_whole: bool
    is_result: bool
    turns: int

    def beats(self, other: "Worth") -> bool:
        if self.is_result or other.is_result or (self.is_whole and other.is_whole):
            return (self.revision, self.is_whole) > (other.revision, other.is_whole)
        return self.turns > other.turns


def rebuild(path: Path) -> Path | None:
    """Put a sound store in a damaged one's place, and say where that went.

    The damaged one stays until the new one is complete. None if another window was quicker.
    """
    damaged = path.stat()
    with unfinished_file(path.parent, "rebuilt") as part:
        with closing(database.connect(part)) as db:
            salvage(path, db, database.backup_path(path))
        if path.stat().st_ino != damaged.st_ino:
            return None
        aside = database.set_aside(path)
        part.replace(path)
    return aside


def salvage(source: Path, target: sqlite3.Connection, backup: Path | None = None) -> None:
    """Copy the best that is left of each game. The source and the backup are never touched."""
    kept: dict[str, Worth] = {}
    with target:
        target.execute("BEGIN IMMEDIATE")
        for path in filter(None, (source, backup)):
            for old in readings(path):
                _copy_games(old, target, kept)
                _copy_the_rest(old, target)
        for old in readings(source):
            _remake_lost_games(old, target, kept)
        _keep_one_of_each_kind(target)


def _copy_games(
    old: sqlite3.Connection, target: sqlite3.Connection, kept: dict[str, Worth]
) -> None:
    for game, place, revision in _games(old):
        is_result, rival = game.status != "playing", kept.get(game.id)
        if rival and not Worth(revision, True, is_result, game.turns).beats(rival):
            continue
        turns = _turns(old, game.id)[: game.turns]
        worth = Worth(revision, len(turns) == game.turns, is_result, len(turns))
        if rival and not worth.beats(rival):
            continue
        kept[game.id] = worth
        if not worth.is_whole:
            revision = 0  # a window that has the game open will write all of it again
            game = game if is_result else _cut_short(game, turns)
        writing.insert_game(target, game, place, revision)
        writing.replace_turns(target, game.id, turns, 0)


def _remake_lost_games(
    old: sqlite3.Connection, target: sqlite3.Connection, kept: dict[str, Worth]
) -> None:
    for remnant in remnants(old):
        rival = kept.get(remnant.id)
        if rival and rival.is_result:
            continue
        turns = _turns(old, remnant.id)
        if len(turns) > (rival.turns if rival else 0):
            with suppress(BadInput, *UNREADABLE):
                game = remnant.replayed(turns)
                kept[game.id] = Worth(0, True, game.status != "playing", len(turns))
                writing.insert_game(target, game, remnant.place, 0)
                writing.replace_turns(target, game.id, turns, 0)


def _turns(db: sqlite3.Connection, game_id: str) -> list[Turn]:
    turns: list[Turn] = []
    with suppress(*UNREADABLE):
        turns.extend(read_turns(db, game_id))
    return turns


def _cut_short(game: Summary, turns: list[Turn]) -> Summary:
    played = turns[: game.cursor]
    length = sum(len(turn.moves) for turn in played)
    return game._replace(cursor=len(played), turns=len(turns), length=length)


def _games(db: sqlite3.Connection) -> Iterator[tuple[Summary, float, int]]:
    for row in _rows(db, "games"):
        if len(row) >= FORMAT_1_COLUMNS:
            *fields, place, revision = row[:FORMAT_1_COLUMNS]
            game = Summary._make(
                [*fields, *row[FORMAT_1_COLUMNS:], 0, 0, 0][: len(Summary._fields)]
            )
            if game.is_sound and isinstance(place, int | float) and type(revision) is int:
                yield game, place, revision


def _copy_the_rest(old: sqlite3.Connection, target: sqlite3.Connection) -> None:
    for row in _rows(old, "settings"):
        if [type(value) for value in row] == [str, str]:
            target.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", row)
    codes: list[Any] = []
    with suppress(*UNREADABLE):
        codes.extend(old.execute("SELECT code FROM known_deals"))
    target.executemany("INSERT OR IGNORE INTO known_deals VALUES (?)", codes)


def _keep_one_of_each_kind(db: sqlite3.Connection) -> None:
    """The backup may hold games that have since been replaced."""
    sql = f"SELECT {COLUMNS} FROM games WHERE status = 'playing' ORDER BY turns > 0, updated"
    games = map(Summary._make, db.execute(sql))
    latest = {(game.kind, game.daily, game.aside): game for game in games}
    for game in latest.values():
        writing.end_rivals(db, game)


def _rows(db: sqlite3.Connection, table: str) -> Iterator[Any]:
    """One at a time, so that a bad page hides only its own rows."""
    after, failures = 0, 0
    while failures < MOST_BAD_ROWS_IN_A_ROW:
        try:
            row = db.execute(
                f"SELECT rowid, * FROM {table} WHERE rowid > ? LIMIT 1", [after]
            ).fetchone()
        except UNREADABLE:
            after, failures = after + 1, failures + 1
            continue
        if row is None:
            return
        after, failures = max(after + 1, row[0]), 0 if row[0] > after else failures + 1
        yield row[1:]
