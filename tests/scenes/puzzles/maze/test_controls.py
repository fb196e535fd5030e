"""Walking a maze with keys and mouse."""

import pygame
import pytest

from game.core.grid import toward
from tests.support import solution
from tests.support.mazes import TRICK_CODES, rooms_along, shortest_strides, tap_and_wait
from tests.support.player import ARROWS

MAZE = "maze1-8x6-X"


def straight_start(player):
    """A maze whose solution starts with three rooms or more in one direction, and then a turn."""
    for seed in range(100):
        session = player.start(f"maze1-8x6-{seed}")
        moves = "".join(solution(session.rules).moves)
        if (length := len(moves) - len(moves.lstrip(moves[0]))) >= 3:
            return session, moves, length
    raise AssertionError("no such maze")


def test_taps_walk_to_the_result(player):
    session = player.start(MAZE)
    moves = solution(session.rules).moves
    player.tap(*moves)
    player.until(lambda: player.screen == "Result" and session.stars)
    assert session.stars == 3
    assert player.view.exploration.footprints.rooms == rooms_along(session.rules, moves)


def test_holding_walks_on_and_an_early_turn_is_taken(player):
    session, moves, length = straight_start(player)
    player.hold(ARROWS[moves[0]])
    player.tap(moves[length])
    player.wait(1.5)
    assert "".join(session.record.moves).startswith(moves[: length + 1])


def test_shift_runs_as_one_undo(player):
    session, moves, _ = straight_start(player)
    player.tap(moves[0], mod=pygame.KMOD_LSHIFT)
    assert session.state.length > 1
    player.tap("u")
    assert (session.state.length, player.view.exploration.footprints.rooms) == (0, [(1, 1)])


def test_tracing_with_the_mouse_reaches_the_exit(player):
    session = player.start(MAZE)
    rooms = rooms_along(session.rules, solution(session.rules).moves)
    player.drag(*map(player.view.camera.to_pixels, [*rooms[::2], rooms[-1]]))
    assert session.state.status == "won"


def test_a_click_too_far_away_says_what_to_do(player):
    game = player.start("maze1-20x16-A")
    player.click(player.view.centre_of(game.rules.exit))
    player.wait(0.1)
    assert game.state.length == 0
    assert "trace the way" in player.notices


def test_a_pointer_held_still_over_a_maze_that_scrolls_turns_no_corner(player):
    game = player.start("maze1-60x60-A")
    game.play(solution(game.rules).moves[:240])
    player.open(game)
    player.settle()
    turned = []
    for direction in "UDLR":
        if direction in player.legal:
            made, at = (
                game.state.length,
                player.view.centre_of(toward(game.state.player, direction, 2)),
            )
            player.drag(at, seconds=3)
            turned += [move for move in game.record.moves[made:] if move != direction]
            player.settle()
    assert turned == []


@pytest.mark.parametrize("code", TRICK_CODES)
def test_keys_walk_to_the_result_and_its_replay_ends_the_same(player, code):
    game = player.start(code)
    tap_and_wait(player, solution(game.rules).moves)
    player.until(lambda: player.screen == "Result" and game.stars and player.view.route)
    assert game.stars == 3
    assert player.view.exploration.shortest_route.keys() >= {
        room for stride in shortest_strides(game.rules) for room in stride.rooms
    }
    player.wait(4, 0.1)
    player.press("Watch")
    player.until(lambda: player.scene.playback.at_end)
    player.settle()
    assert (player.screen, player.drawn_pieces()) == ("Replay", game.state.grid.pieces)


@pytest.mark.parametrize("code", TRICK_CODES)
def test_a_click_on_where_each_move_leads_walks_to_the_exit(player, code):
    game = player.start(code)
    for stride in shortest_strides(game.rules):
        player.click(player.view.centre_of(stride.rooms[0]))
        assert game.state.spot == stride.end
        player.until(lambda: not player.view.busy)
    assert game.state.status == "won"


@pytest.mark.parametrize("code", TRICK_CODES)
def test_shift_runs_along_the_shortest_route_in_fewer_presses(player, code):
    game, presses = player.start(code), 0
    while game.playing and presses < 200:
        player.tap(
            next(filter(None, game.rules.solve(game.state))).moves[0], mod=pygame.KMOD_LSHIFT
        )
        presses += 1
    assert presses < game.state.length == len(solution(game.rules).moves)


@pytest.mark.parametrize(
    ("trick", "reason"), [("doors", "key"), ("wind", "wind is against"), ("bridges", "can’t turn")]
)
def test_pip_says_why_a_direction_that_looks_open_is_barred(player, trick, reason):
    game = player.start(f"maze2-12x10-{trick}-B")
    layout, queue, seen = game.rules.layout, [(game.state, [])], set()
    for state, moves in queue:
        reasons = {
            direction: layout.obstacle(state.spot, direction, state.grid) for direction in "UDLR"
        }
        if barred := [direction for direction, why in reasons.items() if why and "wall" not in why]:
            break
        seen.add(state.spot)
        onward = [
            (game.rules.after(state, direction), [*moves, direction])
            for direction in game.rules.legal(state)
        ]
        queue += [found for found in onward if found[0].spot not in seen]
    tap_and_wait(player, moves)
    assert not player.notices
    player.tap(barred[0])
    assert reason in player.notices
