"""The method that the game teaches."""

import random
import statistics

import pytest

from game import catalog
from game.core.grid import toward
from game.slide import method
from game.slide.lessons import DRILLS, LESSONS, LessonRules
from game.slide.steering import grid_after, path_of_tile
from game.slide.tiles import from_grid, gap_of, solved_tiles, to_grid
from tests.support import solution
from tests.support.sentences import SENTENCES, check_sentence
from tests.support.sliding import distances


def stages(grid, begun=None):
    """The method's stages for a board, without the pauses between them."""
    return filter(None, method.stages(grid, begun))


def captions(grid):
    """Each board of the method's solution, with its caption."""
    for stage in stages(grid):
        for move in stage.moves:
            yield grid, stage.describe(grid)
            grid = grid_after(grid, move)


def finished_row_count(grid):
    """How many rows from the top are whole. The last two, which go by columns, never count."""
    tiles = from_grid(grid)
    solved = solved_tiles(len(tiles))
    width = grid.width
    return max(n for n in range(grid.height - 1) if tiles[: n * width] == solved[: n * width])


def check_method_solves(grid):
    """Follow every stage, and check that each meets its goals and disturbs nothing finished."""
    for stage in stages(grid):
        before = grid.cells_by_id()
        for move in stage.moves:
            rows = finished_row_count(grid)
            grid = grid_after(grid, move)
            assert finished_row_count(grid) >= rows
            assert all(grid.cells_by_id()[tile] == before[tile] for tile in stage.kept)
        assert stage.goals.items() <= grid.cells_by_id().items()
        assert all(str(tile) in stage.text for tile in stage.goals) or len(stage.goals) == 3
    assert from_grid(grid) == solved_tiles(grid.width * grid.height)


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2)])
def test_the_method_solves_every_small_board(size):
    for board in distances(*size):
        check_method_solves(to_grid(board, size[0]))


@pytest.mark.parametrize("size", ["3x3", "4x4", "2x7", "7x2", "3x6", "6x4", "10x10"])
def test_the_method_solves_any_size_and_disturbs_no_finished_row(size):
    for seed in range(1 if size == "10x10" else 12):
        check_method_solves(catalog.open_game(f"slide1-{size}-{seed}").start)


def test_on_a_4x4_the_method_takes_at_most_two_and_a_half_times_the_shortest():
    games = [catalog.open_game(f"slide1-4x4-{seed}") for seed in range(25)]
    lengths = [sum(len(stage.moves) for stage in stages(game.start)) for game in games]
    assert statistics.mean(lengths) <= 2.5 * statistics.mean(len(solution(g).moves) for g in games)


@pytest.mark.parametrize("size", [(2, 3), (3, 2), (3, 3)])
def test_asking_again_after_every_move_never_goes_in_circles(size):
    for board in random.Random(1).sample(list(distances(*size)), 40):
        grid = to_grid(board, size[0])
        seen = set()
        while stage := next(stages(grid), None):
            assert from_grid(grid) not in seen
            seen.add(from_grid(grid))
            grid = grid_after(grid, stage.moves[0])


def test_the_trap_is_named_and_stays_the_stage_while_the_player_wanders():
    rules = catalog.open_game("1 2 3 4/5 6 7 8/13 10 11 12/9 15 14 0")
    trap = next(stages(rules.start))
    assert "13 is trapped" in trap.text
    assert path_of_tile(13, rules.start, trap.moves)[-1] == (2, 2)
    assert next(stages(grid_after(rules.start, "RRRDL"), trap)).has_same_aim(trap)


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2)])
def test_every_caption_is_true_on_every_small_board(size):
    for board in distances(*size):
        for grid, caption in captions(to_grid(board, size[0])):
            check_sentence(caption, grid)


def test_every_caption_is_true_however_the_player_wanders():
    chance = random.Random(21)
    said = set()
    sizes = ["4x4", "2x5", "5x2", "3x5", "5x4"] * 4 + ["3x3"] * 60
    dealt = [catalog.open_game(f"slide1-{size}-{n}").start for n, size in enumerate(sizes)]
    for grid in [*dealt, *(LessonRules(lesson, "A").start for lesson in LESSONS + DRILLS)]:
        stage = None
        wandering = chance.choice([0, 0.1, 0.3])
        for _move in range(250):
            if not (stage := next(stages(grid, stage), None)):
                break
            said.add(check_sentence(stage.text, grid))
            legal = [move for move in "UDLR" if grid.contains(toward(gap_of(grid), move, -1))]
            move = chance.choice(legal) if chance.random() < wandering else stage.moves[0]
            grid = grid_after(grid, move)
            if caption := stage.describe(grid):
                check_sentence(caption, grid)
    assert said >= set(SENTENCES) - {method.PARK_AGAIN}  # no board is known to need that one


def test_the_lessons_show_every_kind_of_stage_before_the_whole_board():
    def caption_templates(grid):
        return {
            "".join(c for c in caption if not c.isdigit()) for _board, caption in captions(grid)
        }

    taught = set().union(*(caption_templates(LessonRules(lesson).start) for lesson in LESSONS[:-1]))
    assert all(any(word in kind for kind in taught) for word in ("trapped beside", "trapped above"))
    assert caption_templates(LessonRules(LESSONS[-1]).start) <= taught


def test_solve_names_its_stages_and_its_text_is_a_game_file(cli):
    (found,) = cli.json("solve", "slide1-4x4-A", "--method", "human")
    assert sum(stage["length"] for stage in found["stages"]) == found["length"]
    assert (found["status"], found["optimal"]) == ("won", False)
    text = cli("solve", "slide1-4x4-A", "--method", "human")[1]
    assert found["stages"][0]["words"] in text
    assert cli.json("show", "-", stdin=text.encode())[0]["status"] == "won"


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("slide1-3x3-swap-A", "Swap"),
        ("slide1-level11-A", "slide1-level11"),
        ("slide1-level16-A", "slide1-level16"),
        ("maze2-5x5-A", "maze2"),
    ],
)
def test_the_method_refuses_a_game_with_rules_of_its_own_by_name(cli, code, name):
    assert name in cli.complaint("solve", code, "--method", "human")
