"""What a maze shows: its camera, fog, footprints and hints."""

import pygame
import pytest

from game.core.grid import OPPOSITE, toward
from scenes.puzzles.maze.figures.signpost import PLAQUE
from scenes.ui import bubbles
from tests.support import solution
from tests.support.mazes import TRICK_CODES, tap_and_wait, without_tips


def test_the_camera_keeps_the_player_in_view_of_a_large_maze(player):
    session = player.start("maze1-200x200-X")
    session.play(solution(session.rules).moves[:3000])
    player.open(session)
    player.settle()
    camera = player.view.camera
    assert camera.viewport.collidepoint(camera.to_pixels(session.state.player))
    assert not camera.viewport.collidepoint(camera.to_pixels((0, 0)))
    player.tap("t")
    assert all(camera.viewport.collidepoint(camera.to_pixels((n, n))) for n in (0, 400))


def test_fog_remembers_what_was_seen_and_undo_takes_it_back(player):
    session = player.start("maze1-12x12-fog-X")
    fog = player.view.exploration.fog
    at_start = +fog.sightings
    player.tap(*solution(session.rules).moves[:25])
    player.settle()
    assert fog.shows((1, 1)) and not fog.shows(session.rules.exit)
    player.tap(*"u" * 25)
    assert +fog.sightings == at_start


def test_a_hint_leads_on_from_where_the_player_stands(player):
    session = player.start("maze1-9x9-loops-gems-X")
    player.tap(*player.legal[-1:], "h")
    player.until(lambda: player.view.hint)
    assert session.rules.after(session.state, player.view.hint).status == "won"


@pytest.mark.parametrize("size", ["8x6", "5x9", "14x12"])
def test_the_fog_lifts_from_a_finished_maze_and_the_window_comes_to_rest(player, size):
    player.resize(1200, 750)
    game = player.start(f"maze2-{size}-fog-A")
    player.painted()
    player.move(*solution(game.rules).moves)
    player.until(lambda: player.screen == "Result" and game.stars)
    player.painted()
    player.wait(12, 0.2)
    player.painted()
    assert not player.app.frame(0.1)


@pytest.mark.parametrize("code", TRICK_CODES)
def test_undo_puts_back_keys_doors_footprints_and_fog(player, code):
    game = player.start(code.replace("-A", "-fog-A"))
    exploration, moves = player.view.exploration, solution(game.rules).moves[:-1]
    seen = +exploration.fog.sightings
    tap_and_wait(player, moves)
    player.settle()
    assert (player.drawn_pieces(), exploration.spot) == (game.state.grid.pieces, game.state.spot)
    player.tap(*"u" * len(moves))
    player.settle()
    assert (exploration.footprints.rooms, +exploration.fog.sightings) == (
        [game.rules.layout.start],
        seen,
    )
    assert player.drawn_pieces() == game.rules.start.pieces


@pytest.mark.parametrize("code", TRICK_CODES)
def test_a_hint_shows_on_the_board_and_leads_out(player, code):
    game = player.start(code)
    tap_and_wait(player, solution(game.rules).moves[:7])
    player.tap("h")
    player.until(lambda: player.view.hint)
    player.painted()
    assert game.rules.after(game.state, player.view.hint).status == "won"


def test_footprints_point_the_way_that_was_last_walked(player):
    game = player.start("maze1-9x9-X")
    exploration, direction = player.view.exploration, player.legal[0]
    doorway = toward(game.state.player, direction)
    for key, heading in [(direction, direction), (OPPOSITE[direction],) * 2, ("u", direction)]:
        player.tap(key)
        player.settle()
        assert exploration.heading_at(doorway) == heading


@pytest.mark.parametrize(("code", "is_needed"), [("maze1-9x9-X", False), ("maze1-60x60-X", True)])
def test_a_signpost_points_to_a_gate_that_is_out_of_sight(player, code, is_needed):
    game = without_tips(player, code)
    viewport = player.view.camera.viewport
    plaque = pygame.mask.from_threshold(player.painted().subsurface(viewport), PLAQUE, (1, 1, 1))
    assert (plaque.count() > 300) == is_needed
    if is_needed:
        to_plaque = pygame.Vector2(plaque.centroid()) + viewport.topleft - viewport.center
        to_gate = pygame.Vector2(player.view.centre_of(game.rules.exit)) - viewport.center
        assert to_plaque.normalize().dot(to_gate.normalize()) > 0.98


def test_a_long_remark_hangs_clear_of_the_hud(player):
    without_tips(player, "maze1-60x60-X")
    player.click(player.view.board_rect.move(9, -9).bottomleft)
    (remark,) = player.nav.notices.seconds_left
    page = player.scene.page
    par_y = next(y for text, (_x, y) in page.texts if text == "Par")
    top = page.notice_area.bottom - bubbles.height_of(page, page.notice_area, remark)
    assert top > par_y + 30


def test_a_click_on_the_whole_of_a_large_maze_goes_back_to_pip(player):
    game = without_tips(player, "maze1-60x60-X")
    player.tap("t")
    player.click(player.view.board_rect.center)
    assert not (player.view.framing.see_all or player.notices or game.state.length)


def test_a_hints_first_arrow_shows_in_front_of_pip(player):
    without_tips(player, "maze2-level21-A")
    player.tap("h")
    player.until(lambda: player.view.hint)
    assert player.view.hint[0] == "U"
    doorway = player.view.centre_of(toward(player.session.state.player, "U"))
    pixel = player.painted().get_at(doorway)
    assert pixel.g > pixel.r
