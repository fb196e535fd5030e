"""Slide's hints, par and Show me, which all come from its solver or its method."""

import weakref

import pytest

from game.slide.solver.patterns import load_tables
from tests.support import solution


@pytest.mark.parametrize("game", ["slide1-3x3-A", "slide1-6x5-A", "slide1-3x3-swap-A"])
def test_following_hints_ends_in_a_win(player, game):
    session = player.start(game)
    while session.playing:
        player.tap("h")
        player.until(lambda: player.view.hint)
        player.move(player.view.hint[0])
    assert (session.state.status, session.record.assisted) == ("won", True)


def test_par_appears_and_show_me_can_be_interrupted(player):
    session = player.start("slide1-3x3-A")
    player.until(lambda: player.reads(f"Par {len(solution(session.rules).moves)}"))
    player.through_pause("Show me")
    player.until(lambda: session.state.length == 3, step=0.02)
    player.tap("U")
    length = session.state.length
    player.wait(1)
    assert session.state.length == length
    player.tap("g")
    player.until(lambda: player.screen == "Result")


def test_pip_thinks_until_a_hint_is_found(player, monkeypatch):
    monkeypatch.setattr("scenes.board.coach.SLICE_SECONDS", 0)  # however fast the machine
    player.start("slide1-10x10-A")
    player.hold("h")
    assert player.reads("Thinking…")
    player.until(lambda: player.view.hint)
    assert not player.reads("Thinking…")


def test_a_resting_board_lets_go_of_the_solvers_tables_and_can_still_hint(player):
    player.data.change(shortest_hints=True)
    game = player.start("slide1-3x3-A")
    player.until(lambda: game.record.par)
    player.painted()
    table = weakref.ref(load_tables()[0])
    player.point((1, 1))
    player.wait(1, 0.5)
    assert table() is not None
    player.until(lambda: table() is None)
    player.tap("h")
    player.until(lambda: player.view.hint)
    assert len(player.view.hint) == game.record.par
