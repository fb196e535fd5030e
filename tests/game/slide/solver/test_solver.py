"""The sliding solver: its solutions win, are as short as it claims, and are reproducible."""

import random
import subprocess
import sys
import time
from itertools import islice, product

import pytest

from game.catalog import open_game
from game.core.rules import State
from game.core.search import best_solution
from game.slide.rules import SlideRules
from game.slide.tiles import SIDES, solved_tiles
from tests.bench.slide_solver import HARDEST, published_boards
from tests.support import ROOT, needs_shared, solution
from tests.support.sliding import distances


def wins(rules, found):
    """Whether a solution wins the game from its deal."""
    return rules.after(rules.deal()[0], found.moves).status == "won"


def hint(rules):
    """The solution that a hint for the deal is taken from."""
    return next(filter(None, rules.suggest(rules.deal()[0])))


def row_by_row(rules):
    """The solver's first solution, which goes row by row."""
    return next(filter(None, rules.solve(rules.deal()[0])))


def nearly_solved_game(width, height, moves, seed):
    """The rules of a game that is at most this many moves from solved."""
    tiles = list(solved_tiles(width * height))
    choices = random.Random(seed)
    gap = last = len(tiles) - 1
    for _ in range(moves):
        y, x = divmod(gap, width)
        beside = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
        cells = [y * width + x for x, y in beside if 0 <= x < width and 0 <= y < height]
        source = choices.choice([cell for cell in cells if cell != last])
        last = gap
        gap = source
        tiles[last], tiles[gap] = tiles[gap], 0
    return SlideRules(tuple(tiles), width, None, None)


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)])
def test_small_boards_match_brute_force(size):
    boards = list(distances(*size).items())
    for tiles, distance in boards[:: -max(1, len(boards) // 20)]:
        rules = SlideRules(tiles, size[0], None, None)
        for found in solution(rules), hint(rules):
            assert (len(found.moves), found.optimal) == (distance, True)
            assert wins(rules, found)


@pytest.mark.parametrize("size", ["3x4", "4x3", "4x4"])
def test_one_move_of_a_shortest_solution_leaves_one_fewer(size):
    rules = open_game(f"slide1-{size}-A")
    found = solution(rules)
    rest = solution(rules, rules.after(rules.deal()[0], found.moves[:1]))
    assert found.optimal and wins(rules, found)
    assert len(rest.moves) == len(found.moves) - 1


@needs_shared
def test_korfs_boards_get_their_published_lengths():
    for board, length in published_boards("4x4-korf")[::10]:
        rules = open_game(board)
        found = solution(rules)
        assert (len(found.moves), found.optimal) == (length, True)
        assert wins(rules, found)


@needs_shared
def test_par_of_5x5_is_near_the_shortest():
    boards = dict(published_boards("5x5")[:3])
    total = sum(len(solution(open_game(board)).moves) for board in boards)
    assert total <= 1.1 * sum(boards.values())


def test_every_size_is_solved_with_no_time_at_all():
    for width, height in product(SIDES, SIDES):
        rules = open_game(f"slide1-{width}x{height}-A")
        assert wins(rules, solution(rules, seconds=0))


@pytest.mark.parametrize("size", ["2x10", "10x2", "3x7", "9x4", "5x5", "6x8", "10x10"])
def test_hints_win_in_fewer_moves_than_row_by_row(size):
    rules = open_game(f"slide1-{size}-A")
    found = hint(rules)
    assert wins(rules, found) and not found.optimal
    assert len(found.moves) < 0.8 * len(row_by_row(rules).moves)


def test_a_timed_search_improves_and_ends_by_itself():
    rules = open_game("slide1-6x5-A")
    found = list(filter(None, rules.solve(rules.deal()[0], 0.3)))
    lengths = [len(each.moves) for each in found]
    assert len(lengths) > 1 and lengths == sorted(set(lengths), reverse=True)
    assert all(wins(rules, each) for each in found)


def test_an_unfinished_proof_claims_nothing():
    rules = open_game(HARDEST)
    for found in hint(rules), best_solution(islice(rules.solve(rules.deal()[0]), 1000)):
        assert wins(rules, found) and not found.optimal


@pytest.mark.parametrize("seed", range(3))
def test_a_nearly_solved_big_board_gets_a_short_solution(seed):
    rules = nearly_solved_game(10, 10, 20, seed)
    assert len(solution(rules).moves) <= 20 and len(hint(rules).moves) <= 20


@pytest.mark.parametrize(("size", "par"), [("5x5", 106), ("4x8", 202)])
def test_par_is_the_same_on_every_machine(size, par, monkeypatch):
    """A change to the search may change these figures. A change of machine may not."""
    rules = open_game(f"slide1-{size}-A")
    monkeypatch.delattr(time, "perf_counter")
    *_, found = filter(None, rules.solve(rules.deal()[0]))
    assert len(found.moves) == par and wins(rules, found)


def test_numpy_is_not_imported_before_a_search_and_a_search_needs_no_prepare():
    script = """if True:
        import sys
        from game.slide.rules import SlideRules
        rules = SlideRules.from_board("8 6 7/2 5 4/3 0 1")
        assert "numpy" not in sys.modules
        assert len(list(rules.solve(rules.deal()[0]))[-1].moves) == 31
    """
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


@pytest.mark.parametrize("size", [(2, 2), (3, 3), (4, 4), (2, 9), (6, 6), (10, 10)])
def test_solving_row_by_row_earns_three_stars(size):
    for rules in nearly_solved_game(*size, 10, 0), open_game(f"slide1-{size[0]}x{size[1]}-A"):
        par = len(hint(rules).moves)
        by_rows = len(row_by_row(rules).moves)
        lengths = par, by_rows * 5 // 4, 4 * par + 6 * size[0] * size[1], 99_999
        ends = [State(rules.start, "won", length) for length in lengths]
        assert [rules.stars(end, par) for end in ends] == [3, 3, 2, 1]
