"""Kills the real game, and looks at what it left."""

from contextlib import closing

from game.store import Store, store_path
from tests.support import DEADLINE


def kill(process):
    process.kill()
    process.wait(DEADLINE)


def moves_kept(code, moves):
    """How many of a game's winning moves are stored. It checks that the store is sound."""
    with closing(Store(store_path())) as store:
        games = [game for game in (*store.results(), *store.unfinished()) if game.code == code]
        kept = store.load(games[0].id).loaded().record.moves if games else []
    assert not store.notices
    assert len(games) <= 1
    assert kept == moves[: len(kept)]
    assert (kept == moves) == any(game.status == "won" for game in games)
    return len(kept)
