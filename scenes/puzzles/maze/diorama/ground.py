"""Draws all of a maze's place that stands still, and keeps it up with the walk."""

from functools import partial
from typing import NamedTuple

from pygame import FRect, Rect

from scenes.board.dioramas import index_of
from scenes.devices.background import BackgroundTask
from scenes.devices.events import Point
from scenes.puzzles.maze.camera import Camera, Scale
from scenes.puzzles.maze.diorama.chunks import Chunks
from scenes.puzzles.maze.diorama.kit import load_kit
from scenes.puzzles.maze.diorama.plan import Plan
from scenes.puzzles.maze.diorama.surroundings import Surroundings
from scenes.puzzles.maze.exploration import Exploration
from scenes.render.canvas import Canvas
from scenes.ui.timeline import Timeline

UNPAINTED = "#141830"


class Setting(NamedTuple):
    """All that decides how a maze's place is painted. Another setting needs new chunks."""

    place: str
    scale: Scale
    prop_scale: float
    is_night: bool


class Ground:
    """Owns the chunks and the plan, and has kits loaded. The view updates and paints it."""

    def __init__(self, exploration: Exploration, camera: Camera, timeline: Timeline) -> None:
        self._timeline = timeline
        self._exploration = exploration
        self._camera = camera
        self.plan = Plan(exploration, timeline)
        self._setting: Setting | None = None
        self._loading: BackgroundTask[Chunks] | None = None
        """The task that makes the chunks for that setting. It is kept for its result."""
        self._surroundings: Surroundings | None = None
        self.chunks: Chunks | None = None
        """The last chunks that were whole. They stand in until those of a new setting are."""

    def update(self) -> None:
        """Have what the walk has changed painted again."""
        changes = self._exploration.take_changes()
        self.plan.recolour(changes.marked | changes.sighted)
        self.plan.update()
        if any(changes):
            for chunks in {self.chunks, self._newest_chunks}:
                if chunks:
                    chunks.mark_outdated(changes)
            self._timeline.mark_changed()

    def paint(self, canvas: Canvas, scene: Rect, setting: Setting, lamp: Point | None) -> None:
        """Cover the `scene` with the place, and by night light it round the `lamp`."""
        self._load(setting, scene)
        chunks = self._newest_chunks if setting == self._setting else None
        if chunks and chunks.prepare(canvas, self._camera, scene):
            self.chunks = chunks
            chunks.draw(canvas, self._camera, scene)
            if lamp:
                chunks.draw_lamplight(canvas, self._camera, lamp)
            if chunks.has_outdated:
                self._timeline.mark_changed()
            return
        canvas.note_lacking_art()
        canvas.fill(scene, UNPAINTED)
        if self.chunks:
            self.chunks.draw(canvas, self._camera, scene)
        self._timeline.mark_changed()

    @property
    def _newest_chunks(self) -> Chunks | None:
        return self._loading.result() if self._loading and self._loading.done else None

    def _load(self, setting: Setting, scene: Rect) -> None:
        """Start on the chunks for a new setting, once those for the last have been loaded."""
        is_loading = self._loading and not self._loading.done
        if setting == self._setting or is_loading:
            return
        self._setting = setting
        index, kept = index_of(setting.place), self._surroundings
        if kept is None or (kept.index, kept.size) != (index, setting.prop_scale):
            kept = Surroundings(self._exploration.grid, index, setting.prop_scale)
        self._surroundings = kept  # the props stay where they are when only the scale changes
        in_view = setting.scale.cells_in(self._camera.in_scene(scene), 0)
        self._loading = BackgroundTask(partial(self._new_chunks, setting, kept, FRect(in_view)))

    def _new_chunks(self, setting: Setting, surroundings: Surroundings, in_view: FRect) -> Chunks:
        """Do all that is slow about a new setting, in a thread."""
        surroundings.near(in_view)
        kit = load_kit(setting.place, setting.scale, setting.prop_scale)
        return Chunks(self._exploration, kit, surroundings, setting.is_night)
