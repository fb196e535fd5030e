"""Playing a maze, by keyboard or by mouse, and its part of the side panel."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect as Box

from game.core.grid import DIRECTIONS, Cell
from game.core.language import _
from game.core.search import finish
from game.core.session import Session
from game.maze.corridors import run_to_fork, walk_to
from game.maze.rules import PLAYER, MazeState, rooms_along
from scenes.boards.maze import art
from scenes.boards.maze.printing import print_command
from scenes.boards.maze.stage import MazeStage
from scenes.boards.maze.walking import HOLD_DELAY, Walking
from scenes.context import Context
from scenes.engine.events import (
    Action,
    Event,
    Point,
    PointerDown,
    PointerMove,
    PointerUp,
    Scroll,
    Steer,
    StopSteering,
)
from scenes.engine.sprite import blit_centred
from scenes.ui import shapes, theme
from scenes.ui.page import Page, cut_bottom
from scenes.ui.widgets import Command, Stat

ZOOMS = range(-4, 5)


class MazeBoard(MazeStage):
    def __init__(self, context: Context, session: Session[MazeState]) -> None:
        super().__init__(context, session)
        self.walking = Walking()
        self.tracing: Point | None = None
        self.tracing_since = 0.0

    def caption(self) -> str:
        return f"{self.rules.width}×{self.rules.height}"

    def tip(self) -> str:
        if self.rules.has_gems:
            return _("Collect every gem to open the exit.")
        return _("Reach the glowing door: use the arrow keys, or trace a corridor.")

    @property
    def tip_key(self) -> str:
        return "maze-gems" if self.rules.has_gems else "maze"

    def legend(self) -> str:
        return _("Your route is gold; the shortest is pink.")

    def verdict(self) -> str:
        return _("You made it!")

    def stats(self) -> list[Stat]:
        return [self.time_stat, Stat(_("Steps"), str(self.state.length))]

    def commands(self) -> list[Command]:
        whole = Command(
            _("See all"),
            self._toggle_whole_view,
            "fullscreen",
            Action.TOGGLE,
            not self.fits or self.zoom > 0,
            self.whole_view,
        )
        closer = Command(_("Zoom in"), partial(self._zoom_by, 1), "plus", Action.ZOOM_IN)
        farther = Command(_("Zoom out"), partial(self._zoom_by, -1), "minus", Action.ZOOM_OUT)
        return [
            whole,
            closer,
            farther,
            print_command(self.context, self.rules)._replace(key=Action.PRINT),
        ]

    def _toggle_whole_view(self) -> None:
        self.whole_view = not self.whole_view

    def _zoom_by(self, steps: int) -> None:
        least = 0 if self.fits else ZOOMS[0]
        self.zoom, self.whole_view = min(max(self.zoom + steps, least), ZOOMS[-1]), False

    def demo_moves(self) -> list[str]:
        return list(finish(self.rules.solve(self.state)).moves[:2])

    def can_grab(self, position: Point) -> bool:
        return bool(self._walk_to(position))

    def handle(self, event: Event) -> None:
        match event:
            case Steer(way, shift=True, repeat=False):
                stops = {self.rules.exit, *self.state.gems}
                self._go(run_to_fork(self.grid, self.state.player, way, stops), way)
            case Steer(way, repeat=False):
                step = self.walking.press(way, self.rules.legal(self.state))
                if not self.walking.turn:
                    self._go([step] if step else [], way)
            case StopSteering(way):
                self.walking.release(way)
            case PointerDown(position) if self.tray.collidepoint(position):
                self.tracing, self.tracing_since = position, self.animator.now
                if not self.play(self._walk_to(position)):
                    self.burst(position, theme.colours.muted, 6, self.tray.height / 30)
            case PointerMove(position) if self.tracing:
                self.tracing = position
                self._trace(position)
            case PointerUp():
                self.tracing = None
            case Scroll(amount) if amount:
                self._zoom_by(1 if amount > 0 else -1)

    def drop_input(self) -> None:
        self.tracing, self.walking = None, Walking()

    def _go(self, moves: Sequence[str], way: str) -> None:
        if not self.play(moves):
            self.facing, (dx, dy) = way, DIRECTIONS[way]
            self.animator.nudge(self.animator.sprites[PLAYER.id], (dx * 0.35, dy * 0.35))

    def _trace(self, position: Point) -> None:
        if moves := self._walk_to(position):
            self.play(moves)

    def _walk_to(self, position: Point) -> list[str]:
        target = self.camera.room_at(position)
        unseen = self.land.fog and not self.land.fog.sightings[target]
        if unseen or not self.session.playing or not self.camera.view.collidepoint(position):
            return []
        moves = walk_to(self.grid, self.state.player, target)
        rooms, gems = rooms_along(self.state.player, moves), set(self.state.gems)
        for index, room in enumerate(rooms):  # an open exit ends the walk
            gems.discard(room)
            if room == self.rules.exit and not gems:
                return moves[:index]
        return moves

    def update(self, dt: float) -> bool:
        self.walking.pass_time(dt)
        if self.animator.almost_done:
            if step := self.walking.next_step(self.rules.legal(self.state)):
                self.play([step])
            elif self.tracing and self.animator.now > self.tracing_since + 2 * HOLD_DELAY:
                self._trace(self.tracing)  # the camera slides the maze under a still pointer
        return super().update(dt)

    def draw_goal(self, page: Page, box: Box) -> None:
        if self.rules.has_gems:
            self._draw_gems(page, cut_bottom(box, 30, 6))
        page.fill(box)
        room = page.rect(box.inflate(-14, -14))
        place = pygame.Rect(0, 0, self.grid.width, self.grid.height).fit(room)
        place.size = max(1, place.width), max(1, place.height)
        page.surface.blit(self.land.flat("minimap", place.size), place)
        scale = place.width / self.grid.width
        if self.land.fog:
            page.surface.blit(self.land.fog.minimap(place.size), place)

        def on_map(cell: Cell) -> Point:
            return place.x + (cell[0] + 0.5) * scale, place.y + (cell[1] + 0.5) * scale

        side = page.px(18)
        if not self.fits and not self.whole_view:
            seen = self.camera.cells_in_view()
            size = seen.width * scale, seen.height * scale
            pygame.draw.rect(page.surface, theme.colours.muted, (on_map(seen.topleft), size), 1)
        blit_centred(page.surface, art.gate(not self.state.gems, 2 * side), on_map(self.rules.exit))
        for gem in self.state.gems:
            blit_centred(page.surface, art.jewel(side), on_map(gem))
        blit_centred(page.surface, art.walker(self.facing, side), on_map(self.land.trail.rooms[-1]))

    def _draw_gems(self, page: Page, box: Box) -> None:
        total = len(self.rules.start.pieces) - 1
        jewel, held = art.jewel(page.px(34)), total - len(self.state.gems)
        for index in range(total):
            at = box.centerx + (index - (total - 1) / 2) * 29, box.centery
            page.image(shapes.faded(jewel, 1 if index < held else 0.22), at)
