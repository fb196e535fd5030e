"""A teacher's pack: each grade's shapes and tricks, the easing, the marks and the answer key."""

from itertools import pairwise
from statistics import mean

import pytest

from game import catalog
from game.files.paper.drawing import Label, Polygon
from game.files.paper.header import Header
from game.maze.printing.class_set import SET_SIZES, Dealer
from game.maze.printing.grades import GRADES
from game.maze.printing.pack import Pack, Stock
from game.maze.printing.recipe import MIXED_SHAPES, OFFERED_TRICKS, Recipe
from game.maze.shapes import OUTLINES
from tests.support import solution

ALL_TRICKS = frozenset(OFFERED_TRICKS)
MIXED = Recipe(MIXED_SHAPES, ALL_TRICKS, mixes_tricks=True)


def slots_of(grade, recipe, count):
    return Stock("A").graded(GRADES[grade], recipe, count)


def dealt(slots):
    return [slot.deal(lambda: None) for slot in slots]


def options_of(maze, among):
    return frozenset(maze.kind.split("-")).intersection(among)


def words_on(page):
    return " ".join(mark.text for mark in page.marks if isinstance(mark, Label))


@pytest.mark.parametrize("shape", ["", *OUTLINES])
@pytest.mark.parametrize("grade", ["medium", "hard"])
def test_an_older_grade_gets_its_shape_and_every_trick_at_once(grade, shape):
    (maze,) = dealt(slots_of(grade, Recipe(shape, ALL_TRICKS), 1))
    assert options_of(maze, ALL_TRICKS) == ALL_TRICKS
    assert options_of(maze, OUTLINES) == {shape} - {""}


@pytest.mark.parametrize("shape", ["", *OUTLINES])
def test_easy_gets_every_trick_but_one_at_a_time_in_a_small_maze(shape):
    mazes = dealt(slots_of("easy", Recipe(shape, ALL_TRICKS), 12))
    tricks = [options_of(maze, ALL_TRICKS) for maze in mazes]
    assert tricks == [{name} for name in OFFERED_TRICKS] * 2
    assert all(maze.layout.room_count <= 66 for maze in mazes)
    assert all(len(solution(maze).moves) <= 50 for maze in mazes)


def test_eased_mazes_are_shorter_and_have_fewer_symbols():
    model = catalog.open_game("maze2-8x9-heart-wind-A")
    usual, eased = (Dealer(model, 101, is_eased).deal(20) for is_eased in (False, True))
    for measure in lambda maze: len(solution(maze).moves), lambda maze: len(maze.layout.winds):
        assert mean(map(measure, eased)) < mean(map(measure, usual))


@pytest.mark.parametrize("grade", GRADES)
def test_a_mix_changes_at_every_maze_and_pairs_each_shape_with_each_trick(grade):
    models = [slot.model for slot in slots_of(grade, MIXED, 36)]
    assert len({model.kind for model in models}) == 36
    for first, second in pairwise(models):
        assert options_of(first, OUTLINES) != options_of(second, OUTLINES)
        assert options_of(first, ALL_TRICKS) != options_of(second, ALL_TRICKS)
    assert all(model.width <= model.height for model in models)


def test_the_largest_count_of_the_smallest_shape_is_all_different_and_fair():
    mazes = dealt(slots_of("easy", Recipe("heart"), SET_SIZES[-1]))
    assert len({(maze.start.terrain, maze.layout.start) for maze in mazes}) == 100
    pars = [len(solution(maze).moves) for maze in mazes]
    assert max(pars) <= 1.25 * min(pars)


def test_a_page_is_the_same_whatever_was_dealt_before_it_or_is_asked_for_after():
    late_first = Pack(slots_of("medium", MIXED, 40), 1, Header(), False)
    late_first.page(39)
    shorter = Pack(slots_of("medium", MIXED, 4), 1, Header(), False)
    assert words_on(late_first.page(3)) == words_on(shorter.page(3))


@pytest.mark.parametrize("per_page", [1, 2, 4])
@pytest.mark.parametrize("name", GRADES)
def test_only_the_answer_names_a_grade_and_both_pages_have_its_mark(name, per_page):
    grade = GRADES[name]
    pack = Pack(slots_of(name, Recipe(), 1), per_page, Header(), True)
    sheet, answer = pack.page(0), pack.page(1)
    assert name not in words_on(sheet).lower()
    assert "ages" not in words_on(sheet) + words_on(answer)
    assert f"Answer 1 · {grade.title}" in words_on(answer)
    for page in sheet, answer:
        outlines = [mark.corners for mark in page.marks if isinstance(mark, Polygon)]
        assert [len(outline) for outline in outlines].count(len(grade.mark)) == 1


@pytest.mark.parametrize("shape", ["", *OUTLINES])
@pytest.mark.parametrize(("grade", "per_page"), [("easy", 4), ("medium", 4), ("hard", 2)])
def test_a_shape_leaves_room_for_a_pencil(grade, per_page, shape):
    pack = Pack(slots_of(grade, Recipe(shape), per_page), per_page, Header("Class 2B"), False)
    assert pack.warning is None


def test_the_answer_key_has_each_answer_once_and_more_room_for_one_that_doubles_back():
    def answer_pages(tricks):
        slots = slots_of("easy", Recipe(), 12) + slots_of("hard", Recipe("", frozenset(tricks)), 6)
        return [plan.slots for plan in Pack(slots, 1, Header(), True).plans if plan.solved]

    plain, with_doors = answer_pages([]), answer_pages(["doors"])
    assert len(plain) < len(with_doors)
    assert [index for slots in with_doors for index in slots] == list(range(18))
    assert len(with_doors[0]) == 12


def test_a_recipe_survives_storing_and_ignores_what_it_does_not_know():
    assert Recipe.parse(MIXED.text) == MIXED
    assert Recipe.parse("fog cat mixed-tricks dragon") == Recipe("cat")
