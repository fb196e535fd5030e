"""Draws what lies under the walker: the maze's chunks, or from far away its flat plan."""

import pygame

from game.core.grid import Cell, Piece
from game.core.steps import fall_in
from scenes.board.animator import Animator, Pace
from scenes.puzzles.maze import art
from scenes.puzzles.maze.camera import SMALLEST_TILED_SCALE, Camera
from scenes.puzzles.maze.chunks import Chunks
from scenes.puzzles.maze.exploration import Exploration
from scenes.puzzles.maze.night import cells_affected_by
from scenes.puzzles.maze.plan import Plan
from scenes.render.canvas import TOP_LEFT, Canvas
from scenes.ui.timeline import Timeline

MOST_PIXELS_PAINTED_A_FRAME = 90_000


class Ground:
    """Owns the chunks and the plan, and keeps them up with an `Exploration`.

    The view updates and paints it. The first chunks that it shows fall into place.
    """

    def __init__(self, exploration: Exploration, camera: Camera, timeline: Timeline) -> None:
        self._timeline = timeline
        self.exploration = exploration
        self.camera = camera
        self.plan = Plan(exploration, timeline)
        self._falling = Animator(timeline, Pace())
        self._will_fall = not exploration.fog
        self._chunks: Chunks | None = None
        self._earlier: Chunks | None = None
        """The chunks at the scale before. They stand in until all the new ones are made."""
        self._stale: dict[Cell, None] = {}
        """The keys of the chunks to paint again, oldest first."""

    @property
    def is_falling(self) -> bool:
        """Whether chunks are still falling into place."""
        return self._falling.busy

    def hurry_falling(self) -> None:
        self._falling.hurry()

    def update(self) -> None:
        """Queue the chunks that the walk has changed, and ask for frames until all are painted."""
        changed = self.exploration.take_changed_cells()
        self.plan.recolour(changed)
        if self._chunks:
            cells = list(changed)
            if fog := self.exploration.fog:
                cells += cells_affected_by(fog.just_shown_or_hidden)
            self._stale |= dict.fromkeys(self._chunks.keys_touched_by(cells))
        self._falling.update()
        self.plan.update()
        if changed or self._stale or self._earlier:
            self._timeline.mark_changed()

    def paint(self, canvas: Canvas, world: str | None, foggy: bool) -> None:
        """Draw the floor and walls that are in view, in a world's tiles or in high contrast."""
        camera = self.camera
        if camera.scale < SMALLEST_TILED_SCALE:
            self._stale = {}
            self._chunks = None
            self._earlier = None
            size = [side * camera.scale for side in camera.maze_size]
            self.plan.paint(canvas, pygame.Rect(camera.to_pixels((-0.5, -0.5)), size), foggy)
            return
        sheet = canvas.surface(art.tile_sheet(world, (1, 1)))
        night_sheet = canvas.surface(art.night_sheet(world, (1, 1))) if foggy else None
        if sheet and (night_sheet or not foggy):
            chunks, wanted = self._chunks, (sheet, night_sheet, int(camera.scale))
            if not chunks or (chunks.sheet, chunks.night_sheet, chunks.scale) != wanted:
                self._earlier = self._earlier or chunks  # half-made ones could not stand in
                chunks = self._chunks = Chunks(self.exploration, *wanted, high_contrast=not world)
                self._falling = self._start_falling(chunks)
            self._paint_chunks(canvas, chunks)

    def fall_again(self) -> None:
        """Have the chunks in view fall in anew, after a jump to where none is made yet."""
        if self._chunks:
            self._will_fall = not self.exploration.fog
            self._falling = self._start_falling(self._chunks)

    def _start_falling(self, chunks: Chunks) -> Animator:
        """A new animator, which drops the chunks in view into place if they are due to fall.

        The fall also spreads out their making over several frames.
        """
        keys = chunks.keys_covering(self.camera.cells_in_view())
        top, height = keys[0][1], keys[-1][1] - keys[0][1] + 1
        animator = Animator(self._timeline, Pace(gravity=14 * height, bounces=False))
        if self._will_fall:
            pieces = {(x, y - top): Piece(n, "chunk", y) for n, (x, y) in enumerate(keys)}
            animator.play([fall_in(pieces, height)])
        self._will_fall = False
        return animator

    def _paint_chunks(self, canvas: Canvas, chunks: Chunks) -> None:
        """Draw the chunks in view, remaking only as many outdated ones as a frame can afford."""
        spare = MOST_PIXELS_PAINTED_A_FRAME * canvas.effect_quality
        while self._stale and spare > 0:
            del self._stale[key := next(iter(self._stale))]
            spare -= chunks.side**2 * canvas.textures.forget(chunks.mark_outdated(key))
        sprites = self._falling.sprites.values() if self._falling.busy else ()
        drops = {(s.cell[0], s.piece.value): s.pose.y - s.cell[1] for s in sprites}
        earlier, self._earlier = self._earlier, None
        for key in chunks.keys_covering(self.camera.cells_in_view()):
            at = self.camera.to_pixels(chunks.corner((key[0], key[1] + drops.get(key, 0))))
            if at[1] + chunks.side <= self.camera.viewport.top and not canvas.is_rehearsing:
                continue
            if canvas.is_rehearsing and not canvas.textures.holds(chunks.art(key)):
                if spare <= 0:
                    canvas.note_lacking_art()
                    continue
                spare -= chunks.side**2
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
