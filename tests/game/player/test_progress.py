"""Journey's progress and its prizes, which derive from results."""

import random
from dataclasses import replace

import pytest

from assets import ASSETS
from game import catalog
from game.core.kind import Kind
from game.core.trail import Trail
from game.pictures.library import ILLUSTRATIONS
from game.player.progress import HATS, PRIZES, Progress
from tests.support.results import TRAILS, levels_won, result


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


def test_pointing_a_trail_at_new_rules_takes_no_star_away(monkeypatch):
    results = levels_won(match=30)
    monkeypatch.setattr(catalog.PUZZLES["match"], "trail", Trail.of_version("match", 2, 60))
    progress = Progress(results)
    assert (progress.total, progress.most_stars) == (90, 90 + 3 * 120)
    assert progress.next_on("match") == Kind("match", 2, level=1)


def test_prizes_open_one_by_one_and_the_first_six_pictures_always_are():
    nothing, some = Progress([]), Progress(levels_won(slide=3))
    assert [name for name in ILLUSTRATIONS if not nothing.stars_to_open(name)] == [
        *ILLUSTRATIONS[:6]
    ]
    assert [prize.name for prize in some.prizes] == ["sailor", "whale"]
    assert (some.next_prize.name, some.stars_to_open("acorn")) == ("acorn", 7)
    assert list(PRIZES) == sorted(PRIZES) and PRIZES[-1].stars <= some.most_stars == 270


def test_every_prize_has_its_art():
    files = [f"hats/{hat}{use}.webp" for hat in HATS for use in ("", "-worn", "-walker")]
    files += [f"illustrations/{name}.jpg" for name in ILLUSTRATIONS]
    assert all((ASSETS / name).exists() for name in files)
    assert {prize.name for prize in PRIZES} == {*HATS, *ILLUSTRATIONS[6:]}
