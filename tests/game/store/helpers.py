"""What the store's tests share."""

import sqlite3
from contextlib import closing, contextmanager

from game.store import Store, store_path
from tests.support import session, solution

ZEN = "match1-8x8-zen-A"


def window():
    return closing(Store(store_path()))


def move(game, index=0):
    game.play([game.rules.legal(game.state)[index]])
    return game


def won(code="maze1-4x4-A"):
    game = session(code)
    game.play(solution(game.rules).moves)
    return game


def saved(*games):
    """The notices of a run that saves them."""
    with window() as store:
        for game in games:
            store.save(game)
    return list(store.notices)


def resumed(store, mode="match"):
    return store.load(store.latest(mode).id).loaded()


def commit(store, game):
    store.save(game)
    store.settings()  # a read waits for every earlier write


def sql(statement, *values):
    with closing(sqlite3.connect(store_path())) as db, db:
        return db.execute(statement, values).fetchall()


@contextmanager
def locked(how="NORMAL"):
    """EXCLUSIVE keeps readers out too."""
    with closing(sqlite3.connect(store_path())) as other:
        other.execute(f"PRAGMA locking_mode = {how}")
        other.execute("BEGIN EXCLUSIVE")
        yield
