import pygame
import pytest

from scenes.devices.events import PointerDown, PointerUp, Press, Release, Steer
from scenes.devices.keyboard import name_of, steering
from scenes.devices.keymap import Action
from scenes.shell.screen import Screen
from tests.support import session, solution
from tests.support.player import ARROWS, key_details
from tests.support.results import put, result


def test_enter_on_the_title_starts_a_first_game(player):
    player.tap("return")
    assert player.session.rules.kind == "slide1-level1"


def test_the_title_works_by_keyboard_alone(player):
    player.tap("R", "R", "return")
    assert player.session.rules.mode == "maze"


def test_options_choose_the_game(player):
    player.press("More ways")
    player.press("Your way")
    player.press("Hard 5×5")
    player.press("Play")
    assert player.session.rules.kind == "slide1-5x5"


@pytest.mark.parametrize(
    ("puzzle", "card", "kind"),
    [
        (0, "Swap", "slide1-3x3-swap"),
        (0, "Speed", "slide1-3x3-speed"),
        (1, "Thirty moves", "match1-8x8"),
        (1, "Blitz", "match1-8x8-blitz"),
        (1, "Zen", "match1-8x8-zen"),
        (2, "Night walk", "maze2-12x10-fog"),
    ],
)
def test_each_way_to_play_is_a_card_one_step_from_the_title(player, puzzle, card, kind):
    player.press("More ways", puzzle)
    player.press(card)
    assert player.session.rules.kind == kind


def test_the_album_plays_its_picture(player):
    player.press("Album")
    player.press("Rocket")
    assert player.session.record.picture == "rocket"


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


def test_help_has_the_scoring_table(player):
    player.start("match1-8x8-X")
    player.tap("f1")
    player.press("Scoring")
    assert player.reads("20 points")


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
    assert board.collidelist([page.rect(spot.box) for spot in page.spots]) == -1


@pytest.mark.parametrize(
    "game", ["slide1-3x3-A", "slide1-3x3-speed-A", "match1-level3-A", "maze1-9x9-A"]
)
def test_a_board_has_three_buttons_and_the_pause_menu_has_every_other_command(player, game):
    player.start(game)
    player.move(player.legal[0])
    player.settle()
    assert sum(spot.focusable for spot in player.scene.page.spots) == 3
    labels = {command.label for command in player.scene.commands()} - {"Hint", "Undo", "Pause"}
    player.press("Pause")
    assert labels | {"Paste code"} <= {words for words, _ in player.words()}
    assert player.reads(game)


def test_every_button_of_a_menu_can_be_reached_with_the_arrows(player):
    def all_reached():
        screen, seen = player.scene, set()
        player.words()
        waiting = [screen.page.spots[-1].box.center]
        while waiting:
            seen.add(here := waiting.pop())
            for way in "UDLR":
                screen.focus = here
                Screen.handle(screen, Steer(way))
                waiting += {screen.focus} - seen
        return seen >= {spot.box.center for spot in screen.page.spots if spot.focusable}

    assert all_reached()
    paths = ["Journey", "Hats"], ["Today"], ["Album"], ["Settings"], ["Help"]
    for path in *paths, ["More ways", "Your way"]:
        for label in path:
            player.press(label)
            assert all_reached(), label
        player.nav.go_home()
    player.start("maze1-60x60-A")
    player.tap("escape")
    assert all_reached()


def test_events_of_different_kinds_are_never_equal():
    assert Press(Action.HINT) != Release(Action.HINT)
    assert PointerDown((1, 1)) != PointerUp((1, 1))


def test_letters_are_physical_keys_and_shortcuts_follow_the_layout():
    assert steering(name_of(pygame.K_r, pygame.KSCAN_S, 0, "r")) == Steer(
        "D", secondary=True
    )  # Colemak
    assert name_of(pygame.K_z, pygame.KSCAN_Y, pygame.KMOD_LCTRL, "") == "Ctrl+Z"  # German


@pytest.mark.parametrize(
    ("game", "key"), [("slide1-4x4-A", "U"), ("match1-8x8-A", "R"), ("maze1-12x10-X", "R")]
)
def test_a_waiting_board_is_not_drawn_and_input_shows_on_the_next_frame(player, game, key):
    player.start(game)
    player.until(lambda: player.session.record.par or not player.session.rules.has_par)
    player.tap("f11", "f11")
    for _ in range(20):  # ten seconds after the last input
        player.painted()
        player.app.frame(0.5)
    assert not any(player.app.frame(0.1) for _ in range(20))
    before = pygame.image.tobytes(player.painted().subsurface(player.view.board_rect), "RGB")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key_details(ARROWS[key])))
    assert player.app.frame(1 / 60)
    assert (
        pygame.image.tobytes(player.app.canvas.picture().subsurface(player.view.board_rect), "RGB")
        != before
    )


def test_a_notice_on_a_result_covers_none_of_its_buttons(player):
    player.start("1 2/0 3")
    player.tap("L")
    player.until(lambda: player.screen == "Result")
    player.tap("m")
    ((_, at),) = [placed for placed in player.words() if placed[0] == "Sound is off."]
    assert at[1] < min(player.scene.page.rect(spot.box).top for spot in player.scene.page.spots)


def test_the_words_under_a_round_button_press_it(player):
    player.click(next(at for words, at in player.words() if words == "Records"))
    assert player.screen == "Records"


def test_records_opens_on_the_leaf_that_lists_the_kind_it_shows(player):
    put(player.store, [result("maze2-level1", 3)])
    for side in range(5, 14):
        player.start(f"maze2-{side}x5-A")
        player.move(player.legal[0])
    player.nav.go_home()
    player.press("Records")
    assert player.reads("Level 1")


def test_a_replay_names_its_keys_only_to_a_player_at_the_keyboard(player):
    game = session("maze1-4x4-A")
    player.open(session("maze1-4x4-A", " ".join(solution(game.rules).moves)))
    assert (player.screen, player.reads("Ctrl+C")) == ("Replay", False)
    player.tap("R")
    assert player.reads("Ctrl+C")


def test_cancelling_a_new_player_goes_back_to_the_list(player):
    for label in "Player 1", "Add a player", "Cancel":
        player.press(label)
    assert player.screen == "Players"


def test_the_question_before_a_new_game_names_the_one_that_ends(player):
    player.start("maze2-7x6-doors-A")
    player.move(player.legal[0])
    assert player.reads("Doors")
    player.tap("n")
    assert player.reads("7×6 Doors")
