"""Journey's progress and its prizes, which derive from results."""

import random
import shutil
from contextlib import closing
from dataclasses import replace
from itertools import pairwise

import pytest

from assets import ASSETS
from game.core.kind import Kind
from game.pictures.library import ILLUSTRATIONS
from game.player.prizes import HATS, LENSES, PRIZES
from game.player.progress import Progress, level_results, levels_in
from game.store import Store, store_path
from tests.support import ROOT
from tests.support.journey import EVERYTHING
from tests.support.results import TRAILS, levels_won, put, result, retired_levels_won

PATHS = {"slide": 5, "match": 10, "maze": 5}
"""How many levels each path has in a world."""
RELEASED_PRIZES = {
    "sailor": 3,
    "whale": 9,
    "acorn": 16,
    "owl": 24,
    "lotus": 34,
    "panda": 45,
    "aviator": 58,
    "train": 72,
    "peacock": 90,
    "crown": 115,
    "robot": 145,
    "helmet": 180,
}


@pytest.mark.parametrize("seed", range(20))
def test_progress_is_what_a_plain_reading_of_the_results_gives(seed):
    chance, levels = random.Random(seed), [level for trail in TRAILS.values() for level in trail]
    games = [
        result(str(chance.choice(levels)), chance.choice([None, 0, 1, 2, 3]), daily=day)
        for day in chance.choices(["", "", "", "2027-03-01"], k=15 * seed)
    ]
    progress = Progress(games)

    def best(level):
        return max([0, *(g.stars or 0 for g in games if g.kind == str(level) and not g.daily)])

    assert progress.total == sum(map(best, levels))
    for level in levels:
        if level.mode == "relay":
            ends = (TRAILS[mode][level.level * length - 1] for mode, length in PATHS.items())
            assert progress.is_open(level) == any(map(best, [level, *ends]))
        else:
            before = replace(level, level=level.level - 1)
            assert progress.is_open(level) == (level.level == 1 or best(level) + best(before) > 0)
    for mode, trail in TRAILS.items():
        assert progress.next_on(mode) == [*(lv for lv in trail if not best(lv)), None][0]


@pytest.mark.parametrize("seed", range(5))
def test_the_stores_best_results_give_the_same_progress_as_all_of_them(seed):
    chance = random.Random(seed)
    games = [
        result(
            str(chance.choice(levels_in(0))),
            chance.choice([None, 0, 1, 2, 3]),
            daily=chance.choice(["", "", "2027-03-01"]),
            picture=chance.choice([None, "owl", "robot"]),
        )
        for _game in range(12 * 3**seed)
    ]
    with closing(Store(None)) as store:
        put(store, games)
        assert vars(Progress.of(store)) == vars(Progress(games))
        assert vars(Progress(level_results(store, games[0].id))) == vars(Progress(games[1:]))
        assert len(level_results(store)) <= 25 * 6


def test_one_trail_opens_every_world_and_beacon_and_only_six_beacons_end_the_journey():
    progress = Progress(levels_won(1, maze=30))
    assert progress.world_reached == 5 and all(map(progress.is_open, TRAILS["relay"]))
    assert not progress.is_open(TRAILS["match"][1])
    assert not Progress(levels_won(1, maze=30, relay=5)).has_ended
    assert Progress(levels_won(1, maze=30, relay=6)).has_ended


def test_roads_waits_for_no_trail_and_opens_no_beacon():
    progress = Progress(levels_won(roads=4))
    assert progress.is_open(TRAILS["roads"][4]) and progress.world_reached == 1
    assert progress.waiting_beacon is None


def open_match_levels(progress):
    return [level.level for level in TRAILS["match"] if progress.is_open(level)]


@pytest.mark.parametrize(
    ("won", "last_open", "next_level"),
    [(0, 1, 1), (4, 1, 1), (5, 11, 11), (14, 21, 21), (25, 51, 51), (29, 51, 51), (30, 60, 51)],
)
def test_the_trail_stands_open_to_the_world_reached_on_retired_levels(won, last_open, next_level):
    progress = Progress(retired_levels_won(won))
    assert open_match_levels(progress) == list(range(1, last_open + 1))
    assert progress.next_on("match") == Kind("match", 2, level=next_level)
    assert (progress.total, progress.most_stars) == (3 * won, 3 * won + 450)
    assert (progress.stars_on("match"), progress.most_stars_on("match")) == (3 * won, 3 * won + 180)
    beacons = [level.level for level in TRAILS["relay"] if progress.is_open(level)]
    assert beacons == list(range(1, won // 5 + 1))
    assert not progress.is_open(TRAILS["slide"][1])


def test_a_retired_level_won_with_no_star_counts_but_a_daily_on_its_board_does_not():
    helped = result("match1-level5", 0, status="won")
    daily = result("match1-level5", 3, daily="2027-03-01")
    assert Progress([*retired_levels_won(4), helped]).next_on("match").level == 11
    assert Progress([*retired_levels_won(4), daily]).next_on("match").level == 1


def test_the_worlds_that_were_passed_over_come_next_once_the_rest_are_won():
    new = levels_won(match=60)
    assert Progress([*retired_levels_won(10), *new[:2]]).next_on("match").level == 21
    assert Progress([*retired_levels_won(10), *new[20:23]]).next_on("match").level == 24
    assert Progress([*retired_levels_won(10), *new[20:]]).next_on("match").level == 1
    assert Progress([*retired_levels_won(10), *new]).next_on("match") is None


@pytest.mark.parametrize(("path", "stars"), [("format1", 2), ("format3/data", 3)])
def test_a_released_store_keeps_its_stars_and_goes_on_from_its_level(home, path, stars):
    home.mkdir()
    shutil.copy(ROOT / "tests" / "golden" / path / "gridfall.db", home)
    with closing(Store(store_path())) as store:
        progress = Progress.of(store)
        further = Progress([*level_results(store), *retired_levels_won(5)[1:]])
    assert progress.total == progress.stars_on("match") == stars
    assert open_match_levels(progress) == [1]
    assert further.next_on("match") == Kind("match", 2, level=11)


def test_the_prizes_keep_the_prices_that_they_were_released_with():
    assert {prize.name: prize.stars for prize in PRIZES[:12]} == RELEASED_PRIZES


def test_a_store_with_all_270_stars_of_the_last_release_loses_nothing(home):
    home.mkdir()
    shutil.copy(ROOT / "tests" / "golden" / "format3" / "data" / "gridfall.db", home)
    with closing(Store(store_path())) as store:
        stamps = store.dailies_done()
        put(store, [*levels_won(slide=30, maze=30), *retired_levels_won(30)])
    with closing(Store(store_path())) as store:
        progress = Progress.of(store)
        assert store.dailies_done() == stamps
    assert (progress.total, progress.most_stars) == (270, 540)
    assert all(map(progress.owns, RELEASED_PRIZES))
    assert all(progress.is_open(level) for mode in (*PATHS, "relay") for level in TRAILS[mode])


def test_prizes_open_one_by_one_and_the_first_six_pictures_always_are():
    nothing, some = Progress([]), Progress(levels_won(slide=3))
    assert [name for name in ILLUSTRATIONS if nothing.owns(name)] == [*ILLUSTRATIONS[:6]]
    assert [prize.name for prize in PRIZES if some.owns(prize.name)] == ["sailor", "whale"]
    assert (some.next_prize.name, some.stars_to_open("acorn")) == ("acorn", 7)
    assert list(PRIZES) == sorted(PRIZES)


def test_a_picture_that_was_solved_is_owned_and_a_lens_comes_with_its_beacon():
    assert Progress([result("slide1-level14", 1, picture="robot")]).owns("robot")
    assert not Progress([result("slide1-level16", 0, picture="robot")]).owns("robot")
    progress = Progress(levels_won(**EVERYTHING | {"relay": 2}))
    assert [lens for lens in LENSES if progress.owns(lens)] == ["lens-harbour", "lens-woodland"]


@pytest.mark.parametrize("last", [levels_in(0)[0], levels_in(3)[7], levels_in(5)[-1]], ids=str)
def test_the_last_star_has_a_prize_wherever_it_is_won(last):
    others = [game for game in levels_won(**EVERYTHING) if game.kind != str(last)]
    before, after = (Progress([*others, result(str(last), stars)]) for stars in (2, 3))
    assert after.total == after.most_stars == 450
    assert before.next_prize.name == "halo" and after.next_prize is None
    things = [sum(map(progress.things_in, range(6))) for progress in (before, after)]
    assert things == [29, 30]


def test_every_world_brings_prizes_for_its_stars():
    totals = [75 * world for world in range(7)]
    for first, last in pairwise(totals):
        assert any(first < prize.stars <= last for prize in PRIZES)


def test_every_prize_has_its_art():
    files = [f"hats/{hat}{use}.webp" for hat in HATS for use in ("", "-worn", "-walker")]
    files += [f"illustrations/{name}.jpg" for name in ILLUSTRATIONS]
    assert all((ASSETS / name).exists() for name in files)
    assert {*(prize.name for prize in PRIZES), *LENSES} == {*HATS, *ILLUSTRATIONS[6:]}
