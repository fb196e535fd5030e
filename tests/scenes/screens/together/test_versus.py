"""Two players at one screen."""

import pygame
import pytest

from game.core.grid import OPPOSITE
from game.launch import Launch
from game.match.notation import move_cells
from game.player import players
from tests.support import session, solution
from tests.support.menus import start_together, type_in
from tests.support.player import ARROWS

WASD = {"U": "w", "D": "s", "L": "a", "R": "d"}
D_PAD = {
    "U": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "D": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "L": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "R": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}


def begin(player, puzzle, *presses):
    versus = start_together(player, puzzle, *presses)
    player.painted()
    player.wait(3.5, 0.5)
    return versus, *(seat.session for seat in versus.seats)


def wait_for_verdict(player):
    player.until(lambda: player.screen == "Verdict", 0.5)
    player.wait(1.5, 0.5)


def press_pad(player, number, button):
    for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
        player.post(kind, instance_id=number, button=button)


def test_a_lone_player_adds_a_second_and_stays_the_player(player):
    player.start("slide1-3x3-A", "U")
    player.nav.go_home()
    player.press("Play together")
    player.press("Start")
    assert player.screen == "Together"
    player.press("Add a player")
    type_in(player, "Ada")
    player.press("Done")
    player.press("Start")
    assert [seat.player.profile.name for seat in player.scene.seats] == ["Player 1", "Ada"]
    assert players.latest() == player.data.profile and player.data.profile.name == "Player 1"


def test_each_half_of_the_keyboard_plays_its_own_board_once_counted_in(player):
    versus = start_together(player, "Slide")
    first, second = (seat.session for seat in versus.seats)
    move = first.rules.legal(first.state)[0]
    player.tap(move)
    assert first.rules.code == second.rules.code and not second.record.moves
    player.painted()
    player.wait(3.5, 0.5)
    player.tap(WASD[move], move, OPPOSITE[move])
    assert (first.record.moves, second.record.moves) == ([move], [move, OPPOSITE[move]])


def test_both_can_hold_keys_at_once_in_one_maze(player):
    versus, first, second = begin(player, "Maze")
    assert len(versus.seats[0].view.scene.walkers) == 2
    move = solution(first.rules).moves[0]
    player.hold(WASD[move])
    player.hold(ARROWS[move])
    player.wait(1)
    assert first.record.moves == second.record.moves and first.record.moves[0] == move


def test_mazes_of_two_sizes_are_side_by_side(player):
    versus, first, second = begin(player, "Maze", ("6×5", 1))
    assert (first.rules.kind, second.rules.kind) == ("maze2-12x9", "maze2-6x5")
    left, right = (seat.view.board_rect for seat in versus.seats)
    assert left.right < right.left and not versus.page.covers_scenery


def test_the_winner_is_named_each_keeps_a_result_and_no_game_in_progress_is_replaced(player):
    waiting = player.start("maze2-12x9-KEPT")
    player.move(player.legal[0])
    versus, first, _second = begin(player, "Maze")
    moves = solution(first.rules).moves
    player.tap(WASD[moves[0]])
    versus.seats[1].make_moves(moves)
    wait_for_verdict(player)
    assert player.shows("Ada wins!")
    player.press("Rematch")
    player.until(lambda: player.screen == "Versus")
    assert (
        player.scene.tally == [0, 1]
        and player.scene.seats[0].session.rules.code != first.rules.code
    )
    assert [(game.status, game.stars) for game in player.store.results()] == [("over", None)]
    assert player.store.in_progress("maze2-12x9").id == waiting.record.id
    assert [game.status for game in versus.seats[1].player.store.results()] == ["won"]


def test_whoever_is_behind_may_finish_and_the_tally_stands(player):
    versus, first, second = begin(player, "Slide", ("3×2", 0), ("Swap", 1))
    versus.seats[1].make_moves(solution(second.rules).moves)
    wait_for_verdict(player)
    player.press("Let me finish")
    player.tap(*(WASD[move] for move in solution(first.rules).moves))
    wait_for_verdict(player)
    assert (
        player.shows("Ada wins!") and versus.tally == [0, 1] and not player.shows("Let me finish")
    )


@pytest.mark.parametrize(("side", "pick", "keys"), [(0, "space", WASD), (1, "return", None)])
def test_space_picks_for_the_letters_and_enter_for_the_arrows(player, side, pick, keys):
    _versus, *games = begin(player, "Match")
    move = games[side].rules.legal(games[side].state)[0]
    (x, y), _target = move_cells(move)
    presses = [*"R" * x, *"D" * y, pick, move[-1]]
    player.tap(*((keys or {}).get(press, press) for press in presses))
    assert (games[side].record.moves, games[1 - side].record.moves) == ([move], [])


def test_the_mouse_plays_only_its_own_board(player):
    versus, first, second = begin(player, "Match", ("Mouse", 0))
    cells = move_cells(first.rules.legal(first.state)[0])
    for seat in reversed(versus.seats):
        player.drag(*map(seat.view.centre_of, cells))
    assert (first.state.length, second.state.length) == (1, 0)


def test_two_gamepads_are_claimed_in_turn_and_again_after_one_is_lost(player):
    _versus, first, second = begin(player, "Slide", ("Gamepad", 0), ("Gamepad", 1))
    move = first.rules.legal(first.state)[0]
    assert player.reads("Press a button")
    for number in 7, 7, 3:
        press_pad(player, number, pygame.CONTROLLER_BUTTON_A)
    player.wait(3.5, 0.5)
    press_pad(player, 3, D_PAD[move])
    assert (first.record.moves, second.record.moves) == ([], [move])
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    for number in 8, 3:
        press_pad(player, number, pygame.CONTROLLER_BUTTON_A)
    press_pad(player, 8, D_PAD[move])
    assert first.record.moves == [move]


def test_a_game_of_scores_waits_for_both_and_goes_to_the_higher(player):
    ada = players.add("Ada")
    player.app.launcher.open(Launch(session("match2-5x5-A"), versus=ada))
    player.until(lambda: player.screen == "Versus")
    seats = player.scene.seats
    for choice, seat in enumerate(seats):
        assert player.screen == "Versus"
        while seat.session.playing:
            seat.make_moves([seat.session.rules.legal(seat.session.state)[-choice]])
        player.wait(1, 0.5)
    wait_for_verdict(player)
    best = max(seats, key=lambda seat: seat.session.state.tally.score)
    assert player.shows(f"{best.player.profile.name} wins!")


def test_a_guest_who_is_erased_stays_erased(player):
    versus, _first, second = begin(player, "Slide")
    versus.seats[1].make_moves(solution(second.rules).moves)
    player.nav.go_home()
    for label in "Players", ("Remove", 1), "Remove", "Erase", "Erase":
        player.press(*([label] if isinstance(label, str) else label))
        player.wait(0.6, 0.1)
    player.data.close()
    assert [profile.name for profile in players.everyone()] == ["Player 1"]
    player.data._open(player.data.profile)


def test_each_player_keeps_their_device_and_size_whoever_is_asked_first(player):
    start_together(player, "Maze", ("Mouse", 1), ("6×5", 1))
    player.nav.go_home()
    player.data.become(players.find("Ada"))
    versus = start_together(player, "Maze")
    assert [seat.session.rules.kind for seat in versus.seats] == ["maze2-6x5", "maze2-12x9"]
    assert player.shows("Mouse") and player.shows("WASD")


def test_the_tally_runs_on_from_one_puzzle_to_the_next(player):
    versus, _first, second = begin(player, "Maze")
    versus.seats[1].make_moves(solution(second.rules).moves)
    wait_for_verdict(player)
    for label in "Done", "Slide", "Start":
        player.press(label)
    player.until(lambda: player.screen == "Versus")
    assert player.scene.tally == [0, 1]
