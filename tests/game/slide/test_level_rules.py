"""Slide's Journey levels, checked against a search that knows only what `show --json` says."""

import json
import random
from dataclasses import replace
from statistics import mean

import pytest
from PIL import Image

from game import catalog
from game.core.errors import BadInput, IllegalMove
from game.core.search import best_solution
from game.core.steps import apply
from game.pictures.library import picture_for
from game.slide.level_files import load_level
from tests.support import LEVELS, solution


def open_level(number, seed="A"):
    return catalog.open_game(f"slide1-level{number}-{seed}")


def fewest_moves(shown):
    """The shortest solution's length, by a breadth-first search of only the goal's tiles."""
    cells = {tile: (x, y) for y, row in enumerate(shown["grid"]) for x, tile in enumerate(row)}
    width = len(shown["grid"][0])
    loose = {cells[n] for n in cells if n not in shown["nails"]}
    homes = tuple(((tile - 1) % width, (tile - 1) // width) for tile in shown["goal"])
    start = cells[0], tuple(cells[tile] for tile in shown["goal"])
    depths = {start: 0}
    queue = [start]
    for position in queue:
        (x, y), tiles = position
        if tiles == homes:
            return depths[position]
        for source in {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & loose:
            after = source, tuple((x, y) if cell == source else cell for cell in tiles)
            if after not in depths:
                depths[after] = depths[position] + 1
                queue.append(after)
    return None


def after_random_moves(rules, count, seed):
    """The state after this many random moves, none of which ends the game."""
    state = rules.deal()[0]
    choices = random.Random(seed)
    for _ in range(count):
        onward = (rules.after(state, move) for move in rules.legal(state))
        state = choices.choice([after for after in onward if after.status == "playing"])
    return state


@pytest.mark.parametrize("number", LEVELS)
def test_a_level_is_won_by_its_hints_and_no_nail_moves(number):
    rules = open_level(number)
    state, _ = rules.deal()
    assert (rules.code, state.status) == (f"slide1-level{number}-A", "playing")
    for move in best_solution(rules.suggest(state)).moves:
        after, (step,) = rules.play(state, move)
        assert apply(state.grid, step) == after.grid
        assert step.travels[0].piece.value not in rules.level.nails
        state = after
    assert state.status == "won"


@pytest.mark.parametrize("number", [1, 2, 3, 4, 6, 7, 8, 11, 12, 14, 16, 17, 18, 19, 23])
def test_par_is_the_shortest_from_the_deal_and_after_random_moves(number):
    rules = open_level(number, seed=number)
    for state in rules.deal()[0], after_random_moves(rules, 3, number):
        found = solution(rules, state)
        assert (len(found.moves), found.optimal) == (fewest_moves(rules.describe(state)), True)


def test_the_first_level_is_short_and_the_last_world_is_long():
    assert {len(solution(open_level(1, seed)).moves) for seed in range(20)} == {4}
    first = mean(len(solution(open_level(number)).moves) for number in LEVELS[:5])
    assert mean(load_level("slide1", number).distance for number in LEVELS[-5:]) >= 2 * first


@pytest.mark.parametrize("number", [n for n in LEVELS if load_level("slide1", n).move_limit])
def test_counted_moves_leave_the_same_spare_on_every_seed(number):
    pars = {len(solution(open_level(number, seed)).moves) for seed in range(5)}
    assert pars == {load_level("slide1", number).distance}


def test_a_nailed_tile_refuses_to_move():
    rules = open_level(11)
    state = rules.deal()[0]
    assert sorted(rules.legal(state)) == ["L", "R"]
    with pytest.raises(IllegalMove, match="tile 5 is nailed down"):
        rules.play(state, "U")


def test_the_last_move_may_win_and_a_loss_earns_nothing():
    rules = open_level(16)
    moves = solution(rules).moves
    there_and_back = [moves[0], moves[0].translate(str.maketrans("UDLR", "DURL"))]
    ends = [rules.after(rules.deal()[0], there_and_back * n + moves) for n in range(4)]
    assert [rules.stars(end, len(moves)) for end in ends] == [3, 3, 2, 1]
    assert (ends[-1].status, rules.moves_left(ends[-1])) == ("won", 0)
    doomed = rules.after(rules.deal()[0], there_and_back * 4)
    found = solution(rules, doomed)
    lost = rules.after(doomed, found.moves)
    assert (lost.status, found.optimal, rules.legal(lost)) == ("over", False, [])
    assert rules.stars(lost, len(moves)) == 0


def test_stars_fall_as_a_solve_grows_longer():
    rules = open_level(10)
    won = rules.after(rules.deal()[0], solution(rules).moves)
    ends = [replace(won, length=length) for length in (20, 30, 50, 100)]
    assert [rules.stars(end, 20) for end in ends] == [3, 3, 2, 1]


def test_show_holds_the_whole_position(cli):
    shown = json.loads(cli("show", "slide1-level19-A", "--json")[1])
    assert (shown["nails"], shown["moves_left"], len(shown["goal"])) == ([7, 9], 22, 12)
    assert "*3" in cli("show", "slide1-level12-A")[1]


def test_export_shows_the_levels_own_picture(cli, tmp_path):
    assert cli("export", "slide1-level11-A", "-o", str(tmp_path / "a.png"))[0] == 0
    with Image.open(tmp_path / "a.png") as image:
        middle = image.getpixel((image.width // 2, image.height // 2))
    assert middle == picture_for("glass", (3, 3), (1500, 1500)).getpixel((750, 750))


@pytest.mark.parametrize("code", ["level0-A", "level31-A", "level3-swap-A", "level3-3x3-A"])
def test_a_bad_code_is_refused(code):
    with pytest.raises(BadInput, match="level"):
        catalog.open_game(f"slide1-{code}")
