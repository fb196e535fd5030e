"""Hints that say why, Show me, and the lessons."""

import random

import pytest

from game.slide.lessons import DRILLS, LESSONS
from scenes.board.tips import READING_SECONDS
from tests.support.menus import open_more_ways
from tests.support.player import ARROWS
from tests.support.sentences import check_note, check_sentence
from tests.support.slide_bots import method_moves

TRAP = "1 2 3 4/5 6 7 8/13 10 11 12/9 15 14 0"


def ask_for_hint(player):
    player.tap("h")
    player.until(lambda: player.view.hint)


def test_a_hint_says_why_and_stays_until_its_stage_is_done(player):
    game = player.start(TRAP)
    ask_for_hint(player)
    assert player.reads("13 is trapped above 9")
    player.tap("R")  # not the hinted move
    player.until(lambda: player.view.stage.moves)
    assert player.reads("13 is trapped above 9")
    player.tap(*player.view.stage.moves)
    player.settle()
    assert (game.state.grid.cells_by_id()[13], player.view.stage) == ((2, 2), None)


def test_shortest_hints_are_a_setting(player):
    player.press("Settings")
    player.press("Game")
    player.press("Shortest hints")
    player.start(TRAP)
    ask_for_hint(player)
    assert player.view.stage is None
    assert player.session.rules.after(player.session.state, player.view.hint).status == "won"


def test_show_me_has_captions_pause_and_step(player):
    game = player.start(TRAP)
    player.tap("g")
    player.until(lambda: game.state.length == 2, 0.05)
    assert player.reads("to row 3, column 3")
    player.press("Pause")
    player.wait(3, 0.1)
    assert (player.screen, game.state.length) == ("Play", 2)
    player.press("Step")
    player.wait(3, 0.1)
    assert game.state.length == 3
    player.press("Stop")
    player.tap("f")
    player.wait(1, 0.1)
    assert (game.state.length, player.reads("Undo")) == (3, True)


def choose(player, lesson):
    """Play a lesson or a drill, from the screen of lessons."""
    if lesson.is_drill:
        player.press("Drills")
    player.press(str(player.scene.lessons.index(lesson) + 1))
    assert player.reads(lesson.title)
    player.press("Play")


def test_the_lessons_open_on_the_next_one_to_take(player):
    player.data.change(taught=["slide-lesson1", "slide-lesson2"])
    open_more_ways(player, "Slide", "Learn")
    assert player.reads("The trap")


def test_lessons_are_offered_to_someone_who_is_stuck(player):
    player.start(TRAP)
    player.tap(*"RL" * 25)
    player.settle()
    assert not player.reads("Lessons")
    player.wait(READING_SECONDS + 0.1, 0.1)
    player.tap(*"RL" * 8)
    player.settle()
    player.wait(1)  # the tip before it is given time to be read
    player.press("Lessons")
    assert player.reads("Learn to solve")


def test_every_lesson_is_played_in_turn_and_the_game_in_progress_waits(player):
    game = player.start("slide1-4x4-A", "U")
    player.through_pause("Lessons")
    player.tap("return")
    for lesson in LESSONS:
        assert player.reads(lesson.title)
        while player.session.playing:
            player.until(lambda: player.view.stage)
            assert player.reads(player.view.stage.text)
            assert bool(player.view.hint) == (lesson == LESSONS[0] and not player.view.stage.kept)
            player.tap(*player.view.stage.moves)
        player.press("Next")
    assert player.reads("Your game in progress (4×4) will end")
    player.wait(0.6, 0.1)
    player.tap("escape", "escape")
    assert [player.scene.is_done(each) for each in LESSONS + DRILLS] == [True] * 6 + [False] * 3
    player.tap("escape")
    assert (player.session, game.record.assisted) == (game, False)
    assert player.store.results() == []
    assert [saved.id for saved in player.store.unfinished()] == [game.record.id]


def test_the_last_lesson_leads_to_a_real_4x4(player):
    open_more_ways(player, "Slide", "Learn")
    choose(player, LESSONS[-1])
    player.move(*method_moves(player.session.state.grid))
    player.settle()
    player.press("Next")
    player.tap(player.legal[0])
    assert (player.session.rules.kind, player.seat.setup) == ("slide1-4x4", None)
    assert player.store.in_progress("slide1-4x4").id == player.session.record.id


def test_pip_praises_a_lesson_only_once_its_last_tile_has_landed(player):
    player.start(TRAP)
    player.through_pause("Lessons")
    choose(player, LESSONS[1])
    while player.session.playing:
        player.settle()
        player.until(lambda: player.view.stage and player.view.stage.moves)
        player.move(player.view.stage.moves[0])
    assert not player.reads("Well done")
    player.settle()
    assert player.reads("Well done")


def test_a_drill_deals_only_the_hard_part_again_and_again(player):
    open_more_ways(player, "Slide", "Learn")
    choose(player, DRILLS[2])
    boards = set()
    for _ in range(3):
        assert player.session.rules.code.startswith("1 2 3 4/5 6 7 8/")
        boards.add(player.session.rules.code)
        player.settle()
        assert player.view.stage is None
        while player.session.playing:
            ask_for_hint(player)
            player.tap(*player.view.hint)
        player.tap("space")
    assert len(boards) > 1


def check_coach(player):
    """Assert that whatever the coach is saying is true of the board."""
    advice = player.seat.coach.advice
    if advice not in ("", "Thinking…"):
        check_sentence(advice, player.view.grid)


def play_and_check(player, wandering, most_moves):
    """Follow the hints, but make that share of moves at random, with an undo now and then."""
    chance = random.Random(21)
    for _move in range(most_moves):
        if not player.session.playing:
            return
        ask_for_hint(player)
        check_coach(player)
        if chance.random() < wandering:
            key = chance.choice([*player.legal, "u"])
        else:
            key = player.view.hint[0]
        player.hold(ARROWS.get(key, key))
        check_coach(player)
        player.release(ARROWS.get(key, key))


@pytest.mark.parametrize("wandering", [0, 0.3])
@pytest.mark.parametrize("lesson", LESSONS + DRILLS, ids=lambda lesson: lesson.title)
def test_all_that_a_lesson_says_is_true_after_every_move(player, monkeypatch, lesson, wandering):
    monkeypatch.setattr("scenes.puzzles.slide.learning.new_seed", lambda: "A")
    open_more_ways(player, "Slide", "Learn")
    choose(player, lesson)
    check_note(player.seat.hud.inset.message, player.view.grid)
    play_and_check(player, wandering, 70)


@pytest.mark.parametrize("size", ["2x4", "3x3", "5x3"])
def test_a_hint_is_true_after_every_move(player, size):
    player.start(f"slide1-{size}-A")
    play_and_check(player, 0.2, 70)


@pytest.mark.parametrize("size", ["4x2", "3x4"])
def test_show_me_is_true_after_every_move(player, size):
    game = player.start(f"slide1-{size}-A")
    player.tap("g")

    def has_ended():
        check_coach(player)
        return not game.playing

    player.until(has_ended, 0.5)
