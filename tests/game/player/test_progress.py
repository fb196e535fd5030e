"""Journey's progress and its prizes, which derive from results."""

import random
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from assets import ASSETS
from game.core.kind import Kind
from game.pictures.library import ILLUSTRATIONS
from game.player.progress import HATS, PRIZES, Progress, level_results
from game.store import Store, store_path
from tests.support import ROOT
from tests.support.results import TRAILS, levels_won, result, retired_levels_won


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
        before = replace(level, level=level.level - 1)
        assert progress.is_open(level) == (level.level == 1 or best(level) + best(before) > 0)
    for mode, trail in TRAILS.items():
        assert progress.next_on(mode) == [*(lv for lv in trail if not best(lv)), None][0]


def test_one_trail_leads_to_the_ending_without_the_others():
    progress = Progress(levels_won(1, maze=29))
    assert progress.is_open(TRAILS["maze"][29]) and not progress.has_ended
    assert not progress.is_open(TRAILS["match"][1])
    assert Progress(levels_won(1, maze=30)).has_ended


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
    assert (progress.total, progress.most_stars) == (3 * won, 3 * won + 432)
    assert (progress.stars_on("match"), progress.most_stars_on("match")) == (3 * won, 3 * won + 180)
    assert progress.has_ended == (won == 30)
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
    assert [prize.stars for prize in PRIZES] == [3, 9, 16, 24, 34, 45, 58, 72, 90, 115, 145, 180]


def test_prizes_open_one_by_one_and_the_first_six_pictures_always_are():
    nothing, some = Progress([]), Progress(levels_won(slide=3))
    assert [name for name in ILLUSTRATIONS if not nothing.stars_to_open(name)] == [
        *ILLUSTRATIONS[:6]
    ]
    assert [prize.name for prize in some.prizes] == ["sailor", "whale"]
    assert (some.next_prize.name, some.stars_to_open("acorn")) == ("acorn", 7)
    assert list(PRIZES) == sorted(PRIZES) and PRIZES[-1].stars <= some.most_stars == 432


def test_every_prize_has_its_art():
    files = [f"hats/{hat}{use}.webp" for hat in HATS for use in ("", "-worn", "-walker")]
    files += [f"illustrations/{name}.jpg" for name in ILLUSTRATIONS]
    assert all((ASSETS / name).exists() for name in files)
    assert {prize.name for prize in PRIZES} == {*HATS, *ILLUSTRATIONS[6:]}
