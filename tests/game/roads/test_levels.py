"""Journey's levels, checked by the independent search."""

import re
import tomllib
from collections import Counter
from functools import cache
from statistics import mean

import pytest

from assets import ASSETS
from game.catalog import open_game
from game.core.levels import level_path
from tests.support import solution
from tests.support.roads import ROADS_LEVELS, ROADS_LEVELS_PER_WORLD, WORLD_TRICKS, Model

MOST_POSITIONS = 60_000
FIRST_WORLD = ROADS_LEVELS[:ROADS_LEVELS_PER_WORLD]
LATER_WORLDS = ROADS_LEVELS[ROADS_LEVELS_PER_WORLD:]
FIRST_WITH_GEMS = 3
FIRST_OF_A_TRICK = [FIRST_WITH_GEMS, *LATER_WORLDS[::ROADS_LEVELS_PER_WORLD]]


def level(number, seed="X"):
    return open_game(f"roads1-level{number}-{seed}")


def world_of(number):
    return (number - 1) // ROADS_LEVELS_PER_WORLD


@cache
def par(number):
    return Model(level(number)).par()


def test_there_is_a_file_for_each_level_and_no_other():
    names = sorted(path.name for path in (ASSETS / "levels" / "roads1").iterdir())
    assert names == [f"{number:02}.toml" for number in ROADS_LEVELS]


@pytest.mark.parametrize("number", ROADS_LEVELS)
def test_par_is_the_fewest_slides_and_earns_three_stars(number):
    rules = level(number)
    best = solution(rules)
    assert best.optimal
    assert rules.count(best.moves) == par(number)
    assert rules.stars(rules.after(rules.deal()[0], best.moves), par(number)) == 3


@pytest.mark.parametrize("number", ROADS_LEVELS)
def test_there_is_always_a_move_and_only_wind_makes_a_dead_end(number):
    model = Model(level(number))
    space = model.space()
    assert len(space) < MOST_POSITIONS
    assert all(following or position.pip == model.gate for position, following in space.items())
    assert "wind" in model.tricks or not model.dead_ends(space)


@pytest.mark.parametrize("number", ROADS_LEVELS)
def test_a_board_is_small_and_mostly_road_and_the_same_on_any_seed(number):
    model = Model(level(number))
    tiles = model.start.tiles
    assert (model.width, model.height) in {(3, 3), (4, 3), (4, 4)}
    assert tiles.count(("road", "")) <= len(tiles) / 3
    assert len(tiles[model.gate][1]) == 1
    assert Model(level(number, "B")).start == model.start


@pytest.mark.parametrize("number", ROADS_LEVELS[FIRST_WITH_GEMS - 1 :])
def test_a_level_has_its_worlds_trick_and_at_most_one_earlier_one(number):
    *earlier, last = Model(level(number)).tricks
    assert last == WORLD_TRICKS[world_of(number)]
    assert len(earlier) <= (0 if number in FIRST_OF_A_TRICK else 1)


@pytest.mark.parametrize("number", ROADS_LEVELS[FIRST_WITH_GEMS - 1 :])
def test_every_trick_on_a_board_matters(number):
    model = Model(level(number))
    for trick in model.tricks:
        par_if_ordinary = model.par(model.changed(trick, keeps_road=True))
        if trick in ("turntable", "portal"):
            assert par_if_ordinary is None
        elif trick == "wind":
            assert par_if_ordinary < par(number) or model.dead_ends(model.space())
        else:
            assert par_if_ordinary < par(number)


@pytest.mark.parametrize("number", LATER_WORLDS)
def test_a_level_cannot_be_won_without_the_tiles_of_its_trick(number):
    model = Model(level(number))
    assert model.par(model.changed(WORLD_TRICKS[world_of(number)], keeps_road=False)) is None


@pytest.mark.parametrize("number", [2, *LATER_WORLDS])
def test_pip_cannot_stand_still_until_the_end(number):
    assert not Model(level(number)).can_be_won_standing_still()


def test_the_first_level_is_one_slide_and_a_walk():
    assert solution(level(1)).moves == ["R", "a3"]


def test_the_second_level_begins_by_walking_off_the_tile_that_must_slide():
    rules = level(2)
    assert solution(rules).moves[:2] == ["a1", "R"]
    assert "R" not in rules.legal(rules.deal()[0])


def test_the_one_way_ticket_strands_pip_if_he_goes_at_once():
    model = Model(level(14))
    assert [model.par(position) for position in model.walks(model.start).values()] == [None, None]


def test_the_first_world_begins_with_no_trick_and_ends_with_nails():
    models = [Model(level(number)) for number in FIRST_WORLD]
    assert [model.tricks for model in models] == [[], [], ["gem"], ["gem"]]
    assert [bool(model.nails) for model in models] == [False, False, False, True]


def test_par_rises_with_each_world_and_doubles():
    means = [
        mean(par(number) for number in ROADS_LEVELS if world_of(number) == world)
        for world in range(len(WORLD_TRICKS))
    ]
    assert means == sorted(means)
    assert means[-1] >= 2 * means[0]
    assert max(map(par, ROADS_LEVELS)) <= 20


@pytest.mark.parametrize("number", FIRST_OF_A_TRICK)
def test_the_first_level_of_a_trick_is_small(number):
    assert len(level(number).level.tiles) <= 9
    assert par(number) <= 5


@pytest.mark.parametrize("number", [1, 2, *FIRST_OF_A_TRICK])
def test_pip_says_each_new_rule(number):
    assert re.search(r"\b(I|me)\b", level(number).level.tip)


@pytest.mark.parametrize("number", ROADS_LEVELS)
def test_a_file_opens_with_its_idea_and_has_no_straight_apostrophe(number):
    text = level_path("roads1", number).read_text(encoding="utf-8")
    assert re.match(r"# \w.*\.\n", text)
    assert "'" not in text


def test_names_are_in_sentence_case_and_no_other_level_has_them():
    uses = Counter(
        tomllib.loads(path.read_text(encoding="utf-8"))["name"].lower()
        for path in (ASSETS / "levels").glob("*/*.toml")
    )
    names = [level(number).level.name for number in ROADS_LEVELS]
    assert [name for name in names if uses[name.lower()] > 1 or name != name.capitalize()] == []
