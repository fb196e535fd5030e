"""Deleting a game, and keeping a race's rival."""

from contextlib import closing

from game.store import Store
from tests.support import session, solution


def won(seed):
    game = session(f"maze1-4x4-{seed}")
    game.play(solution(game.rules).moves)
    return game


def test_a_deleted_game_is_not_taken_for_a_lost_one_nor_written_back(tmp_path):
    kept, deleted = won("A"), won("B")
    with closing(Store(tmp_path / "store.db")) as store:
        store.save(kept)
        store.save(deleted)
    with closing(Store(tmp_path / "store.db")) as store:
        still_open = store.load(deleted.record.id).loaded()
        store.delete(deleted.record.id)
        store.check()
        store.save(still_open)
        assert [game.id for game in store.results()] == [kept.record.id]
        assert store.has_played(deleted.rules.code) and not store.notices


def test_a_restored_store_has_its_rivals_and_not_its_deleted_games(tmp_path):
    path = tmp_path / "store.db"
    race, deleted = won("A"), won("B")
    with closing(Store(path)) as store:
        store.save(race)
        store.keep_rival(race.record.id, "O'Neil; --", "maze1-4x4-A | R | 0")
        store.save(deleted)
        store.delete(deleted.record.id)
    path.unlink()
    with closing(Store(path)) as store:
        assert [game.id for game in store.results()] == [race.record.id]
        assert store.rival_of(race.record.id) == ("O'Neil; --", "maze1-4x4-A | R | 0")
        assert store.rival_of(deleted.record.id) is None
