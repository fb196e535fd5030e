"""Rescuing what can still be read from a store that cannot be used, and from its backup."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.core.record import Turn
from game.store import database, rows
from game.store.backup import unfinished_file
from game.store.database import UNREADABLE
from game.store.reading import read_turns
from game.store.summary import COLUMNS, Summary

MOST_BAD_ROWS_IN_A_ROW = 2000
FORMAT_1_COLUMNS = 18


class Rebuilt(NamedTuple):
    """The outcome of rebuilding a store."""

    aside: Path | None
    """Where the damaged store went. None if it had been deleted."""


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


def rebuild(path: Path, sources: Iterable[sqlite3.Connection]) -> Rebuilt | None:
    """Put a sound store, made of all that the sources hold, in place of a damaged or lost one.

    A damaged one stays until the new one is complete. None if another window was quicker.
    """
    inode = database.inode_of(path)
    with unfinished_file(path.parent, "rebuilt") as part:
        with closing(database.connect(part)) as db:
            salvage(sources, db)
        if database.inode_of(path) != inode:
            return None
        aside = database.set_aside(path)
        part.replace(path)
    return Rebuilt(aside)


def readings(path: Path) -> Iterator[sqlite3.Connection]:
    """Each way in which SQLite can read what is left of a store, and then its backup.

    No file is changed. Raises NewerFormat if a lost store's backup is from a later Gridfall.
    """
    backup = database.backup_path(path)
    ways = (path, "mode=ro"), (path, database.WITHOUT_LOCKS), (backup, database.WITHOUT_LOCKS)
    for file, how in ways:
        with suppress(*UNREADABLE), closing(database.open_existing(file, how)) as db:
            db.execute("PRAGMA writable_schema = ON")  # so that one bad table hides no other
            if file == backup and database.is_newer(database.format_of(db)):
                raise database.NewerFormat
            db.execute("SELECT count(*) FROM sqlite_master")
            yield db


def salvage(sources: Iterable[sqlite3.Connection], target: sqlite3.Connection) -> None:
    """Copy into the target the best that any source holds of each game."""
    kept: dict[str, Worth] = {}
    with target:
        target.execute("BEGIN IMMEDIATE")
        for source in sources:
            _copy_games(source, target, kept)
            _copy_the_rest(source, target)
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
        rows.insert_game(target, game, place, revision)
        rows.replace_turns(target, game.id, turns, 0)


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
        rows.end_rivals(db, game)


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
