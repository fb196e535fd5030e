"""Showing a maze: the camera, the ground that falls in, and whoever walks on it."""

import math
from collections.abc import Sequence

import pygame

from game.core.grid import Cell, Piece, toward
from game.core.session import AnySession
from game.core.steps import Step, fall_in
from game.maze.rules import PLAYER, MazeRules, MazeState
from scenes.board.animator import Animator
from scenes.board.sprite import linear
from scenes.board.view import CHEER_SECONDS, BoardView
from scenes.devices.events import Point
from scenes.puzzles.maze import art
from scenes.puzzles.maze.camera import SMALLEST_TILED, Camera
from scenes.puzzles.maze.chunks import Chunks
from scenes.puzzles.maze.land import Land
from scenes.puzzles.maze.plan import Plan
from scenes.puzzles.maze.walker import Walker
from scenes.render.canvas import TOP_LEFT, Canvas
from scenes.ui import shapes, sprites
from scenes.ui.look import Look

WALK_SECONDS, RUN_SECONDS = 0.07, 0.03
MOST_ROOMS_ACROSS = 26
"""Down the view. A larger maze is followed by the camera."""
FOLLOWED_ROOMS_ACROSS, FOGGY_ROOMS_ACROSS = 13, 8
ZOOMS, ZOOM_STEP = range(-4, 5), 1.25
HINT_ROOMS, OUTER_WALLS = 12, 1.7
MOST_REPAINTED_PIXELS = 130_000
"""In one frame."""
JEWEL = "pieces/jewel"


class MazeView(BoardView[MazeRules, MazeState]):
    shows_route = True

    def __init__(self, game: AnySession, look: Look) -> None:
        super().__init__(game, look)
        self.animator.slide_easing, self.animator.gravity = linear, 30 * self.grid.height
        self.walkers = [Walker(self.animator)]
        self.camera = Camera(self.grid, self.state.player, not self.rules.fog)
        self.zoom, self.whole_view = 0, False
        self.land = Land(self.grid, self.rules.fog)
        self.plan = Plan(self.land)
        self._falling = Animator() if self.rules.fog else None
        self._chunks: Chunks | None = None
        self._stale: dict[Cell, None] = {}
        """Chunks to paint again, oldest first."""
        self._arriving: Cell | None = None
        self._routed: Sequence[str] = ()
        self._catch_up()

    @property
    def fits(self) -> bool:
        """The whole maze can be shown with rooms large enough to play."""
        most = FOGGY_ROOMS_ACROSS + 2 if self.rules.fog else MOST_ROOMS_ACROSS
        return self.rules.height <= most and self.rules.width <= most * 1.2

    @property
    def finished(self) -> bool:
        return not self.playing and not self.busy

    @property
    def aspect(self) -> float | None:
        return super().aspect if self.fits or self.is_demo or self.finished else None

    @property
    def is_night(self) -> bool:
        return self.rules.fog and not self.finished

    def zoom_by(self, steps: int) -> None:
        least = 0 if self.fits else ZOOMS[0]
        self.zoom, self.whole_view = min(max(self.zoom + steps, least), ZOOMS[-1]), False

    def place(self, area: pygame.Rect, look: Look) -> None:
        camera, before = self.camera, (self.camera.view, self.camera.scale)
        self.area, self.look, camera.view = area, look, area
        hidden = OUTER_WALLS * (
            bool(self.aspect) and not self.is_night
        )  # the frame stands in for them
        whole = camera.scale_to_fit(hidden)
        if self.aspect:
            camera.view = pygame.Rect((0, 0), [side * whole for side in camera.span]).move_to(
                center=area.center
            )
        rooms = FOGGY_ROOMS_ACROSS if self.rules.fog else FOLLOWED_ROOMS_ACROSS
        usual = whole if self.fits else min(area.size) / (2 * rooms)
        camera.scale = max(whole, SMALLEST_TILED, round(usual * ZOOM_STEP**self.zoom))
        if self.whole_view or self.finished or self.is_demo:
            camera.scale = whole
        self.cells = camera.view.inflate(-round(hidden * whole), -round(hidden * whole))
        if before != (camera.view, camera.scale):
            camera.follow(self.state.player, math.inf)

    def centre_of(self, place: Sequence[float]) -> Point:
        return self.camera.to_pixels(place)

    def advance(self, state: MazeState, steps: Sequence[Step]) -> None:
        self.animator.slide_seconds = RUN_SECONDS if len(steps) > 1 else WALK_SECONDS
        if self._falling:
            self._falling.play([])
        super().advance(state, [step._replace(events=["walk"]) for step in steps])

    def on_step(self, step: Step) -> float:
        self._arrive()
        if step.events:
            self.walkers[0].turn(step)
            self._arriving = step.travels[0].destination
            self.sounds.append("step")
            if self.land.fog:
                self.land.fog.shine_from(self._arriving)
            for cell, _gem in step.removed:
                self.sparkle(self.centre_of(cell), self.camera.scale * 3, 16)
                self.fly(JEWEL, self.centre_of(cell), round(self.camera.scale * 2))
                self.sounds.append("gem")
                self.cheering = CHEER_SECONDS
        return 0

    def jump(self, state: MazeState) -> None:
        self.animator.finish()
        self._arrive()
        self.animator.slide_seconds = RUN_SECONDS
        super().jump(state)
        self._catch_up()

    def _arrive(self) -> None:
        if self._arriving:
            self.land.walk_into(self._arriving)
        self._arriving = None

    def _catch_up(self) -> None:
        self.land.catch_up(self.state.length, lambda: self.game.record.moves)

    def update(self, dt: float) -> bool:
        land, changed = self.land, super().update(dt)
        for animator in filter(None, (self._falling, *(w.animator for w in self.walkers[1:]))):
            changed |= animator.update(dt)
        if not self.busy:
            self._arrive()
        changed |= any([walker.update(dt) for walker in self.walkers])  # noqa: C419
        if self._routed is not self.route:
            land.show_shortest(self.route)
            self._routed = self.route
        cells, land.changed = (
            {*land.changed, *(land.fog.update(min(dt, 1)) if land.fog else ())},
            set(),
        )
        self.plan.note(cells)
        self._stale |= dict.fromkeys(self._chunks.touched_by(cells) if self._chunks else ())
        return any(
            [
                self.camera.follow(self.state.player, dt),
                self.plan.update(dt),
                cells,
                self._stale,
                changed,
            ]
        )

    def paint(self, canvas: Canvas) -> None:
        camera, view = self.camera, self.cells.clip(canvas.area)
        pitch = max(round(2 * camera.scale), min(view.size) // 30)
        with canvas.clipped(view):
            self._paint_ground(canvas)
        with canvas.clipped(
            view.inflate(pitch, pitch).clip(canvas.area) if self.aspect and not self.zoom else view
        ):
            self._paint_hint(canvas)
            is_open, (x, y) = len(self.animator.sprites) == 1, self.rules.exit
            canvas.draw(
                art.gate(self.look.world.name, round(max(pitch * 1.15, view.height / 14))),
                self.centre_of((x, y - 0.3)),
                is_open,
            )
            for sprite in self.animator.sprites.values():
                if sprite.piece != PLAYER:
                    pose = sprite.pose(self.animator.now)
                    canvas.draw(
                        sprites.sprite(JEWEL, round(pitch * 0.8)),
                        self.centre_of(pose),
                        scale=(pose.width, pose.height),
                    )
            if not self.look.plain:
                lamp = self.centre_of(self.animator.sprites[PLAYER.id].pose(self.animator.now))
                reach = min(pitch * (3.6 if self.is_night else 2), max(pitch * 2, view.height / 4))
                canvas.draw(shapes.glow(round(reach), "#63440c"), lamp, light=True)
            for walker in reversed(self.walkers):
                walker.paint(canvas, camera, round(pitch * 1.1), self.look.lively)

    def _paint_ground(self, canvas: Canvas) -> None:
        camera, world = self.camera, self.finish.world
        sheet = canvas.surface(art.tile_sheet(world, (1, 1)))
        mist = canvas.surface(art.mist(world, (1, 1))) if self.is_night else None
        whole = pygame.Rect(
            camera.to_pixels((-0.5, -0.5)), [side * camera.scale for side in camera.span]
        )
        if camera.scale < SMALLEST_TILED:
            self._stale, self._chunks = {}, None
            self.plan.paint(canvas, whole, self.is_night)
        elif sheet and (mist or not self.is_night):
            chunks = self._chunks
            if not chunks or (chunks.sheet, chunks.mist, chunks.scale) != (
                sheet,
                mist,
                camera.scale,
            ):
                chunks = self._chunks = Chunks(self.land, sheet, mist, int(camera.scale))
                self._falling = self._falling and Animator()
            spare = MOST_REPAINTED_PIXELS
            while self._stale and spare > 0:
                del self._stale[key := next(iter(self._stale))]
                spare -= chunks.side**2 * canvas.textures.forget(chunks.outdate(key))
            self._paint_chunks(canvas, chunks)

    def _paint_chunks(self, canvas: Canvas, chunks: Chunks) -> None:
        keys = chunks.covering(self.camera.cells_in_view())
        if not self._falling:  # they fall in when first shown, which also spreads their making
            self._falling, top = Animator(), keys[0][1]
            self._falling.gravity, self._falling.bounces = 14 * (keys[-1][1] - top + 1), False
            pieces = {
                (x, y - top): Piece(number, "ground", y) for number, (x, y) in enumerate(keys)
            }
            self._falling.play([fall_in(pieces, keys[-1][1] - top + 1)])
        drops = (
            {
                (s.cell[0], s.piece.value): s.pose(self._falling.now).y - s.cell[1]
                for s in self._falling.sprites.values()
            }
            if self._falling.busy
            else {}
        )
        for key in keys:
            at = self.centre_of(chunks.corner((key[0], key[1] + drops.get(key, 0))))
            if at[1] + chunks.side > self.camera.view.top:
                canvas.draw(chunks.art(key), at, anchor=TOP_LEFT)

    def _paint_hint(self, canvas: Canvas) -> None:
        """An arrow in each door of the next stretch, up to where it would turn back."""
        side, room, lit = round(self.camera.scale * 1.2) + 2, self.state.player, set()
        for way in self.hint[:HINT_ROOMS]:
            door, room = toward(room, way), toward(room, way, 2)
            if door in lit:
                break
            lit.add(door)
            canvas.draw(shapes.arrow(side, way), self.centre_of(door))
