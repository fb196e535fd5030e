"""A glance at a store that is not open, by way of its backup, which locks and changes nothing."""

import json
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from game.store import database
from game.store.summary import COLUMNS, Summary


class Glance(NamedTuple):
    """A player's results of some kinds, and their settings by name."""

    results: list[Summary]
    settings: dict[str, object]


def glance_at(path: Path, kind_pattern: str) -> Glance:
    """What the backup of the store at `path` holds. It is empty if that cannot be read.

    It has the results of the kinds that match a GLOB pattern.
    """
    results = f"SELECT {COLUMNS} FROM games WHERE kind GLOB ? AND status != 'playing'"
    try:
        with closing(database.open_backup(path)) as db:
            games = [Summary(*row) for row in db.execute(results, [kind_pattern])]
            rows = db.execute("SELECT name, json FROM settings")
            settings = {name: json.loads(text) for name, text in rows}
    except (*database.DAMAGED_READ_ERRORS, ValueError, TypeError, RecursionError):
        return Glance([], {})
    return Glance([game for game in games if game.is_sound], settings)
