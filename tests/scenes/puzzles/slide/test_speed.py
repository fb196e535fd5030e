"""Playing Speed."""

import pygame
import pytest

from game.player import records
from game.slide.averages import DNF, solve_times
from scenes.puzzles.slide.settings import HOVER_MOVES
from tests.support import solution, stop_clock


def test_speed_deals_at_once_and_counts_an_abandoned_solve_as_a_dnf(player):
    session = player.start("slide1-2x2-speed-A")
    player.tap(*solution(session.rules).moves)
    assert (player.screen, session.playing, player.view.busy) == ("Play", False, False)
    player.tap("space", "space")  # a scramble that was never begun counts for nothing
    rules, state = player.session.rules, player.session.state
    player.tap(next(m for m in rules.legal(state) if rules.play(state, m)[0].status == "playing"))
    player.tap("space")
    assert solve_times(player.seat.hud.inset.past.results) == [session.elapsed_ms, DNF]


def test_the_clock_shows_tenths_during_a_solve_and_milliseconds_after_it(player):
    session = player.start("slide1-2x2-speed-A")
    assert player.seat.hud.dial.value == "0.0"
    player.tap(*solution(session.rules).moves)
    assert player.seat.hud.dial.value == f"{session.elapsed_ms / 1000:.3f}"


def test_speed_keeps_its_scenery_from_one_scramble_to_the_next(player):
    worlds = set()
    for seed in "ABCDE":
        player.start(f"slide1-4x4-speed-{seed}")
        worlds.add(player.scene.world)
    assert len(worlds) == 1


def test_speed_moves_on_hover_once_the_pointer_has_found_the_gap(player):
    session = player.start("slide1-4x4-speed-A")  # the gap is at (1, 0)
    player.data.set(HOVER_MOVES, True)
    for cell in (3, 0), (2, 0), (1, 0), (1, 1), (3, 1):
        player.point(player.view.centre_of(cell))
    assert session.record.moves == ["U", "L", "L"]


def test_a_long_tip_leaves_the_figures_above_it_in_sight(player):
    player.start("slide1-4x4-speed-A")
    places = dict(player.words())
    first_line = next(at for words, at in places.items() if words.startswith("The clock"))
    assert first_line[1] - places["0"][1] > player.scene.page.px(36)


def push(player, name):
    for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
        player.post(kind, instance_id=3, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))


@pytest.mark.parametrize(
    ("press", "larger", "smaller"),
    [
        (lambda player, key: player.tap(key), "equals", "minus"),
        (lambda player, label: player.press(label), "Larger board", "Smaller board"),
        (push, "RIGHTSHOULDER", "LEFTSHOULDER"),
    ],
    ids=["keys", "mouse", "gamepad"],
)
def test_the_size_changes_on_the_board_and_a_solve_waits(player, press, larger, smaller):
    begun = player.start("slide1-4x4-speed-A")
    player.tap("U")
    press(player, larger)
    assert (player.screen, player.session.rules.kind) == ("Play", "slide1-5x5-speed")
    assert str(player.data.chosen_kind("slide")) == "slide1-5x5-speed"
    press(player, smaller)
    player.until(lambda: player.screen == "Pause")
    assert (player.session.record.id, player.session.record.moves) == (begun.record.id, ["U"])
    assert player.store.results() == []


@pytest.mark.parametrize(("size", "key"), [("2x2", "minus"), ("10x10", "equals"), ("2x5", "minus")])
def test_the_size_stops_at_its_limits(player, size, key):
    game = player.start(f"slide1-{size}-speed-A")
    player.tap(key)
    assert player.session is game


def test_a_hidden_clock_shows_its_time_when_the_solve_ends(player):
    game = stop_clock(player.start("slide1-3x3-speed-A"))
    player.through_pause("Hide the clock")
    player.tap("escape", "escape")
    first, *rest = solution(game.rules).moves
    player.tap(first)
    game.record.elapsed_ms = 2000
    assert (player.screen, game.running) == ("Play", True)
    assert not player.reads("2.0") and not player.reads("0.5")  # the pace would give it away
    player.tap(*rest)
    assert player.shows(f"{game.elapsed_ms / 1000:.3f}")


def solve_in(player, *seconds):
    for seed, time in enumerate(seconds):
        game = stop_clock(player.start(f"slide1-3x3-speed-{seed}"))
        first, *rest = solution(game.rules).moves
        player.move(first)
        game.record.elapsed_ms = time * 1000
        player.move(*rest)


def ask_to_delete(player, time):
    player.press("Delete a solve")
    player.press(time, -1)
    assert player.reads(time) and player.screen == "Confirm"
    player.wait(0.6, 0.1)


@pytest.mark.parametrize("seconds", [(9, 1, 5, 6, 7, 8), (9, 5, 6, 7, 8, 1)], ids=["old", "shown"])
def test_a_deleted_solve_leaves_the_averages_and_the_bests(player, seconds):
    solve_in(player, *seconds)
    assert player.shows("6.000")
    player.tap("e")
    ask_to_delete(player, "1.000")
    player.press("Cancel")
    assert player.reads("6 solves")
    ask_to_delete(player, "1.000")
    player.press("Delete")
    assert player.reads("5 solves") and not player.reads("1.000")
    player.tap("escape")
    player.wait(4, 0.5)
    assert player.shows("7.000")
    player.tap("space")
    assert records.best(player.store.results(), assisted=False).elapsed_ms == 5000


def test_a_solve_is_deleted_by_keys_alone(player):
    solve_in(player, 3, 4)
    player.tap("e", "D", "D", "return", "return")
    assert player.reads("4.000") and player.screen == "Confirm"
    player.wait(0.6, 0.1)
    player.tap("R", "return")
    assert [game.elapsed_ms for game in player.store.results()] == [3000]
