"""What a maze shows: its camera, fog, footprints and hints."""

import pygame
import pytest

from game.maze.footprints import WALKED
from scenes.puzzles.maze.art import MARK_COLOURS
from tests.support import solution
from tests.support.mazes import TRICK_CODES, shortest_strides, tap_and_wait


def pixels_of_cell(player, cell):
    side = round(player.view.camera.scale)
    area = pygame.Rect(0, 0, side, side).move_to(center=player.view.centre_of(cell))
    return pygame.image.tobytes(player.painted().subsurface(area), "RGB")


def test_the_camera_keeps_the_player_in_view_of_a_large_maze(player):
    session = player.start("maze1-200x200-X")
    session.play(solution(session.rules).moves[:3000])
    player.open(session)
    player.settle()
    camera = player.view.camera
    assert camera.viewport.collidepoint(camera.to_pixels(session.state.player))
    assert not camera.viewport.collidepoint(camera.to_pixels((0, 0)))
    player.tap("t")
    assert camera.viewport.contains((camera.to_pixels((0, 0)), (400 * camera.scale,) * 2))


def test_fog_remembers_what_was_seen_and_undo_takes_it_back(player):
    session = player.start("maze1-12x12-fog-X")
    fog = player.view.exploration.fog
    at_start = +fog.sightings
    player.tap(*solution(session.rules).moves[:25])
    player.settle()
    assert 0 < fog.mask.get_at((1, 1)).a < 255 == fog.mask.get_at(session.rules.exit).a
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


def test_a_portals_far_end_is_pointed_out_before_it_is_entered(player):
    game = player.start("maze2-12x10-portals-A")
    player.data.change(reduced_motion=True)
    player.wait(4, 0.1)
    count, stride = next(
        (n, s) for n, s in enumerate(shortest_strides(game.rules)) if not s.ends_in_next_room
    )
    before = pixels_of_cell(player, stride.end.room)
    tap_and_wait(player, solution(game.rules).moves[:count])
    assert pixels_of_cell(player, stride.end.room) != before


def test_footprints_show_on_a_deck_that_was_walked_over(player):
    game = player.start("maze2-9x8-bridges-A")
    layout, view = game.rules.layout, player.view
    for move in solution(game.rules).moves:
        if game.state.player in layout.bridges and not game.state.spot.under:
            break
        player.move(move)
    deck = game.state.player
    player.tap("u", "u", "u")
    player.settle()
    middle = pygame.Rect(view.centre_of(deck), (0, 0)).inflate([view.camera.scale] * 2)
    bare = pygame.image.tobytes(player.painted().subsurface(middle), "RGB")
    for move in solution(game.rules).moves[game.state.length :][:8]:
        player.move(move)
    player.settle()
    walked = player.painted().subsurface(middle)
    gold = pygame.Color(MARK_COLOURS[WALKED])
    assert pygame.mask.from_threshold(walked, gold, (3, 3, 3)).count() > 20
    assert pygame.image.tobytes(walked, "RGB") != bare
