"""Results put straight into a store, for progress that would be slow to play."""

from game.player.progress import trails
from game.store import rows
from game.store.summary import Summary

TRAILS = {mode: trail.levels for mode, trail in trails().items()}


def result(kind, stars, **facts):
    mode, status = kind.split("-")[0][:-1], "won" if stars else "over"
    fields = rows.new_id(), f"{kind}-A", mode, kind, "", status, 9, None, 9000, 0, 9, stars
    return Summary(*fields, "2026-01-01T10:00:00", None, 0, 0)._replace(**facts)


def levels_won(stars=3, **counts):
    """The first levels of each trail that is named."""
    return [result(str(level), stars) for mode in counts for level in TRAILS[mode][: counts[mode]]]


def retired_levels_won(count, stars=3):
    """The first levels of the Match trail of earlier releases."""
    return [result(f"match1-level{number}", stars) for number in range(1, count + 1)]


def put(store, results):
    for game in results:
        store._writer.write(game.id, lambda db, game=game: rows.insert_game(db, game, 0, 1))
