"""What lies under the walker: chunks that fall in and keep up with the land, or the flat plan."""

import pygame

from game.core.grid import Cell, Piece
from game.core.steps import fall_in
from scenes.board.animator import Animator, Pace
from scenes.puzzles.maze import art
from scenes.puzzles.maze.camera import SMALLEST_TILED, Camera
from scenes.puzzles.maze.chunks import Chunks
from scenes.puzzles.maze.land import Land
from scenes.puzzles.maze.night import reached
from scenes.puzzles.maze.plan import Plan
from scenes.render.canvas import TOP_LEFT, Canvas
from scenes.ui.timeline import Timeline

MOST_PAINTED_PIXELS = 90_000
"""In one frame."""


class Ground:
    def __init__(self, land: Land, camera: Camera, timeline: Timeline) -> None:
        self._timeline = timeline
        self.land, self.camera, self.plan = land, camera, Plan(land)
        self.falling = Animator(timeline, Pace())
        self._will_fall = not land.fog
        self._chunks: Chunks | None = None
        self._earlier: Chunks | None = None
        """At the scale before. They stand in until all the new ones are made."""
        self._stale: dict[Cell, None] = {}
        """Chunks to paint again, oldest first."""

    def update(self, dt: float) -> None:
        changed = self.land.take_changes(dt)
        self.plan.note(changed)
        turned = self.land.fog.turned if self.land.fog else ()
        if self._chunks:
            self._stale |= dict.fromkeys(self._chunks.touched_by([*changed, *reached(turned)]))
        self.falling.update()
        if self.plan.update(dt) or changed or self._stale or self._earlier:
            self._timeline.mark_changed()

    def paint(self, canvas: Canvas, world: str | None, foggy: bool) -> None:
        camera = self.camera
        if camera.scale < SMALLEST_TILED:
            self._stale, self._chunks, self._earlier = {}, None, None
            size = [side * camera.scale for side in camera.span]
            self.plan.paint(canvas, pygame.Rect(camera.to_pixels((-0.5, -0.5)), size), foggy)
            return
        sheet = canvas.surface(art.tile_sheet(world, (1, 1)))
        dark = canvas.surface(art.night_sheet(world, (1, 1))) if foggy else None
        if sheet and (dark or not foggy):
            chunks, wanted = self._chunks, (sheet, dark, int(camera.scale))
            if not chunks or (chunks.sheet, chunks.dark, chunks.scale) != wanted:
                self._earlier = chunks
                chunks = self._chunks = Chunks(self.land, *wanted, plain=not world)
                self.falling = self._fall(chunks)
            self._paint_chunks(canvas, chunks)

    def fall_again(self) -> None:
        """The camera has leapt to where no chunk is made yet."""
        if self._chunks:
            self._will_fall = not self.land.fog
            self.falling = self._fall(self._chunks)

    def _fall(self, chunks: Chunks) -> Animator:
        """The first chunks to be shown fall in, which also spreads out their making."""
        keys = chunks.covering(self.camera.cells_in_view())
        top, height = keys[0][1], keys[-1][1] - keys[0][1] + 1
        animator = Animator(self._timeline, Pace(gravity=14 * height, bounces=False))
        if self._will_fall:
            pieces = {(x, y - top): Piece(n, "chunk", y) for n, (x, y) in enumerate(keys)}
            animator.play([fall_in(pieces, height)])
        self._will_fall = False
        return animator

    def _paint_chunks(self, canvas: Canvas, chunks: Chunks) -> None:
        spare = MOST_PAINTED_PIXELS * canvas.richness
        while self._stale and spare > 0:
            del self._stale[key := next(iter(self._stale))]
            spare -= chunks.side**2 * canvas.textures.forget(chunks.outdate(key))
        sprites = self.falling.sprites.values() if self.falling.busy else ()
        drops = {(s.cell[0], s.piece.value): s.pose.y - s.cell[1] for s in sprites}
        earlier, self._earlier = self._earlier, None
        for key in chunks.covering(self.camera.cells_in_view()):
            at = self.camera.to_pixels(chunks.corner((key[0], key[1] + drops.get(key, 0))))
            if at[1] + chunks.side <= self.camera.view.top:
                continue
            shown = chunks
            if (
                earlier
                and earlier.cells == chunks.cells
                and not canvas.textures.holds(chunks.art(key))
            ):
                if spare <= 0 and canvas.textures.holds(earlier.art(key)):
                    shown = self._earlier = earlier
                spare -= chunks.side**2
            canvas.draw(shown.art(key), at, anchor=TOP_LEFT, scale=chunks.side / shown.side)
