"""What every way to play Slide shares: the picture, its tiles, and the win."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect as Box

from game.core.grid import Cell, Piece
from game.core.language import _
from game.core.rules import State
from game.core.session import Session
from game.core.steps import Step, fall_in
from game.pictures.library import PLAIN
from game.slide.rules import SlideRules, gap_of
from scenes.boards.board import Board
from scenes.boards.slide import art
from scenes.context import Context
from scenes.engine.background import Background
from scenes.engine.events import (
    Action,
    Event,
    Point,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Release,
)
from scenes.engine.inputs import OUTSIDE
from scenes.engine.sprite import Sprite, blit_centred
from scenes.ui import shapes
from scenes.ui.page import Page
from scenes.ui.widgets import Command

SEAM_SECONDS = 0.5
LIFT = 1.035


class TileBoard(Board[SlideRules, State]):
    offers_show_me = True

    def __init__(self, context: Context, session: Session[State]) -> None:
        super().__init__(context, session)
        self.picture = session.record.picture = self.choose_picture()
        self.loading: Background[art.Cutting] | None = None
        self.tiles: art.TileSet | None = None
        self.reference = pygame.Rect()
        self.pointer = OUTSIDE
        self.peeking = False
        self.wholeness = 0.0
        """How far the seams have closed."""

    def choose_picture(self) -> str:
        return self.session.record.picture or self.context.settings.picture

    def lifted(self) -> list[Cell]:
        """The tiles that stand out, under the pointer or in hand."""
        raise NotImplementedError

    def draw_marks(self, surface: pygame.Surface) -> None:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        flip = partial(self.context.toggle, "numbers")
        return [
            Command(_("Numbers"), flip, "numbers", Action.TOGGLE, lit=self.context.settings.numbers)
        ]

    def handle(self, event: Event) -> None:
        match event:
            case PointerMove(position):
                self.pointer = position
            case PointerDown(position):
                self.pointer, self.peeking = position, self.reference.collidepoint(position)
            case Press(Action.PEEK):
                self.peeking = True
            case PointerUp() | Release(Action.PEEK):
                self.peeking = False

    def drop_input(self) -> None:
        self.peeking = False
        for sprite in self.animator.sprites.values():
            self.animator.release(sprite)

    def can_grab(self, position: Point) -> bool:
        return bool(self.lifted()) or self.reference.collidepoint(position)

    def sprite_at(self, cell: Cell) -> Sprite:
        return self.animator.sprites[self.grid.pieces[cell].id]

    def animate(self, steps: Sequence[Step]) -> None:
        """The tiles of one gesture travel together. After the last, the missing one drops in."""
        together = Step(travels=[travel for step in steps for travel in step.travels])
        super().animate([together, *self._missing_tile()])
        self.sound("slide")

    def open(self) -> None:
        self.animator.play([*self.session.opening(), *self._missing_tile()])

    def jump(self, step: Step) -> None:
        self.animator.finish()
        self.animator.sprites.pop(0, None)
        super().jump(step)
        self.animator.play(self._missing_tile())

    def _missing_tile(self) -> list[Step]:
        count = self.grid.width * self.grid.height
        if self.session.playing or len(self.grid.pieces) == count:
            return []
        return [fall_in({gap_of(self.grid): Piece(0, "tile", count)}, self.grid.height)]

    def lay_out(self) -> None:
        super().lay_out()
        if self.tiles:  # a stopgap until the picture has been cut for the new size
            self.tiles = self.tiles.stretched(self.cell)

    def _fetch_tiles(self) -> bool:
        if self.cells and not self.loading and not (self.tiles and self.tiles.is_sharp):
            shape = self.grid.width, self.grid.height
            self.loading = Background(partial(art.cut_picture, self.picture, shape, self.cell))
        if not (self.loading and (self.loading.done or self.picture in PLAIN)):
            return False
        self.tiles, self.loading = art.TileSet.of(self.loading.result()).stretched(self.cell), None
        return True

    def update(self, dt: float) -> bool:
        fetched = self._fetch_tiles()
        if self.tiles is None:
            return False  # the opening fall waits for its picture
        whole = (
            self.peeking or not (self.session.playing or self.busy)
        ) and self.picture not in PLAIN
        before, pace = self.wholeness, dt / (0.12 if self.session.playing else SEAM_SECONDS)
        self.wholeness = min(1, before + pace) if whole else max(0, before - pace)
        return super().update(dt) or self.wholeness != before or fetched

    def draw_pieces(self, surface: pygame.Surface) -> None:
        self._fetch_tiles()
        if (tiles := self.tiles) is None:
            return
        if self.wholeness < 1:
            lifted = self.lifted() if self.session.playing else []
            for sprite in sorted(self.animator.sprites.values(), key=lambda s: s.cell in lifted):
                self._draw_tile(surface, tiles, sprite, sprite.cell in lifted)
            if self.session.playing:
                self.draw_marks(surface)
        if self.wholeness:
            surface.blit(shapes.faded(tiles.whole, self.wholeness), self.cells)

    def _draw_tile(
        self, surface: pygame.Surface, tiles: art.TileSet, sprite: Sprite, lifted: bool
    ) -> None:
        pose, number = sprite.pose(self.animator.now), sprite.piece.value
        x, y = self.centre_of(pose)
        scale = LIFT if lifted else 1
        if lifted:
            blit_centred(surface, art.shadow(round(self.cell * 1.3)), (x, y + self.cell / 22))
        blit_centred(surface, tiles.tile(number), (x, y), pose.width * scale, pose.height * scale)
        if self.picture in PLAIN:
            blit_centred(surface, art.numeral(number, self.cell), (x, y))
        elif self.shows_number(number):
            inset = self.cell * (0.5 * scale - 0.06)
            surface.blit(art.badge(number, self.cell), (round(x - inset), round(y - inset)))

    def shows_number(self, number: int) -> bool:
        confusable = self.tiles is not None and number in self.tiles.alike
        return (self.context.settings.numbers or confusable) and not self.is_demo

    def draw_goal(self, page: Page, box: Box) -> None:
        if self.tiles:
            image, room = self.tiles.reference(page.rect(box).size), page.rect(box)
            self.reference = page.surface.blit(image, image.get_rect(center=room.center))
