"""`maze2`, checked against a model that knows only its JSON."""

import random
import statistics

import pytest

from game import catalog
from game.core.errors import BadInput, IllegalMove
from game.core.grid import DIRECTIONS
from game.maze.dealing import TRICKS
from game.maze.rules import MazeState
from game.maze.shapes import OUTLINES
from tests.support import solution
from tests.support.mazes import EVERYTHING, Model, check_maze_and_route, explored_length, mixed_code


def wander(rules, random_moves):
    """Follow part of the shortest route, then move at random.

    Yields each state beside the model's position.
    """
    model = Model(rules)
    choices = random.Random(rules.code)
    state = rules.deal()[0]
    position = model.start
    route = list(solution(rules).moves)
    del route[choices.randrange(len(route)) :]
    while random_moves and state.status == "playing":
        yield state, position
        move = route.pop(0) if route else choices.choice(rules.legal(state))
        if not route:
            random_moves -= 1
        state = rules.play(state, move)[0]
        position = model.press(position, move)[0]


@pytest.mark.parametrize("number", range(60))
def test_nobody_is_stuck_par_is_the_shortest_and_every_trick_is_used(number):
    rules = catalog.open_game(mixed_code(number))
    check_maze_and_route(rules, solution(rules).moves)


@pytest.mark.parametrize("size", ["7x6", "6x7"])
@pytest.mark.parametrize("option", [*TRICKS, *OUTLINES])
def test_each_option_works_at_the_smallest_size(size, option):
    for seed in range(5):
        rules = catalog.open_game(f"maze2-{size}-{option}-gems-{seed}")
        check_maze_and_route(rules, solution(rules).moves)


@pytest.mark.parametrize("shape", OUTLINES)
def test_everything_works_together_at_12x10(shape):
    rules = catalog.open_game(f"{EVERYTHING}-{shape}-loops-A")
    check_maze_and_route(rules, solution(rules).moves)
    assert rules.layout.has_shape


@pytest.mark.parametrize("number", range(20))
def test_every_move_does_what_the_model_says(number):
    rules = catalog.open_game(mixed_code(number))
    model = Model(rules)
    for state, position in wander(rules, 80):
        facts = rules.describe(state)
        held = {key["shape"] for key in facts["keys"] if key["held"]}
        assert (facts["player"], facts["under"], set(facts["gems"]), held) == position
        assert set(rules.legal(state)) == {
            move for move in DIRECTIONS if model.press(position, move)
        }


@pytest.mark.parametrize("number", range(15))
def test_a_hint_is_the_shortest_route_from_anywhere(number):
    rules = catalog.open_game(mixed_code(number))
    *_, (state, position) = wander(rules, 30)
    model = Model(rules)
    moves = next(filter(None, rules.solve(state))).moves
    model.start = position
    assert (len(moves), rules.after(state, moves).status) == (model.explore()[0], "won")


def test_a_refused_move_says_what_is_in_the_way():
    reasons = set()
    for seed in range(10):
        rules = catalog.open_game(f"{EVERYTHING}-{seed}")
        for state, _position in wander(rules, 60):
            for move in set(DIRECTIONS).difference(rules.legal(state)):
                with pytest.raises(IllegalMove) as refusal:
                    rules.play(state, move)
                reasons.add(str(refusal.value))
    assert all(word in " ".join(reasons) for word in ("wall", "wind", "bridge", "key"))


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("maze2-6x6-ice-A", "too small for ice: that takes 7x6"),
        ("maze2-200x5-heart-A", "too small for heart"),
        ("maze2-8x8-doors-wind-A", "too small for doors with wind"),
        ("maze2-201x9-A", "2 to 200"),
        ("maze2-9x9-heart-star-A", "heart"),
        ("maze1-9x9-doors-A", "doors"),
    ],
)
def test_what_cannot_be_dealt_is_refused_by_name(code, cause):
    with pytest.raises(BadInput, match=cause):
        catalog.open_game(code)


def test_the_ends_vary_and_lie_far_apart_and_there_are_wrong_turns():
    mazes = [catalog.open_game(f"maze2-10x8-{seed}") for seed in range(60)]
    assert len({maze.layout.start for maze in mazes}) > 12
    assert len({maze.exit for maze in mazes}) > 12
    for maze in mazes:
        apart = sum(abs(a - b) for a, b in zip(maze.layout.start, maze.exit, strict=True)) / 2
        assert apart >= 6
        assert 12 <= len(solution(maze).moves) <= 80 * 0.75


def stars_for_win(rules, length):
    state = rules.deal()[0]
    return rules.stars(MazeState(state.grid, "won", length, rules.exit), len(solution(rules).moves))


def test_stars_tell_a_good_walk_from_a_poor_one():
    rules = catalog.open_game("maze2-12x10-A")
    par = len(solution(rules).moves)
    assert [stars_for_win(rules, length) for length in (par + 2, par * 4 // 3, par * 2)] == [
        3,
        2,
        1,
    ]


@pytest.mark.parametrize("kind", ["maze2-12x10-fog", "maze2-12x10-doors-fog-gems"])
def test_a_sensible_explorer_gets_three_stars_in_fog_about_half_the_time(kind):
    mazes = [catalog.open_game(f"{kind}-{seed}") for seed in range(40)]
    share = statistics.mean(stars_for_win(maze, explored_length(maze, 1)) == 3 for maze in mazes)
    assert 0.3 <= share <= 0.7
