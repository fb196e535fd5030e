"""What a fog maze shows of the unexplored."""

import pygame
import pytest

from game import catalog
from scenes.puzzles.maze import art
from scenes.puzzles.maze.chunks import Chunks
from scenes.puzzles.maze.exploration import Exploration
from scenes.ui.look import WORLDS
from tests.support import solution


def pixels(chunks, keys):
    return [pygame.image.tobytes(chunks.art(key).surface(), "RGB") for key in keys]


def lit_start(code, world):
    exploration = Exploration(catalog.open_game(code).layout, foggy=True)
    exploration.move_lamp_to(exploration.layout.start)
    exploration.update(1)
    sheets = (make(world, (1, 1)).surface() for make in (art.tile_sheet, art.night_sheet))
    chunks = Chunks(exploration, *sheets, 20, high_contrast=not world)
    seen = {(cell, exploration.grid.is_solid(cell)) for cell in exploration.fog.shown}
    return frozenset(seen), chunks


@pytest.mark.parametrize("world", [None, *(world.name for world in WORLDS)])
def test_mazes_that_differ_only_where_nothing_is_seen_look_the_same(world):
    earlier = {}
    for seed in range(100):
        seen, chunks = lit_start(f"maze1-6x6-fog-{seed}", world)
        if (twin := earlier.setdefault(seen, chunks)) is not chunks:
            break
    keys = chunks.keys_covering(pygame.Rect(0, 0, 13, 13))
    assert twin.exploration.grid.terrain != chunks.exploration.grid.terrain
    assert pixels(twin, keys) == pixels(chunks, keys)


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080)])
def test_walking_and_undoing_leave_no_chunk_out_of_date(player, size):
    def maze():
        for _frame in range(30):  # chunks are painted again a few at a time
            player.post(pygame.WINDOWEXPOSED)
            player.wait(0.1, 0.1)
        return pygame.image.tobytes(player.painted().subsurface(player.view.board_rect), "RGB")

    player.resize(*size)
    player.data.change(reduced_motion=True, idle_hints=False)
    game = player.start("maze2-16x14-fog-A")
    player.seat.tips._true_now = lambda: ()
    player.seat.tips.choose_again()
    player.painted()
    for key in [*solution(game.rules).moves[:14], *"uuu"]:
        player.tap(key)
        player.settle()
    kept = maze()
    player.view.terrain._chunks = None
    assert maze() == kept
