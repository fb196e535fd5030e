"""The place that a maze stands in: its sprites, its walls and its surroundings."""

from itertools import product

import pygame
import pytest
from pygame import FRect, Rect

from assets import ASSETS
from game import catalog
from scenes.board.dioramas import HIGH_CONTRAST, index_of
from scenes.puzzles.maze.camera import Scale
from scenes.puzzles.maze.diorama.ground import UNPAINTED
from scenes.puzzles.maze.diorama.kit import load_kit
from scenes.puzzles.maze.diorama.painter import Painter
from scenes.puzzles.maze.diorama.surroundings import Surroundings
from scenes.puzzles.maze.diorama.walls import Walls
from scenes.ui.look import WORLDS
from tests.support.mazes import without_tips

PLACES = [HIGH_CONTRAST, *(world.name for world in WORLDS)]
CODES = ["maze1-7x5-A", "maze2-15x12-loops-A", "maze2-20x18-cat-A", "maze2-level23-A"]


def everything_is_shown(_cell):
    return True


@pytest.mark.parametrize("folder", sorted(path.name for path in (ASSETS / "dioramas").iterdir()))
def test_an_index_lists_exactly_the_files_beside_it(folder):
    sprites = index_of(folder).sprites
    listed = {*sprites, *(f"{name}-shadow" for name, entry in sprites.items() if entry.shadow)}
    assert {path.stem for path in (ASSETS / "dioramas" / folder).glob("*.webp")} == listed


@pytest.mark.parametrize("code", CODES)
def test_there_is_one_wall_on_each_solid_side_of_a_room_and_nowhere_else(code):
    layout = catalog.open_game(code).layout
    cells = list(product(range(layout.grid.width), range(layout.grid.height)))
    walls = Walls(layout, index_of("woodland"), everything_is_shown)
    posts = [(x, y) for x, y in cells if not (x % 2 or y % 2)]
    places = [thing.place for post in posts for thing in walls.at_post(post)]
    assert sorted(place for place in places if sum(place) % 2) == [
        cell for cell in cells if sum(cell) % 2 and layout.is_wall(cell)
    ]


@pytest.mark.parametrize("place", PLACES[1:])
def test_no_prop_hides_any_floor(place):
    layout = catalog.open_game("maze2-14x12-star-A").layout
    kit = load_kit(place, Scale.of(10), 1.5)
    props = list(Surroundings(layout.grid, kit.index, 1.5).near(FRect(0, 0, 29, 25)))
    rooms = filter(layout.grid.is_open, product(range(1, 29, 2), range(1, 25, 2)))
    floors = [(x * 10 - 7, y * 8 - 5) for x, y in rooms]
    floor = pygame.Mask((14, 10), fill=True)
    assert len({name for _depth, name, _place in props}) > 10
    for _depth, name, (x, y) in props:
        image, (left, top) = kit.bodies[name]
        solid = pygame.mask.from_surface(image)
        corner = pygame.Vector2(x * 10 + left, y * 8 + top)
        assert not any(solid.overlap(floor, room - corner) for room in floors), name


@pytest.mark.parametrize("place", PLACES)
def test_a_picture_that_is_painted_in_parts_has_no_seams(place):
    layout = catalog.open_game("maze2-12x10-heart-bridges-A").layout
    kit = load_kit(place, Scale.of(20), 1.2)
    painter = Painter(layout, kit, Surroundings(layout.grid, kit.index, 1.2), everything_is_shown)
    area = Rect(-128, -128, 640, 512)
    whole = painter.paint(area, painter.standing_in(area))
    for corner in product(range(0, area.width, 128), range(0, area.height, 128)):
        part = Rect(corner, (128, 128))
        placed = part.move(area.topleft)
        alone = painter.paint(placed, painter.standing_in(placed))
        alike = pygame.mask.from_threshold(alone, 0, (5, 5, 5, 255), whole.subsurface(part))
        assert alike.count() == 128 * 128, corner


@pytest.mark.parametrize("place", PLACES)
def test_walls_stand_off_the_floor_without_colour(place):
    def greyness(name):
        sprite = pygame.image.load(ASSETS / "dioramas" / place / f"{name}.webp")
        colour = pygame.transform.average_color(sprite, consider_alpha=True)
        return pygame.Color(colour).grayscale().r

    for wall in index_of(place).variants["wall-across"]:
        assert abs(greyness("floor") - greyness(wall)) > 50


@pytest.mark.parametrize("size", [(640, 480), (750, 1100), (1920, 700)])
@pytest.mark.parametrize("code", ["maze2-level7-A", "maze1-60x60-A"])
def test_the_ground_runs_to_the_windows_edge(player, size, code):
    player.resize(*size)
    without_tips(player, code)
    assert player.scene.page.covers_scenery and player.scene.page.ground is None
    bare = pygame.mask.from_threshold(player.painted(), UNPAINTED, (1, 1, 1, 255))
    assert bare.count() < 50


def test_a_click_on_any_part_of_the_floor_that_shows_means_its_room(player):
    without_tips(player, "maze2-level7-A")
    view = player.view
    across, down = view.camera.scale
    for room, (dx, dy) in product([(1, 1), (15, 11), (7, 5)], product((-0.9, 0.9), repeat=2)):
        x, y = view.centre_of(room)
        assert view.camera.room_at((x + dx * across, y + dy * down)) == room
