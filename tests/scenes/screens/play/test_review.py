"""The review screen, Try from here, and Speed's session."""

import pygame
import pytest

from game.core.grid import OPPOSITE
from game.player.progress import Progress
from game.system.folders import documents_folder
from scenes.ui import hero
from tests.support import solution, stop_clock


def review(player):
    player.until(lambda: player.screen == "Review" and player.scene.review)
    return player.scene.review


def finish(player):
    player.move(*solution(player.session.rules, player.session.state).moves)
    player.until(lambda: player.screen == "Result" and player.session.stars is not None)
    player.wait(0.6, 0.1)


def blunder(player):
    """Inside one gesture, as a row of tiles or a run down a corridor is."""
    rules, best = player.session.rules, solution(player.session.rules).moves
    onward = rules.play(player.session.state, best[0])[0]
    player.move(best[0], next(m for m in rules.legal(onward) if m != best[1]))


@pytest.mark.parametrize("code", ["slide1-level5-A", "maze2-level3-A", "match1-6x6-B"])
def test_try_from_here_replaces_nothing_and_earns_nothing(player, code):
    played = player.start(code)
    blunder(player)
    finish(player)
    stars = Progress.of(player.store).total
    waiting = player.start(code[:-1] + "Z")
    player.move(player.legal[0])
    player.nav.go_home()
    player.press("Records")
    player.press(played.rules.mode.title())
    player.press("Watch")
    player.press("Review")
    moment = review(player).moments[0]
    assert player.reads(f"After {moment.move - 1} " if moment.move > 1 else "At the start")
    hints = [board.view.hint[0] for board in player.scene.boards]
    assert hints == [played.record.moves[moment.move - 1], moment.better]
    before = played.rules.after(played.states[0], played.record.moves[: moment.move - 1])
    assert [board.view.state for board in player.scene.boards] == [before, before]
    player.painted()
    player.press("Try from here")
    assert (player.screen, player.session.state) == ("Play", before)
    assert (player.view.hint[0], player.reads("Practice")) == (moment.better, True)
    assert player.store.latest(played.rules.mode).id == waiting.record.id
    finish(player)
    assert (player.session.stars, player.reads("This was practice")) == (0, True)
    assert Progress.of(player.store).total == stars
    assert player.store.in_progress(played.rules.kind).id == waiting.record.id
    player.press("Back to the review")
    assert player.screen == "Review"


def test_a_result_has_a_review_that_praises_a_good_game(player):
    player.start("maze2-5x4-A")
    finish(player)
    player.press("Review")
    review(player)
    assert player.reads("Perfect")
    player.tap("escape")
    assert player.screen == "Result"


def test_the_arrows_turn_through_the_moments_and_the_summary_adds_them_up(player):
    player.data.change(shortest_hints=True)
    game = player.start("slide1-3x3-A")
    for _detour in range(2):
        first, second, *_rest = solution(game.rules, game.state).moves
        player.move(first, OPPOSITE[first], first, second)
    finish(player)
    player.press("Review")
    moments = review(player).moments
    assert player.shows("1/2")
    player.press("Next moment")
    assert player.shows("2/2") and player.shows(f"After {moments[1].move - 1} moves")
    player.press("Next moment")
    assert player.shows("1/2")
    player.press("Summary")
    assert player.shows("Distance to the goal") and player.shows("4 moves")
    player.press("Done")
    assert player.screen == "Review"


def test_a_mazes_review_counts_only_in_steps(player):
    player.start("maze2-level3-A")
    blunder(player)
    finish(player)
    player.press("Review")
    review(player)
    assert player.reads("steps") and not player.reads("move") and not player.reads("Move")


def solve_in_speed(player, count):
    for seed in range(count):
        game = stop_clock(player.start(f"slide1-3x3-speed-{seed}"))
        for move in solution(game.rules).moves:
            game.record.elapsed_ms += 100 + seed
            player.move(move)
    return player.store.results()


def test_a_click_on_a_time_opens_its_review_with_each_rows_time(player):
    (game,) = solve_in_speed(player, 1)
    player.tap("e")
    player.press(f"{game.elapsed_ms / 1000:.3f}", -1)
    assert sum(ms for _name, ms in review(player).splits) == pytest.approx(game.elapsed_ms, abs=40)
    assert player.reads("Row 1")


def test_an_average_copies_with_its_scrambles_and_a_session_begins_afresh(player):
    games = solve_in_speed(player, 6)
    player.press("Ao5")
    average = f"{sum(sorted(game.elapsed_ms for game in games[1:])[1:-1]) / 3000:.3f}"
    player.press(average)
    heading, *lines = pygame.scrap.get_text().splitlines()
    assert (heading, len(lines)) == (f"Ao5: {average}", 5)
    assert sum("(" in line for line in lines) == 2
    assert lines[-1].endswith(player.session.rules.typed_board)
    player.press("Begin afresh")
    assert player.reads("0 solves")
    player.tap("escape")
    assert (player.seat.hud.inset.past.results, len(player.store.results())) == ([], 6)


@pytest.mark.parametrize(
    ("pasted", "code"),
    [
        ("R2 D", "speed:1 2 3/0 5 6/4 7 8"),
        ("3. 11.200 · 4 1 3/7 0 6/5 2 8", "speed:4 1 3/7 0 6/5 2 8"),
        ("slide1-3x3-B", "slide1-3x3-B"),
    ],
)
def test_a_pasted_board_or_scramble_stays_in_speed(player, pasted, code):
    player.start("slide1-3x3-speed-A")
    pygame.scrap.put_text(pasted)
    player.tap("v", mod=pygame.KMOD_LCTRL)
    assert player.session.rules.code == code


def test_speed_watches_for_its_first_move_as_closely_as_for_the_rest(player):
    game = player.start("slide1-3x3-speed-A")
    assert (game.running, player.scene.times_input) == (False, True)
    player.wait(9, 0.5)
    player.painted()
    player.wait(1, 0.5)
    assert not player.app.frame(0.1)


def test_records_saves_a_table(player):
    solve_in_speed(player, 2)
    player.nav.go_home()
    player.press("Records")
    player.press("Save as a table")
    player.until(lambda: player.screen == "Saved")
    assert (documents_folder() / "Gridfall records.csv").read_text().count("slide1-3x3-speed") == 2


@pytest.mark.parametrize(("code", "beside"), [("slide1-level5-A", 1), ("maze2-level3-A", 0)])
def test_pip_does_not_stand_beside_boards_that_he_is_on(player, monkeypatch, code, beside):
    player.start(code)
    blunder(player)
    finish(player)
    player.press("Review")
    assert review(player).moments
    poses, portrait = [], hero.portrait
    monkeypatch.setattr(hero, "portrait", lambda *args: poses.append(args[0]) or portrait(*args))
    player.words()
    assert len(poses) == beside
