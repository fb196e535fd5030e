"""The method that the game teaches, and its lessons."""

import random
import statistics

import pytest

from game import catalog
from game.core.grid import toward
from game.slide import method
from game.slide.lessons import DRILLS, LESSONS, LessonRules
from game.slide.steering import after, way_of
from game.slide.tiles import from_grid, gap_of, goal, to_grid
from tests.support import solution
from tests.support.sentences import SENTENCES, check_sentence
from tests.support.sliding import distances


def stages(grid, begun=None):
    return filter(None, method.stages(grid, begun))


def captions(grid):
    """Each board of the method's solution, with what is said of it."""
    for stage in stages(grid):
        for move in stage.moves:
            yield grid, stage.describe(grid)
            grid = after(grid, move)


def whole_rows(grid):
    """From the top, but for the last two, which go by columns."""
    tiles, width = from_grid(grid), grid.width
    return max(
        n for n in range(grid.height - 1) if tiles[: n * width] == goal(len(tiles))[: n * width]
    )


def follow(grid):
    for stage in stages(grid):
        before = grid.cells_by_id()
        for move in stage.moves:
            rows, grid = whole_rows(grid), after(grid, move)
            assert whole_rows(grid) >= rows
            assert all(grid.cells_by_id()[tile] == before[tile] for tile in stage.kept)
        assert stage.goals.items() <= grid.cells_by_id().items()
        assert all(str(tile) in stage.words for tile in stage.goals) or len(stage.goals) == 3
    assert from_grid(grid) == goal(grid.width * grid.height)


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2)])
def test_it_solves_every_small_board(size):
    for board in distances(*size):
        follow(to_grid(board, size[0]))


@pytest.mark.parametrize("size", ["3x3", "4x4", "2x7", "7x2", "3x6", "6x4", "10x10"])
def test_it_solves_any_size_and_disturbs_no_finished_row(size):
    for seed in range(1 if size == "10x10" else 12):
        follow(catalog.open_game(f"slide1-{size}-{seed}").start)


def test_on_a_4x4_it_takes_at_most_two_and_a_half_times_the_shortest():
    games = [catalog.open_game(f"slide1-4x4-{seed}") for seed in range(25)]
    lengths = [sum(len(stage.moves) for stage in stages(game.start)) for game in games]
    assert statistics.mean(lengths) <= 2.5 * statistics.mean(len(solution(g).moves) for g in games)


@pytest.mark.parametrize("size", [(2, 3), (3, 2), (3, 3)])
def test_asking_again_after_every_move_never_goes_in_circles(size):
    for board in random.Random(1).sample(list(distances(*size)), 40):
        grid, seen = to_grid(board, size[0]), set()
        while stage := next(stages(grid), None):
            assert from_grid(grid) not in seen
            seen.add(from_grid(grid))
            grid = after(grid, stage.moves[0])


def test_the_trap_is_named_and_stays_the_stage_while_the_player_wanders():
    rules = catalog.open_game("1 2 3 4/5 6 7 8/13 10 11 12/9 15 14 0")
    trap = next(stages(rules.start))
    assert "13 is trapped" in trap.words
    assert way_of(13, rules.start, trap.moves)[-1] == (2, 2)
    assert next(stages(after(rules.start, "RRRDL"), trap)).has_same_aim(trap)


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2)])
def test_every_caption_is_true_on_every_small_board(size):
    for board in distances(*size):
        for grid, words in captions(to_grid(board, size[0])):
            check_sentence(words, grid)


def test_every_caption_is_true_however_the_player_wanders():
    chance, said = random.Random(21), set()
    sizes = ["4x4", "2x5", "5x2", "3x5", "5x4"] * 4 + ["3x3"] * 60
    dealt = [catalog.open_game(f"slide1-{size}-{n}").start for n, size in enumerate(sizes)]
    for grid in [*dealt, *(LessonRules(lesson, "A").start for lesson in LESSONS + DRILLS)]:
        stage = None
        wandering = chance.choice([0, 0.1, 0.3])
        for _move in range(250):
            if not (stage := next(stages(grid, stage), None)):
                break
            said.add(check_sentence(stage.words, grid))
            legal = [way for way in "UDLR" if grid.contains(toward(gap_of(grid), way, -1))]
            move = chance.choice(legal) if chance.random() < wandering else stage.moves[0]
            grid = after(grid, move)
            if words := stage.describe(grid):
                check_sentence(words, grid)
    assert said >= set(SENTENCES) - {method.PARK_AGAIN}  # no board is known to need that one


@pytest.mark.parametrize("lesson", LESSONS + DRILLS, ids=lambda lesson: lesson.title)
def test_a_lesson_is_won_by_the_method_and_asks_only_for_its_own_tiles(lesson):
    for seed in "ABC":
        rules = LessonRules(lesson, seed)
        state = rules.deal()[0]
        assert state.status == "playing"
        while state.status == "playing":
            stage = next(filter(None, rules.teach(state)))
            assert set(stage.goals) <= set(lesson.goal)
            state = rules.after(state, stage.moves[:1])


def test_the_lessons_show_every_kind_of_stage_before_the_whole_board():
    def kinds(grid):
        return {"".join(c for c in words if not c.isdigit()) for _board, words in captions(grid)}

    taught = set().union(*(kinds(LessonRules(lesson).start) for lesson in LESSONS[:-1]))
    assert all(any(word in kind for kind in taught) for word in ("trapped beside", "trapped above"))
    assert kinds(LessonRules(LESSONS[-1]).start) <= taught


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
def test_what_has_rules_of_its_own_is_refused_by_name(cli, code, name):
    assert name in cli.complaint("solve", code, "--method", "human")
