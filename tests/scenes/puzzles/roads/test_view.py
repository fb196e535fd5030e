import random
from dataclasses import replace

import pytest

from game.core.notation import cell_name
from scenes.puzzles.roads.view import PIP
from tests.support import solution
from tests.support.menus import open_more_ways
from tests.support.winning import win

BOARD = "╶@ ─ ┐ / · │ _ / ╶E ─ ┘"


def lit_cells(player):
    lit = player.view.light.tiles
    return {
        cell: lit[piece.id] for cell, piece in player.view.grid.pieces.items() if piece.id in lit
    }


def assert_shows_its_state(player):
    view, state = player.view, player.session.state
    sprites = view.animator.sprites.values()
    assert {s.position: s.piece for s in sprites if s.piece != PIP} == state.grid.pieces
    assert view.animator.sprites[PIP.id].position == state.player
    if view.playing:
        stops = {cell_name(cell) for cell, lit in lit_cells(player).items() if lit.can_stop}
        walks = {move for move in player.legal if len(move) > 1}
        assert stops == walks | {cell_name(state.player)}


@pytest.mark.parametrize("level", [4, 8, 12, 16, 20, 24])
def test_tiles_pip_and_light_follow_hurried_moves_and_undo(player, level):
    player.start(f"roads1-level{level}-A")
    chance = random.Random(level)
    for _burst in range(6):
        for _move in range(4):
            if chance.random() < 0.25:
                player.tap("u")
            elif player.legal:
                player.move(chance.choice(player.legal))
            player.frame(0.03)
        player.settle()
        assert_shows_its_state(player)


def test_a_joined_road_lights_up_and_stays_lit_once_pip_is_home(player, start):
    start(BOARD)
    assert set(lit_cells(player)) == {(0, 0), (1, 0), (2, 0)}
    player.move("R")
    player.settle()
    assert len(lit_cells(player)) == 7
    view = player.view
    player.move("a3")
    player.until(lambda: not view.busy)
    assert len(view.light.tiles) == 7


def test_only_the_road_that_pip_can_take_is_lit_on_a_crossing(player, start):
    start("· ╷ · / ╶@ ┼x ╴ / ╶E ╵ _")
    crossing = lit_cells(player)[1, 1]
    assert (crossing.openings, crossing.can_stop) == (2 | 8, False)


def test_being_stuck_is_told_at_once_and_undo_leads_back(player, start):
    start("┌@ ─> ╴# / ╵E ·# ·# / _ · ·")
    player.move("c1")
    player.until(lambda: player.view.is_stuck)
    player.frame(0.02)
    assert "no way to the gate" in player.notices
    assert player.seat.hud.dial.urgent
    player.tap("u")
    player.settle()
    assert not (player.view.is_stuck or player.seat.hud.dial.urgent or player.notices)


def test_level_1_is_won_by_copying_the_hand(player):
    session = player.start("roads1-level1-A")
    player.wait(3, 0.5)
    while session.playing:
        player.wait(1.5, 0.5)
        player.drag(*(player.view.centre_of(place) for place in player.seat.tips.tip.hand))
        player.settle()
    assert session.state.status == "won"


def test_only_slides_count_on_the_hud_the_result_and_the_record(player):
    game = player.start("roads1-level2-A")
    player.move("a1")
    player.move("a2")
    assert player.seat.hud.dial.value == "0"
    for move in solution(game.rules, game.state).moves:
        player.move(move)
    player.until(lambda: player.screen == "Result" and game.stars)
    assert (game.state.length, game.record.par, game.stars) == (5, 2, 3)
    assert [result.length for result in player.store.results()] == [2]


def test_show_me_wins_and_a_hint_marks_a_walk(player):
    game = player.start("roads1-level2-A")
    player.tap("h")
    player.until(lambda: player.view.hint)
    player.painted()
    assert player.view.hint[0] in player.legal and len(player.view.hint[0]) == 2
    player.tap("g")
    player.until(lambda: player.screen == "Result")
    assert game.state.slides == 2


def test_a_game_is_reviewed_and_watched(player):
    game = player.start("roads1-level1-A", "D U")
    for move in solution(game.rules, game.state).moves:
        player.move(move)
    player.until(lambda: player.screen == "Result" and game.stars)
    player.wait(1, 0.1)
    player.tap("v")
    player.until(lambda: player.reads("cost 2 slides"))
    player.tap("escape")
    player.wait(1, 0.1)
    player.tap("g")
    view = player.scene.view
    player.until(lambda: not (view.playing or view.busy))
    assert view.animator.sprites[PIP.id].position == game.rules.gate


@pytest.mark.parametrize("under", ["Slide", "Maze"])
def test_it_is_under_more_ways_and_not_on_the_title(player, under):
    assert not player.reads("Roads")
    open_more_ways(player, under, "Roads", "Classic")
    player.until(lambda: player.screen == "Play")
    assert player.session.rules.kind == "roads1-4x3"


def test_a_win_in_free_play_offers_the_next_size(player):
    player.start("roads1-3x3-A")
    player.until(lambda: player.screen == "Play")
    win(player)
    player.press("More")
    player.press("A bit harder")
    player.until(lambda: player.screen == "Play" and player.session.rules.kind == "roads1-4x3")
    assert player.session.state.length == 0


def test_the_hud_shows_the_stars_that_a_win_now_would_earn(player):
    game = player.start("roads1-level6-A")
    player.until(lambda: game.record.par)
    for _slide in range(16):
        won_now = replace(game.state, status="won")
        shown = player.seat.hud.stars
        assert shown == game.rules.stars(won_now, game.record.par)
        player.move(player.legal[0])
    assert (game.state.slides, shown) == (16, 1)
