"""What a fog maze shows by night."""

import pygame
import pytest

from game import catalog
from scenes.board.dioramas import HIGH_CONTRAST
from scenes.puzzles.maze.camera import Scale
from scenes.puzzles.maze.diorama.chunks import Chunks
from scenes.puzzles.maze.diorama.kit import load_kit
from scenes.puzzles.maze.diorama.surroundings import Surroundings
from scenes.puzzles.maze.exploration import Exploration
from scenes.ui.look import WORLDS
from tests.support import solution
from tests.support.mazes import without_tips


def what_is_seen(exploration):
    grid, layout = exploration.grid, exploration.layout
    cells = [cell for row in grid.rows() for cell in row if exploration.has_seen(cell)]
    return layout.exit, frozenset((cell, grid.is_solid(cell)) for cell in cells)


def picture_by_night(exploration, place):
    kit = load_kit(place, Scale.of(16), 1)
    chunks = Chunks(exploration, kit, Surroundings(exploration.grid, kit.index, 1), is_night=True)
    return pygame.image.tobytes(chunks.paint_chunk((0, 0)), "RGB")


@pytest.mark.parametrize("place", [HIGH_CONTRAST, *(world.name for world in WORLDS)])
def test_mazes_that_differ_only_where_nothing_is_seen_look_the_same(place):
    earlier = {}
    for seed in range(100):
        maze = Exploration(catalog.open_game(f"maze1-6x6-fog-{seed}").layout, foggy=True)
        if (twin := earlier.setdefault(what_is_seen(maze), maze)) is not maze:
            break
    assert twin.grid.terrain != maze.grid.terrain
    assert picture_by_night(twin, place) == picture_by_night(maze, place)


def test_the_lamp_is_warm_what_was_seen_is_moonlit_and_the_rest_is_dark(player):
    game = without_tips(player, "maze2-9x7-fog-A")
    view = player.view
    player.tap(*solution(game.rules).moves[:14])
    player.settle()
    window = player.painted()

    def floor_of(room):
        patch = pygame.Rect(view.centre_of(room), (0, 0)).inflate([view.camera.scale.room // 2] * 2)
        return pygame.Color(pygame.transform.average_color(window, patch))

    def rooms_from_pip(room):
        return pygame.Vector2(room).distance_to(game.state.player) / 2

    rooms = [(x, y) for x in range(3, 17, 2) for y in range(3, 13, 2)]
    seen = [room for room in rooms if view.exploration.has_seen(room)]
    lit = floor_of(next(room for room in seen if rooms_from_pip(room) == 1))
    moonlit = floor_of(max(seen, key=rooms_from_pip))
    dark = floor_of(max(set(rooms) - set(seen), key=rooms_from_pip))
    assert lit.r > lit.b and moonlit.b > moonlit.r
    assert lit.g > moonlit.g + 30 > dark.g + 60


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080)])
def test_walking_and_undoing_leave_no_chunk_out_of_date(player, size):
    def window():
        player.painted()
        player.until(lambda: not player.view.scene.ground.chunks.has_outdated)
        return pygame.image.tobytes(player.painted(), "RGB")

    player.resize(*size)
    game = without_tips(player, "maze2-16x14-fog-A")
    for key in [*solution(game.rules).moves[:14], *"uuu"]:
        player.tap(key)
        player.settle()
    player.wait(2, 0.1)
    kept = window()
    player.view.scene.ground._setting = None
    is_the_same = window() == kept
    assert is_the_same
