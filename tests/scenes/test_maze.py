from pathlib import Path

import pygame
import pytest

from game.core.grid import toward
from game.maze.rules import rooms_along
from scenes.puzzles.maze.walking import Walking
from tests.support import solution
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
    assert player.view.land.trail.rooms == rooms_along((1, 1), moves)


def test_holding_walks_on_and_an_early_turn_is_taken(player):
    session, moves, length = straight_start(player)
    player.hold(ARROWS[moves[0]])
    player.tap(moves[length])
    player.wait(1.5)
    assert "".join(session.record.moves).startswith(moves[: length + 1])


def test_a_turn_that_replaces_the_held_key_is_taken_too():
    walking = Walking()
    walking.press("R", "R")
    walking.pass_time(1)
    assert walking.next_step("LR") == "R"
    walking.release("R")
    assert walking.press("D", "LR") is None
    assert [walking.next_step(ways) for ways in ("LR", "LRD", "UR")] == ["R", "D", None]


def test_shift_runs_as_one_undo(player):
    session, moves, _ = straight_start(player)
    player.tap(moves[0], mod=pygame.KMOD_LSHIFT)
    assert session.state.length > 1
    player.tap("u")
    assert (session.state.length, player.view.land.trail.rooms) == (0, [(1, 1)])


def test_tracing_with_the_mouse_reaches_the_exit(player):
    session = player.start(MAZE)
    rooms = rooms_along((1, 1), solution(session.rules).moves)
    player.drag(*map(player.view.camera.to_pixels, [*rooms[::2], rooms[-1]]))
    assert session.state.status == "won"


def test_the_camera_keeps_the_player_in_view_of_a_large_maze(player):
    session = player.start("maze1-200x200-X")
    session.play(solution(session.rules).moves[:3000])
    player.open(session)
    player.settle()
    camera = player.view.camera
    assert camera.view.collidepoint(camera.to_pixels(session.state.player))
    assert not camera.view.collidepoint(camera.to_pixels((0, 0)))
    player.tap("t")
    assert camera.view.contains((camera.to_pixels((0, 0)), (400 * camera.scale,) * 2))


def test_fog_remembers_what_was_seen_and_undo_takes_it_back(player):
    session = player.start("maze1-12x12-fog-X")
    fog = player.view.land.fog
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


def test_print_saves_a_class_set_in_documents_and_opens_it(player, opened):
    player.start(MAZE)
    player.through_pause("Print")
    player.scene._choose(this=10, per_page=4)
    for count in 1, 2:
        player.press("Save PDF")
        player.until(lambda count=count: len(set(opened)) == count)
    assert opened[0].parent == Path.home() / "Documents"
    assert opened[0].read_bytes().count(b"/Type /Page\n") == 4


def test_the_gamepads_left_trigger_does_not_print(player):
    player.start(MAZE)
    player.post(
        pygame.CONTROLLERAXISMOTION,
        instance_id=0,
        axis=pygame.CONTROLLER_AXIS_TRIGGERLEFT,
        value=32000,
    )
    assert player.screen == "Play"
    player.tap("p")
    assert player.screen == "Printing"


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
    for way in "UDLR":
        if way in player.legal:
            made, at = game.state.length, player.view.centre_of(toward(game.state.player, way, 2))
            player.drag(at, seconds=3)
            turned += [move for move in game.record.moves[made:] if move != way]
            player.settle()
    assert turned == []


def test_printing_one_maze_offers_no_shapes_and_goes_back_to_the_pause(player):
    game = player.start("maze2-9x8-A")
    player.move(player.legal[0])
    player.through_pause("Print")
    assert player.reads("Like the maze on screen")
    assert not player.reads("Shape")
    player.press("Back")
    assert (player.screen, game.running) == ("Pause", False)
