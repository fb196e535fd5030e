"""What the store's tests share."""

import sqlite3
from contextlib import closing, contextmanager

from game.store import Store, store_path
from tests.support import session, solution

ZEN = "match1-8x8-zen-A"


def window():
    """The first player's store as one more window opens it, for use in a `with`."""
    return closing(Store(store_path()))


def move(game, index=0):
    """Play the legal move with that index, and return the game."""
    game.play([game.rules.legal(game.state)[index]])
    return game


def won(code="maze1-4x4-A"):
    game = session(code)
    game.play(solution(game.rules).moves)
    return game


def saved(*games):
    """Open the store, save the games and close it. Returns the notices of that run."""
    with window() as store:
        for game in games:
            store.save(game)
    return list(store.notices)


def resumed(store, mode="match"):
    """The mode's latest game in progress, loaded from the store."""
    return store.load(store.latest(mode).id).loaded()


def commit(store, game):
    """Save a game, and wait until the store has tried to write it."""
    store.save(game)
    store.settings()  # a read waits for every earlier write


def sql(statement, *values):
    """Run a statement on the store's file behind the store's back, and return its rows."""
    with closing(sqlite3.connect(store_path())) as db, db:
        return db.execute(statement, values).fetchall()


@contextmanager
def locked(locking_mode="NORMAL"):
    """Hold the store's write lock meanwhile. With EXCLUSIVE, readers are kept out too."""
    with closing(sqlite3.connect(store_path())) as other:
        other.execute(f"PRAGMA locking_mode = {locking_mode}")
        other.execute("BEGIN EXCLUSIVE")
        yield
