"""Rescuing what can still be read from a store that cannot be used, and from its backup."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.core.record import Turn
from game.store import database, rows
from game.store.backup import unfinished_file
from game.store.database import DAMAGED_READ_ERRORS
from game.store.reading import read_turns
from game.store.summary import COLUMNS, Summary

MAX_CONSECUTIVE_BAD_ROWS = 2000
"""How many unreadable rows, one after another, it takes to give up on a table."""
FORMAT_1_COLUMNS = 18
"""How many columns `games` had in format 1. The last two are `updated` and `revision`."""


class Rebuilt(NamedTuple):
    """The outcome of rebuilding a store."""

    damaged_path: Path | None
    """Where the damaged store was moved to. None if it had been deleted."""


class CopyQuality(NamedTuple):
    """How much one copy of a game holds, for choosing the best among several."""

    revision: int
    has_all_turns: bool
    is_result: bool
    turn_count: int

    def beats(self, other: "CopyQuality") -> bool:
        """Whether this copy should be kept rather than the other.

        The later revision wins, and then the complete copy. But between two games in progress
        of which either has lost turns, the one with more turns wins.
        """
        are_both_complete = self.has_all_turns and other.has_all_turns
        if self.is_result or other.is_result or are_both_complete:
            return (self.revision, self.has_all_turns) > (other.revision, other.has_all_turns)
        return self.turn_count > other.turn_count


def rebuild(path: Path, sources: Iterable[sqlite3.Connection]) -> Rebuilt | None:
    """Put a sound store, made of all that the sources hold, in place of a damaged or lost one.

    A damaged store stays until the new one is complete. Returns None, and changes nothing, if
    another window has rebuilt it meanwhile.
    """
    inode = database.inode_of(path)
    with unfinished_file(path.parent, "rebuilt") as part:
        with closing(database.connect(part)) as db:
            salvage(sources, db)
        if database.inode_of(path) != inode:
            return None
        damaged_path = database.set_aside(path)
        part.replace(path)
    return Rebuilt(damaged_path)


def open_sources(path: Path) -> Iterator[sqlite3.Connection]:
    """Yield connections to salvage from: the store with its log, without it, and its backup.

    One that cannot be read is skipped, and no file is changed. Raises NewerFormat if a lost
    store's backup is from a later Gridfall.
    """
    backup = database.backup_path(path)
    attempts = (
        (path, database.READ_ONLY),
        (path, database.WITHOUT_LOCKS),
        (backup, database.WITHOUT_LOCKS),
    )
    for file, options in attempts:
        with suppress(*DAMAGED_READ_ERRORS), closing(database.open_existing(file, options)) as db:
            db.execute("PRAGMA writable_schema = ON")  # so that one bad table hides no other
            if file == backup and database.is_newer_format(database.format_of(db)):
                raise database.NewerFormat
            db.execute("SELECT count(*) FROM sqlite_master")  # raises if nothing can be read
            yield db


def salvage(sources: Iterable[sqlite3.Connection], target: sqlite3.Connection) -> None:
    """Copy into the target the best copy of each game in any source, with settings and deals."""
    copied: dict[str, CopyQuality] = {}
    with target:
        target.execute("BEGIN IMMEDIATE")
        for source in sources:
            _copy_better_games(source, target, copied)
            _copy_missing_rows(source, target, "settings", width=2)
            _copy_missing_rows(source, target, "rivals", width=3)
            _copy_missing_rows(source, target, "deleted_games", width=1)
            _copy_known_deals(source, target)
        for (game_id,) in target.execute("SELECT id FROM deleted_games").fetchall():
            rows.delete_game(game_id, target)
        _keep_one_in_progress_per_kind(target)


def _copy_better_games(
    source: sqlite3.Connection, target: sqlite3.Connection, copied: dict[str, CopyQuality]
) -> None:
    """Copy each game that the target lacks, or has a worse copy of.

    `copied` has the quality of each game in the target, by its id, and is kept up to date.
    """
    for game, place, revision in _readable_games(source):
        is_result = game.status != "playing"
        best_so_far = copied.get(game.id)
        if_complete = CopyQuality(revision, True, is_result, game.turns)
        if best_so_far and not if_complete.beats(best_so_far):
            continue  # its turns need not even be read
        turns = _readable_turns(source, game.id)[: game.turns]
        quality = CopyQuality(revision, len(turns) == game.turns, is_result, len(turns))
        if best_so_far and not quality.beats(best_so_far):
            continue
        copied[game.id] = quality
        if not quality.has_all_turns:
            revision = 0  # a window that has the game open will write all of it again
            if not is_result:
                game = _shortened_to(game, turns)
        rows.insert_game(target, game, place, revision)
        rows.replace_turns(target, game.id, turns, 0)


def _readable_turns(db: sqlite3.Connection, game_id: str) -> list[Turn]:
    """A game's turns, as far as the first that cannot be read."""
    turns: list[Turn] = []
    with suppress(*DAMAGED_READ_ERRORS):
        turns.extend(read_turns(db, game_id))  # keeps those that came before an error
    return turns


def _shortened_to(game: Summary, turns: list[Turn]) -> Summary:
    """The summary with its cursor and counts cut down to the turns that survive."""
    played = turns[: game.cursor]
    length = sum(len(turn.moves) for turn in played)
    return game._replace(cursor=len(played), turns=len(turns), length=length)


def _readable_games(db: sqlite3.Connection) -> Iterator[tuple[Summary, float, int]]:
    """Yield the summary, place and revision of each undamaged game, from a store of any format."""
    for row in _readable_rows(db, "games"):
        if len(row) < FORMAT_1_COLUMNS:
            continue
        *fields, place, revision = row[:FORMAT_1_COLUMNS]
        fields += row[FORMAT_1_COLUMNS:]
        game = Summary(*fields[: len(Summary._fields)])  # what an older format lacks has a default
        if game.is_sound and isinstance(place, int | float) and type(revision) is int:
            yield game, place, revision


def _copy_missing_rows(
    source: sqlite3.Connection, target: sqlite3.Connection, table: str, width: int
) -> None:
    """Copy each undamaged row that the target does not have yet, of a table that is all text."""
    with suppress(*DAMAGED_READ_ERRORS):
        if not source.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchone():
            return  # the store is of an earlier format
    placeholders = ", ".join("?" * width)
    for row in _readable_rows(source, table):
        if [type(value) for value in row] == [str] * width:
            target.execute(f"INSERT OR IGNORE INTO {table} VALUES ({placeholders})", row)


def _copy_known_deals(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Copy the codes of the deals that the player has been shown, as far as they can be read."""
    codes: list[Any] = []
    with suppress(*DAMAGED_READ_ERRORS):
        codes.extend(source.execute("SELECT code FROM known_deals"))
    target.executemany("INSERT OR IGNORE INTO known_deals VALUES (?)", codes)


def _keep_one_in_progress_per_kind(db: sqlite3.Connection) -> None:
    """End all but each kind's latest game in progress, preferring one that has turns.

    The backup may hold games that have since been replaced.
    """
    sql = f"SELECT {COLUMNS} FROM games WHERE status = 'playing' ORDER BY turns > 0, updated"
    games = map(Summary._make, db.execute(sql))
    latest = {(game.kind, game.daily, game.aside): game for game in games}
    for game in latest.values():
        rows.end_replaced_games(db, game)


def _readable_rows(db: sqlite3.Connection, table: str) -> Iterator[Any]:
    """Yield the rows of a table that can be read.

    Each row has a query of its own, so that a bad page hides only the rows that are on it.
    """
    sql = f"SELECT rowid, * FROM {table} WHERE rowid > ? LIMIT 1"
    last_rowid = 0
    failures = 0
    while failures < MAX_CONSECUTIVE_BAD_ROWS:
        try:
            row = db.execute(sql, [last_rowid]).fetchone()
        except DAMAGED_READ_ERRORS:
            last_rowid += 1
            failures += 1
            continue
        if row is None:
            return
        if row[0] > last_rowid:
            last_rowid = row[0]
            failures = 0
        else:  # damage has put the rows out of order
            last_rowid += 1
            failures += 1
        yield row[1:]
