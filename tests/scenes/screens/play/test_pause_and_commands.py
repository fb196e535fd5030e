"""The buttons and keys round a board, and the pause menu."""

import pygame
import pytest

from tests.support import solution


def test_pause_hides_the_board_and_stops_the_clock(player):
    session = player.start("maze1-5x5-X")
    player.tap(player.legal[0], "escape")
    assert (player.screen, player.scene.overlay, session.running) == ("Pause", False, False)
    player.tap("escape")
    assert session.running
    player.post(pygame.WINDOWFOCUSLOST)
    assert not session.running
    player.post(pygame.WINDOWFOCUSGAINED)
    assert session.running


def test_undo_redo_and_restart(player):
    session = player.start("slide1-4x4-X")
    player.tap(player.legal[0])
    player.tap("z", mod=pygame.KMOD_LCTRL)
    assert session.state.length == 0
    player.through_pause("Redo")
    player.tap("r")
    assert (player.screen, session.state.length) == ("Confirm", 1)
    player.tap("return")
    assert (player.session.state.length, player.session.rules.code) == (0, "slide1-4x4-X")


@pytest.mark.parametrize("game", ["slide1-10x2-X", "match1-5x12-X", "maze1-40x7-fog-X"])
@pytest.mark.parametrize("size", [(640, 480), (640, 1000), (1920, 1080)])
def test_nothing_covers_the_board_not_even_a_notice(player, game, size):
    player.start(game)
    player.resize(*size)
    player.nav.notices.add("Saved as " + "/a/long/path" * 9)
    words, page, board = player.words(), player.scene.page, player.view.board_rect
    assert player.app.canvas.size == size
    assert player.app.canvas.area.contains(board)
    assert [text for text, at in words if board.collidepoint(at)] == []
    assert board.collidelist([page.rect(spot.box) for spot in page.hotspots]) == -1


@pytest.mark.parametrize(
    "game", ["slide1-3x3-A", "slide1-4x4-speed-A", "match1-level3-A", "maze1-9x9-A"]
)
def test_a_board_has_three_buttons_and_the_pause_menu_has_every_other_command(player, game):
    player.start(game)
    player.move(player.legal[0])
    player.settle()
    buttons = {"Hint", "Undo", "Pause"}
    if "speed" in game:
        buttons |= {"Smaller board", "Larger board"}
    assert sum(spot.focusable for spot in player.scene.page.hotspots) == len(buttons)
    labels = {command.label for command in player.scene.commands()} - buttons
    player.press("Pause")
    shown = {"Try again" if words == "Restart" else words for words, _at in player.words()}
    for menu in "More", "Share":
        player.press(menu)
        shown |= {words for words, _at in player.words()}
    assert labels | {"Type a code"} <= shown


@pytest.mark.parametrize("key", ["space", "return"])
def test_show_me_names_its_keys_and_pauses_as_a_replay_does(player, key):
    game = player.start("slide1-4x4-A")
    player.tap("g")
    player.until(lambda: game.state.length)
    assert {"G", "F", "Esc"} <= {words for words, _at in player.words()}
    player.tap(key)
    made = game.state.length
    player.wait(3, 0.1)
    assert game.state.length == made


def test_buttons_that_come_and_go_name_their_keys(player):
    game = player.start("slide1-2x2-speed-A")
    player.tap(*solution(game.rules).moves)
    assert "V" in [words for words, _at in player.words()]


def test_a_match_hint_by_key_brings_the_cursor_to_it(player):
    game = player.start("match1-8x8-A")
    player.tap("h")
    player.until(lambda: player.view.hint)
    player.wait(0.1)
    hinted = player.view.hint[0]
    player.tap("space", hinted[-1])
    assert game.record.moves == [hinted]
