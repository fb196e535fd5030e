import pygame
import pytest

from game.core.grid import Piece
from game.core.steps import Step, Travel
from scenes.engine.animator import Animator
from scenes.engine.events import Action, Press, Steer
from scenes.engine.keyboard import meaning
from tests.support.player import ARROWS, key_details


def test_enter_on_the_title_starts_a_first_game(player):
    player.tap("return")
    assert player.session.rules.kind == "slide1-3x3"


def test_the_title_works_by_keyboard_alone(player):
    player.tap("R", "R", "return")
    assert player.session.rules.mode == "maze"


def test_options_choose_the_game(player):
    player.press("Options")
    player.press("Custom")
    player.press("Play")
    assert player.session.rules.kind == "slide1-6x4"


def test_pause_hides_the_board_and_stops_the_clock(player):
    session = player.start("maze1-5x5-X")
    player.tap(session.rules.legal(session.state)[0], "escape")
    assert (player.screen, player.scene.overlay, session.running) == ("Pause", False, False)
    player.tap("escape")
    assert session.running
    player.post(pygame.WINDOWFOCUSLOST)
    assert not session.running
    player.post(pygame.WINDOWFOCUSGAINED)
    assert session.running


def test_undo_redo_and_restart(player):
    session = player.start("slide1-4x4-X")
    player.tap(session.rules.legal(session.state)[0])
    player.tap("z", mod=pygame.KMOD_LCTRL)
    assert session.state.length == 0
    player.press("Redo")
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
def test_board_and_panel_fit_the_window_side_by_side(player, game, size):
    player.start(game)
    player.resize(*size)
    window, panel = player.app.window.surface.get_rect(), player.scene.page.rect(player.scene.panel)
    assert window.size == size
    assert window.contains(player.board.tray)
    assert window.contains(panel)
    assert not panel.colliderect(player.board.tray)


def test_letters_are_physical_keys_and_shortcuts_follow_the_layout():
    assert meaning(pygame.K_r, pygame.KSCAN_S, 0) == Steer("D", wasd=True)  # Colemak
    assert meaning(pygame.K_z, pygame.KSCAN_Y, pygame.KMOD_LCTRL) == Press(Action.UNDO)  # German


def test_a_removed_sprite_goes_however_the_frames_fall():
    for start in range(100):
        animator, placed = Animator(), [((0, 0), Piece(1, "gem"))]
        animator.play([Step(placed=placed)])
        animator.update(0.3 + start / 10)
        animator.play([Step(removed=placed)])
        while animator.update(0.1):
            pass
        assert not animator.sprites


def test_a_longer_fall_takes_longer_and_is_drawn_short_of_its_destination():
    animator = Animator()
    falls = [Travel(Piece(n, "gem"), (0, 5 - n), (0, 5), is_new=True) for n in (1, 4)]
    animator.play([Step(travels=falls, falls=True)])
    short, long = animator.sprites[1], animator.sprites[4]
    assert long.duration == pytest.approx(2 * short.duration)
    assert long.pose(long.duration / 2).y == pytest.approx(5 - 4 * (1 - 0.5**2))


@pytest.mark.parametrize(
    ("game", "key"), [("slide1-4x4-A", "U"), ("match1-8x8-A", "R"), ("maze1-12x10-X", "R")]
)
def test_a_waiting_board_is_not_drawn_and_input_shows_on_the_next_frame(player, game, key):
    player.start(game)
    player.until(lambda: not player.context.scenes.update(0.1) and not player.reads("…"))
    surface = player.app.window.surface.subsurface(player.board.tray)
    player.app.frame(0.1)
    before = pygame.image.tobytes(surface, "RGB")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key_details(ARROWS[key])))
    player.app.frame(1 / 60)
    assert pygame.image.tobytes(surface, "RGB") != before
