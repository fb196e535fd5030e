"""Stars, stamps and streaks go to what the player did, and to nothing else."""

from contextlib import closing
from datetime import date, datetime, timedelta

import pygame
import pytest

from game import catalog
from game.core.fairness import Aid, earns_daily
from game.core.kind import Kind
from game.files.gamefile import replay_line
from game.player import daily
from game.player.progress import Progress
from game.player.records import can_be_best
from game.store import Store, store_path
from scenes.shell.requests import OpenSaved, RaceAgainst
from tests.support import daily_game, session, solution
from tests.support.journey import know_the_story
from tests.support.player import Player
from tests.support.results import levels_won, put, result

MONDAY = date(2026, 12, 21)
TWISTED_MONDAY = date(2027, 3, 1)


def paste(player, text):
    pygame.scrap.put_text(text)
    player.tap("v", mod=pygame.KMOD_CTRL)


def open_file(player, path, text):
    path.write_text(text)
    before = player.scene
    player.drop(path)
    player.until(lambda: player.scene is not before and player.screen != "Loading")


def finish(player):
    game = player.session
    for move in solution(game.rules, game.state).moves:
        player.move(move)
    player.until(lambda: player.screen == "Result" and game.stars is not None)
    player.wait(0.6, 0.1)
    return game


@pytest.fixture
def set_clock(monkeypatch):
    """Sets the time that a game sees, in hours from the start of MONDAY."""

    def set_clock(hours):
        class Clock(datetime):
            @classmethod
            def now(cls):
                return datetime(MONDAY.year, MONDAY.month, MONDAY.day) + timedelta(hours=hours)

        monkeypatch.setattr("scenes.board.autosave.datetime", Clock)

    return set_clock


@pytest.mark.parametrize("how", ["paste", "file", "race", "command"])
def test_a_dailys_code_is_that_daily_however_it_is_opened(player, cli, tmp_path, how):
    code = daily.code_on("slide", TWISTED_MONDAY)
    if how == "paste":
        paste(player, f"Paste into Gridfall · {code}")
    elif how == "file":
        open_file(player, tmp_path / "code.txt", code)
    elif how == "race":
        rival = session(code, " ".join(solution(session(code).rules).moves))
        open_file(player, tmp_path / "replay.txt", replay_line(rival.record))
        player.press("Race")
    else:
        from game.cli import run

        player.app.launcher.open(run(["play", code]))
    stars = finish(player).stars
    assert daily.stamps(player.store) == {("2027-03-01", "slide"): stars}
    progress = Progress.of(player.store)
    assert (progress.total, progress.is_open(Kind("slide", 1, level=6))) == (0, False)
    assert [(game["daily"], game["stars"]) for game in cli.json("scores")] == [("2027-03-01", 3)]


def test_a_pasted_daily_goes_on_with_the_one_that_was_begun(player):
    player.open(begun := daily_game("maze", MONDAY))
    player.move(player.legal[0])
    player.nav.go_home()
    paste(player, begun.rules.code)
    record = player.session.record
    assert (record.id, record.assisted, player.store.results()) == (begun.record.id, False, [])


@pytest.mark.parametrize(
    ("opened", "first_move", "last_move", "is_on_time"),
    [
        (23.9, 23.97, 24.02, True),
        (9, 9, 26.99, True),
        (9, 9, 27.01, False),
        (9, 24.01, 24.5, False),
        (9, 46, 46.5, False),
        (-2, -1, 1, False),
    ],
)
@pytest.mark.parametrize("leaves", [False, True])
def test_a_daily_is_on_time_if_begun_on_its_day_and_ended_by_three(
    player, set_clock, opened, first_move, last_move, is_on_time, leaves
):
    set_clock(opened)
    player.open(daily_game("maze", MONDAY))
    set_clock(first_move)
    first, *rest = solution(player.session.rules).moves
    player.move(first)
    set_clock(last_move)
    if leaves:
        player.nav.go_home()
        player.nav.ask(OpenSaved(player.store.latest("maze")))
        player.app.frame(0)
    player.move(*rest)
    assert list(daily.stamps(player.store)) == [("2026-12-21", "maze")]
    assert bool(player.store.dailies_done()) == is_on_time


def stop_show_me_one_move_short(player):
    player.tap("g")
    player.until(lambda: player.session.state.length)
    while len(solution(player.session.rules, player.session.state).moves) > 1:
        player.tap("f")
        player.settle()
    player.tap("escape")


def test_show_me_earns_nothing_even_if_stopped_short_but_opens_the_next_level(player):
    know_the_story(player)
    player.start("slide1-level1-A")
    stop_show_me_one_move_short(player)
    assert finish(player).stars == 0
    assert player.reads("That is how. Your turn!") and not player.reads("Level complete!")
    progress = Progress.of(player.store)
    assert (progress.total, progress.next_on("slide").level) == (0, 2)
    assert progress.is_open(progress.next_on("slide"))
    player.press("Next level")
    assert player.session.rules.kind == "slide1-level2"


def test_after_show_me_enter_gives_the_player_their_turn_on_the_same_board(player):
    shown = player.start("slide1-level1-A")
    player.tap("g")
    player.until(lambda: player.screen == "Result")
    player.wait(0.6, 0.1)
    player.tap("return")
    assert (player.session is shown, player.session.rules.code) == (False, shown.rules.code)
    assert finish(player).stars == 3


@pytest.mark.parametrize(
    "code", ["maze2-level30-A", "match1-level1-A", "maze1-20x16-gems-D20261221"]
)
def test_a_file_of_all_but_the_last_move_earns_no_star_stamp_or_ending(player, tmp_path, code):
    *earlier, last = solution(session(code).rules).moves
    open_file(player, tmp_path / "nearly.txt", f"{code} | {' '.join(earlier)}")
    player.move(last)
    player.until(lambda: player.screen == "Result")
    assert (player.session.stars, daily.stamps(player.store)) == (0, {})
    assert player.reads("That is how. Your turn!") and not player.reads("The end")
    assert not Progress.of(player.store).has_ended


def test_a_race_is_not_won_with_borrowed_moves(player):
    rival = session("slide1-level1-A", " ".join(solution(session("slide1-level1-A").rules).moves))
    rival.record.elapsed_ms = 10**7
    player.nav.ask(RaceAgainst(rival))
    player.settle()
    stop_show_me_one_move_short(player)
    finish(player)
    assert player.reads("That is how") and not player.reads("You won")


def test_stars_and_stamps_that_are_already_stored_stand():
    game = result("slide1-4x4", 3, aids=Aid.SHOW_ME, assisted=1, daily="2026-12-21")
    assert earns_daily(game) and can_be_best(game)


def test_a_win_that_was_killed_before_its_par_gets_its_stars_at_the_next_launch():
    with closing(Store(store_path())) as store:
        for code in "slide1-level1-A", "slide1-3x3-speed-A", "maze2-5x5-A":
            store.save(session(code, " ".join(solution(session(code).rules).moves)))
        put(store, [game._replace(stars=None, turns=5) for game in levels_won(maze=1)])  # damaged
        before = store.results()
    assert {game.stars for game in before} == {None}
    with closing(Player()) as player:
        player.until(lambda: sum(game.stars or 0 for game in player.store.results()) == 6)
        after = player.store.results()
    assert [(game.id, game.finished) for game in after] == [(g.id, g.finished) for g in before]
    assert [game.par for game in after if game.stars] == [g.length for g in after if g.stars]


def test_a_lost_level_has_its_no_stars_without_waiting_for_par():
    game = session("slide1-level20-A")
    while game.playing:
        game.play(["DU"[game.state.length % 2]])
    assert (game.state.status, game.record.par, game.stars) == ("over", None, 0)


def test_try_again_is_the_same_board_after_a_loss_as_in_pause(player):
    lost = player.start("slide1-level20-A")
    while lost.playing:
        player.move("DU"[lost.state.length % 2])
    player.until(lambda: player.screen == "Result")
    player.wait(0.6, 0.1)
    player.press("Try again")
    assert (player.session.rules.code, player.session.playing) == (lost.rules.code, True)


def test_a_maze_level_offers_no_different_board(player):
    game = player.start("maze2-level3-A")
    player.tap("n")
    player.tap("escape")
    assert player.session is game
    player.press("More")
    assert player.shows("Help") and not player.shows("New game")


def test_a_level_with_few_boards_still_deals_a_different_one(player):
    player.start("slide1-level11-A")
    for _ in range(10):
        before = player.session.state.grid
        player.tap("n")
        assert player.session.state.grid != before


@pytest.mark.parametrize("how", ["race", "pasted board"])
def test_new_game_after_another_speed_game_goes_back_to_the_waiting_solve(player, how):
    waiting = player.start("slide1-3x3-speed-A")
    player.move(player.legal[0])
    player.nav.go_home()
    if how == "race":
        rules = catalog.open_game("slide1-3x3-speed-B")
        player.nav.ask(RaceAgainst(session(rules.code, " ".join(solution(rules).moves))))
        player.settle()
    else:
        player.start("speed:1 2 3/4 5 6/7 0 8")
    player.move(*solution(player.session.rules).moves)
    if how == "race":
        player.until(lambda: player.screen == "Result")
        player.wait(1, 0.5)
    player.tap("n")
    assert player.session.record.id == waiting.record.id
    assert [game.status for game in player.store.results()] == ["won"]


def test_esc_just_after_a_win_leads_to_the_result_and_not_to_pause(player):
    player.start("1 2 3/4 5 6/7 0 8")
    player.tap("L", "escape")
    player.until(lambda: player.screen != "Play")
    assert player.screen == "Result"
