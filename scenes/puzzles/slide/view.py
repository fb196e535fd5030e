"""The view of a sliding puzzle: its tiles, the marks on them, and the win."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import pygame

from game.core.grid import DIRECTIONS, Cell, Grid, Piece, Size
from game.core.rules import State
from game.core.session import AnySession
from game.core.steps import Step, StepEvent, between, fall_in
from game.pictures.library import PLAIN_PICTURES
from game.slide.classic import ClassicRules
from game.slide.method import finished_tiles
from game.slide.tiles import home_of
from scenes.board.sprite import Sprite
from scenes.board.view import BoardView
from scenes.devices.events import Point
from scenes.puzzles.slide import art, guidance, tray
from scenes.puzzles.slide.fade import Fade
from scenes.puzzles.slide.settings import NUMBERS
from scenes.puzzles.slide.twins import twin_world_of
from scenes.render.art import Art
from scenes.render.canvas import Canvas
from scenes.ui import pictures
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

PEEK_FADE_SECONDS = 0.12
"""How long the whole picture takes to fade in or out for a peek."""
WIN_FADE_SECONDS = 0.5
"""How long the whole picture takes to fade in over the seams at a win."""
ADMIRE_SECONDS = 0.7
"""How long the finished picture is shown before the result."""
WOBBLE = 0.05
"""How far a tile that cannot move swings, in cells."""
SHAKE = 0.025
"""How far every tile swings when a key has no tile to push, in cells."""
SPEED_WORLD = 5
LARGE_NUMBERS_FROM_TEXT_SIZE = 150
"""The text size from which tiles take large numbers."""
MISSING_TILE_ID = 0
"""The id of the tile that drops into the gap at a win. It is in no grid."""


@dataclass(frozen=True)
class Won(StepEvent):
    """The picture is whole, and is admired for a moment."""


@dataclass(frozen=True)
class Landed(StepEvent):
    """The tiles of a turn have come to rest, and the board shows this state."""

    state: State


def picture_of(game: AnySession, chosen: str) -> str:
    """The name of a game's picture: its own, or else the `chosen` one. Speed's is always plain."""
    name = game.rules.picture or game.record.picture or chosen
    if game.rules.is_timed and name not in PLAIN_PICTURES:
        return "fringe"
    return name


def cells_at_home(grid: Grid) -> list[Cell]:
    """The cells that hold their own tiles."""
    return [cell for cell, tile in grid.pieces.items() if cell == home_of(tile.value, grid)]


class SlideView(BoardView[ClassicRules, State]):
    """Draws classic Slide and Speed, and is the base of the views of Swap, levels and lessons.

    It owns the picture and which tiles are lifted or held. The controls tell it what the player
    is pointing at, dragging or peeking at, and the HUD tells it where the small picture is.
    """

    def __init__(self, game: AnySession, look: Look, timeline: Timeline) -> None:
        super().__init__(game, look, timeline)
        self.picture = picture_of(game, look.settings.picture)
        self.shape: Size = self.grid.width, self.grid.height
        self.landed: State = self.state
        """The latest state whose tiles have come to rest. Counters and marks go by it."""
        self.lifted: Sequence[Cell] = ()
        """The cells whose tiles stand out, because they are under the pointer or in hand."""
        self.small_picture_rect = pygame.Rect()
        """Where the HUD shows the small picture, in pixels."""
        self._twin_world = twin_world_of(self.picture)
        self._is_peeking = False
        self._most_finished = 0
        """The most tiles that the method has called finished so far."""
        self._length_at_most_finished = self.state.length
        self._fade = Fade(timeline)

    # What anyone may ask

    @property
    def own_world(self) -> int | None:
        """Speed keeps one world, since new scenery every few seconds would pull the eye."""
        return SPEED_WORLD if self.rules.is_timed else None

    @property
    def twin_world(self) -> str | None:
        return self._twin_world

    @property
    def won(self) -> bool:
        return self.state.status == "won"

    @property
    def offers_numbers(self) -> bool:
        """Whether the player may have numbers on the tiles."""
        return True

    @property
    def shows_numbers(self) -> bool:
        return self.offers_numbers and self.look.settings.get(NUMBERS)

    @property
    def moves_without_progress(self) -> int:
        """The moves made since more of the board was finished, by the method, than ever before."""
        return self.state.length - self._length_at_most_finished

    @property
    def whole_picture_opacity(self) -> float:
        """How far the whole picture has faded in over the tiles, from 0 to 1."""
        return self._fade.opacity

    def cells_at_home(self) -> list[Cell]:
        """The cells in which their own tiles have landed."""
        return cells_at_home(self.landed.grid)

    # What its controls and the HUD tell it

    def place_small_picture(self, rect: pygame.Rect) -> None:
        """Note where the HUD shows the small picture, which the player can hold to peek."""
        self.small_picture_rect = rect

    def set_peeking(self, is_peeking: bool) -> None:
        """Begin or end showing the whole picture over the tiles."""
        self._is_peeking = is_peeking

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

    # Animating

    def open(self, steps: Sequence[Step]) -> None:
        self._animate(steps)

    def advance(self, state: State, steps: Sequence[Step]) -> None:
        """Show a turn. All the tiles of one gesture travel together, as one step."""
        self.state = state
        self.hint = ()
        self._animate([Step(travels=[travel for step in steps for travel in step.travels])])
        self.play_sound("slide")
        finished = len(finished_tiles(self.grid))
        if finished > self._most_finished:
            self._most_finished = finished
            self._length_at_most_finished = state.length

    def _land(self, state: State) -> None:
        """Note that the tiles have come to rest, and celebrate those that a move brought home."""
        arrivals = set(cells_at_home(state.grid)) - set(self.cells_at_home())
        is_onward = state.length > self.landed.length
        self.landed = state
        for cell in arrivals:
            if is_onward and self._celebrates_arrival_of(state.grid.pieces[cell].value):
                self.sparkle(self.centre_of(cell), self.cell_size * 0.5, 14)
                self.play_sound("gem")

    def _celebrates_arrival_of(self, tile: int) -> bool:
        """Whether this tile sparkles and chimes when it comes home."""
        return False

    def jump(self, state: State) -> None:
        self.animator.skip_to_end()
        self._remove_missing_tile()
        step = between(self.grid, state.grid)
        self.state = state
        self.hint = ()
        self._animate([step])

    def _remove_missing_tile(self) -> None:
        """Take away, at once, the tile that a win dropped into the gap, if there is one."""
        if sprite := self.animator.sprites.get(MISSING_TILE_ID):
            self.animator.play([Step(removed=[(sprite.cell, sprite.piece)])])
            self.animator.skip_to_end()

    def _animate(self, steps: Sequence[Step]) -> None:
        """Play the steps, and then the finale if the game is won. Speed skips to their end."""
        steps = [*steps, Step(events=[Landed(self.state)])]
        if self.won:
            steps += self._finale_steps()
        self.animator.play(steps)
        if self.rules.is_timed:
            self.animator.skip_to_end()

    def _finale_steps(self) -> list[Step]:
        """The steps that follow a win: the missing tile drops into the gap, and then `Won`."""
        last_tile = self.grid.width * self.grid.height
        missing = {home_of(last_tile, self.grid): Piece(MISSING_TILE_ID, "tile", last_tile)}
        return [fall_in(missing, self.grid.height), Step(events=[Won()])]

    def on_step(self, step: Step) -> float:
        for event in step.events:
            if isinstance(event, Landed):
                self._land(event.state)
        if Won() not in step.events or self.rules.is_timed:
            return 0
        self.cheer()
        board = self.board_rect
        for corner in (board.topleft, board.topright, board.bottomleft, board.bottomright):
            self.sparkle(corner, board.width / 6, 16)
        return ADMIRE_SECONDS

    def update(self, dt: float) -> None:
        is_finale_over = self.won and (self.is_cheering or not self.busy)
        wants_whole_picture = (
            self._is_peeking or is_finale_over
        ) and self.picture not in PLAIN_PICTURES
        seconds = PEEK_FADE_SECONDS if self.playing else WIN_FADE_SECONDS
        self._fade.head_for(1.0 if wants_whole_picture else 0.0, seconds)
        super().update(dt)

    # Painting

    def paint(self, canvas: Canvas) -> None:
        whole = pictures.whole_picture(self.picture, self.shape, self.board_rect.size)
        opacity = self.whole_picture_opacity
        if opacity < 1 or not canvas.has(whole):
            tray.paint(canvas, self, self._tiles)
            if self.landed.status == "playing":
                self._paint_marks(canvas)
        if opacity > 0:
            canvas.draw(whole, self.board_rect.center, opacity=opacity)

    @property
    def _tiles(self) -> tray.Tiles:
        lifted = self.lifted if self.playing else ()
        at_home = set(self.cells_at_home())
        return tray.Tiles(
            self.picture, self._tile_style, self._has_badges, lifted, at_home, self._cover_of
        )

    def _cover_of(self, tile: int) -> Art | None:
        """What is drawn in place of a tile until it is home, if anything is."""
        return None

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

    def _paint_marks(self, canvas: Canvas) -> None:
        """Draw what lies over the tiles during play: the stage's marks, and the hint."""
        has_fallen_in = self.state.length > 0 or not self.busy
        if self.stage and has_fallen_in:
            guidance.paint_stage(canvas, self, self.stage)
        if self.hint:
            guidance.paint_hint(canvas, self, self.hint[0])
