"""The 60 levels of `match2`, each alone and as a course of lessons."""

from functools import cache
from itertools import pairwise

import pytest

from game.catalog import open_game
from game.core.levels import LONGEST_NAME, LONGEST_TIP, level_path
from game.match.level import COLOUR_NAMES
from game.match.level_files import load_level
from game.match.match2_pieces import MATCH2_TABLE
from game.match.notation import board_tokens, move_cells
from tests.support.gems import BOSSES, MATCH2_LEVELS

WORLDS = [MATCH2_LEVELS[first : first + 10] for first in range(0, 60, 10)]
HAND_SEEDS = 12
THING_OF = {
    "column": "row",
    **dict.fromkeys(["strong_crate", "triple_crate"], "crate"),
    **dict.fromkeys(["crab_left", "crab_right"], "crab"),
    **dict.fromkeys(["current_left", "current_right"], "current"),
    **dict.fromkeys([f"{colour}_lily" for colour in COLOUR_NAMES], "lily"),
    **dict.fromkeys(["mirror_rising", "mirror_falling", "bell"], "mirror"),
    **dict.fromkeys(["sand", "path", "gate"], "pip"),
}
"""The thing that each type is a form or a part of, if that is not the type itself."""
WORLD_THINGS = [
    {"crate", "crab"},
    {"ivy", "oak"},
    {"current", "lily"},
    {"balloon", "cloud"},
    {"mirror", "pane"},
    {"portal", "turn"},
]
each_level = pytest.mark.parametrize("number", MATCH2_LEVELS)


def level(number):
    return load_level("match2", number, MATCH2_TABLE)


@cache
def things_in(number):
    """The things that a level begins with."""
    grid = level(number).grid
    names = {layer.type for layer in [*grid.pieces.values(), *grid.floor.values()]}
    names.update(act.name for act in level(number).acts if act.name == "turn")
    if grid.cover:
        names.add("cloud")
    if level(number).portals:
        names.add("portal")
    return {THING_OF.get(name, name) for name in names}


def thing_taught(number):
    return THING_OF.get(level(number).teaches, level(number).teaches)


def is_legal(rules, state, move):
    """Whether a move is legal. A swap may be written from either of its cells."""
    return set(move_cells(move)) in [set(move_cells(legal)) for legal in rules.legal(state)]


def test_there_are_60_files():
    files = sorted(level_path("match2", 1).parent.iterdir())
    assert [file.name for file in files] == [f"{number:02}.toml" for number in MATCH2_LEVELS]


@each_level
def test_a_level_fits_the_panel(number):
    assert 0 < len(level(number).name) <= LONGEST_NAME
    assert len(level(number).tip) <= LONGEST_TIP
    assert len(level(number).goals) <= 3
    assert len(level(number).portals) <= 4


@each_level
def test_three_stars_can_be_won(number):
    _two_stars, three_stars = level(number).spares_for_stars
    assert three_stars < level(number).moves


def test_no_two_levels_share_a_name_or_a_board():
    names = [level(number).name for number in MATCH2_LEVELS]
    assert [name for name in names if names.count(name) > 1] == []
    boards = {str(board_tokens(level(number).grid, MATCH2_TABLE)) for number in MATCH2_LEVELS}
    assert len(boards) == 60


def test_every_lesson_and_no_other_level_has_a_hand():
    lessons = [number for number in MATCH2_LEVELS if level(number).teaches]
    assert [number for number in MATCH2_LEVELS if level(number).hand] == lessons


@pytest.mark.parametrize("seed", range(HAND_SEEDS))
def test_every_hand_is_legal(seed):
    for number in MATCH2_LEVELS:
        if level(number).hand:
            rules = open_game(f"match2-level{number}-{seed}")
            (move,) = rules.parse_moves(rules.level.hand)
            assert is_legal(rules, rules.deal()[0], move), rules.code


@each_level
def test_nothing_appears_before_the_level_that_teaches_it(number):
    taught_later = {thing_taught(later) for later in MATCH2_LEVELS if later > number}
    assert things_in(number) & taught_later == set()


def test_nothing_is_taught_twice():
    taught = [thing_taught(number) for number in MATCH2_LEVELS if thing_taught(number)]
    assert len(set(taught)) == len(taught)


@pytest.mark.parametrize(("world", "things"), list(zip(WORLDS, WORLD_THINGS, strict=True)))
def test_a_world_teaches_its_two_things_in_levels_that_have_them(world, things):
    assert things <= {thing_taught(n) for n in world if thing_taught(n) in things_in(n)}


def test_each_tenth_level_and_no_other_is_its_worlds_boss():
    found = {number: boss for number in MATCH2_LEVELS for boss in things_in(number) & set(BOSSES)}
    assert found == {world[-1]: boss for world, boss in zip(WORLDS, BOSSES, strict=True)}


@pytest.mark.parametrize("world", WORLDS, ids=str)
def test_each_world_has_a_level_that_leads_pip(world):
    assert "pip" in [goal.type.name for number in world for goal in level(number).goals]


def test_no_hard_level_follows_a_hard_one():
    hard = [number for number in MATCH2_LEVELS if level(number).is_hard]
    assert hard
    assert [later for earlier, later in pairwise(hard) if later == earlier + 1] == []
