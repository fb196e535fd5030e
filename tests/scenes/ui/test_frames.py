"""A board's frame follows the outline of its open cells, whatever their shape."""

import random

import pygame
import pytest

from game.core.grid import Grid
from scenes.render import surfaces
from scenes.ui import frames

CELL, RAIL = 40, 6
STYLE = frames.FrameStyle("#000080", "#000080", high_contrast=False)


def is_gold(colour):
    return colour.a == 255 and colour.r > 180 and colour.b < 190


@pytest.mark.parametrize("seed", range(30))
def test_the_rail_runs_along_every_outer_edge_and_covers_no_cell(seed):
    chance = random.Random(seed)
    width, height = chance.randint(1, 7), chance.randint(1, 7)
    terrain = bytes(chance.random() < 0.3 for _cell in range(width * height))
    grid = Grid(width, height, terrain, {})
    image = frames.chequered(STYLE, grid, CELL, RAIL).surface()

    def colour_at(x, y):
        margin = frames.margin_of(RAIL)
        return image.get_at((round(margin + x * CELL), round(margin + y * CELL)))

    reach = 0.5 + 0.8 * RAIL / CELL
    for x, y in grid.open_cells():
        middle = colour_at(x + 0.5, y + 0.5)
        assert (middle.a, middle.b > middle.r) == (255, True)
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            beside = colour_at(x + 0.5 + dx * reach, y + 0.5 + dy * reach)
            assert is_gold(beside) != grid.is_open((x + dx, y + dy)), (x, y, dx, dy)


@pytest.mark.parametrize("rail", [12, 23, 45])
def test_enlarging_what_is_soft_in_a_frame_hardly_changes_it(rail, monkeypatch):
    def drawn():
        image = surfaces.new_opaque((15 * rail, 13 * rail))
        image.fill("#80c0ff")
        style = frames.FrameStyle("#fffaea", "#f0d0a0", high_contrast=False)
        image.blit(frames.framed(style, (9 * rail + 1, 7 * rail + 2), rail, 2 * rail).surface())
        return pygame.image.tobytes(image, "RGB")

    quick = drawn()
    monkeypatch.setattr(frames, "SOFT_RAIL", rail)
    assert max(abs(a - b) for a, b in zip(quick, drawn(), strict=True)) < 40
