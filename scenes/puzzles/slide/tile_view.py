"""A picture's tiles in their tray: how they are drawn, and how they give to the player's hand."""

from collections.abc import Iterable, Sequence
from itertools import product

import pygame

from game.core.grid import DIRECTIONS, Cell, Grid, Size
from game.core.rules import State
from game.core.session import AnySession
from game.pictures.library import PLAIN_PICTURES
from game.slide.classic import ClassicRules
from game.slide.tiles import home_of
from scenes.board.sprite import Sprite
from scenes.board.view import BoardView
from scenes.devices.events import Point
from scenes.puzzles.slide import art, marks
from scenes.puzzles.slide.settings import NUMBERS
from scenes.render.art import Art
from scenes.render.canvas import Canvas
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

LIFT = 0.02
"""How far a lifted tile rises, in cells."""
WOBBLE = 0.05
"""How far a tile that cannot move swings, in cells."""
SHAKE = 0.025
"""How far every tile swings when a key has no tile to push, in cells."""
LARGE_NUMBERS_FROM_TEXT_SIZE = 150
"""The text size from which tiles take large numbers."""


def picture_of(game: AnySession, chosen: str) -> str:
    """The name of a game's picture: its own, or else the `chosen` one. Speed's is always plain."""
    name = game.rules.picture or game.record.picture or chosen
    if game.rules.is_timed and name not in PLAIN_PICTURES:
        return "fringe"
    return name


def cells_at_home(grid: Grid) -> list[Cell]:
    """The cells that hold their own tiles."""
    return [cell for cell, tile in grid.pieces.items() if cell == home_of(tile.value, grid)]


class TileView(BoardView[ClassicRules, State]):
    """Draws the tray and the tiles with their numbers. `SlideView` adds turns, marks and the win.

    It owns the picture, and which tiles are lifted or held. The controls tell it what the player
    is pointing at or dragging.
    """

    def __init__(self, game: AnySession, look: Look, timeline: Timeline) -> None:
        super().__init__(game, look, timeline)
        self.picture = picture_of(game, look.settings.picture)
        self.shape: Size = self.grid.width, self.grid.height
        self.landed: State = self.state
        """The latest state whose tiles have come to rest. Counters and marks go by it."""
        self.lifted: Sequence[Cell] = ()
        """The cells whose tiles stand out, because they are under the pointer or in hand."""

    # What anyone may ask

    @property
    def offers_numbers(self) -> bool:
        """Whether the player may have numbers on the tiles."""
        return True

    @property
    def shows_numbers(self) -> bool:
        return self.offers_numbers and self.look.settings.get(NUMBERS)

    def cells_at_home(self) -> list[Cell]:
        """The cells in which their own tiles have landed."""
        return cells_at_home(self.landed.grid)

    # What its controls tell it

    def lift_tiles(self, cells: Sequence[Cell]) -> None:
        """Make the tiles in these cells stand out, and no others."""
        self.lifted = cells

    def drag_tiles(self, cells: Iterable[Cell], offset: Point) -> None:
        """End any animation, and hold these tiles `offset` cells from where they lie."""
        self.animator.skip_to_end()
        for cell in cells:
            self._sprite_at(cell).hold(offset)

    def release_tiles(self) -> None:
        """Snap any tiles that are being dragged back to their cells."""
        for sprite in self.animator.sprites.values():
            self.animator.release(sprite)

    def show_refusal(self, cell: Cell) -> None:
        """Show that the tile in this cell was pushed, and cannot move."""
        self.animator.nudge(self._sprite_at(cell), (WOBBLE, 0))

    def shake(self, direction: str) -> None:
        """Swing every tile a little in this direction, to show that none can go that way."""
        dx, dy = DIRECTIONS[direction]
        for sprite in self.animator.sprites.values():
            self.animator.nudge(sprite, (dx * SHAKE, dy * SHAKE))

    def _sprite_at(self, cell: Cell) -> Sprite:
        return self.animator.sprites[self.grid.pieces[cell].id]

    # Painting

    def paint(self, canvas: Canvas) -> None:
        margin = self.cell_size // 24
        with canvas.clipped(self.board_rect.inflate(margin, margin)):
            self._paint_floor(canvas)
            self._paint_tiles(canvas)

    def _paint_floor(self, canvas: Canvas) -> None:
        """Draw the tray wherever no tile is at rest on it. In high contrast it is hatched."""
        side = self.cell_size
        if self.look.high_contrast:
            hollow = marks.hatching(side * 4 // 5)
        else:
            hollow = art.hollow(self.look.palette.floor, self.shape, (side, side))
        covered = {sprite.position for sprite in self.animator.sprites.values()}
        for cell in product(*map(range, self.shape)):
            if cell not in covered:
                canvas.draw(hollow, self.centre_of(cell))

    def _paint_tiles(self, canvas: Canvas) -> None:
        """Draw every tile in its present pose, with the lifted ones on top."""
        sheet = art.tiles(self.picture, self.shape, self._tile_style, self.cell_size)
        lifted = self.lifted if self.playing else ()
        at_home = set(self.cells_at_home())
        for sprite in sorted(self.animator.sprites.values(), key=lambda each: each.cell in lifted):
            x, y = sprite.pose[:2]
            if sprite.cell in lifted:
                y -= LIFT
            cell = sprite.cell
            is_home = cell in at_home and cell == home_of(sprite.piece.value, self.grid)
            self._paint_tile(canvas, sheet, sprite, self.centre_of((x, y)), is_home)

    def _paint_tile(
        self, canvas: Canvas, sheet: Art, sprite: Sprite, at: Point, is_home: bool
    ) -> None:
        """Draw a tile at a pixel. Its badge is green once it has landed at home."""
        canvas.draw(sheet, at, sprite.piece.value - 1, scale=sprite.pose[2:])
        is_nailed = self.grid.is_solid(sprite.cell)
        if is_home and self._has_badges and not is_nailed and canvas.has(sheet):
            unit = art.unit_of(self.shape, self.cell_size)
            cell = pygame.Rect(0, 0, self.cell_size, self.cell_size).move_to(center=at)
            badge = art.badge(sprite.piece.value, unit, self._tile_style, is_home=True)
            canvas.draw(badge, cell.move(art.badge_corner(unit)).topleft, anchor=(0, 0))

    @property
    def _tile_style(self) -> art.TileStyle:
        look = self.look
        is_large = look.high_contrast or look.settings.text_size >= LARGE_NUMBERS_FROM_TEXT_SIZE
        return art.TileStyle(self._numbering, is_large, look.high_contrast)

    @property
    def _numbering(self) -> art.Numbering:
        """Which tiles show their numbers. On a menu's small board, none do."""
        if self.is_preview and not self.is_close_up:
            return art.Numbering.NONE
        return art.Numbering.ALL if self.shows_numbers else art.Numbering.LOOKALIKES

    @property
    def _has_badges(self) -> bool:
        """Whether every tile has its number on a badge, which turns green at home."""
        return self._numbering is art.Numbering.ALL and self.picture not in PLAIN_PICTURES
