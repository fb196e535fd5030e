"""Paints what is built into a maze: winds, portals, bridges, and the marks of skates on ice."""

from collections.abc import Iterable

from pygame import Rect, Surface

from game.core.grid import Cell, toward
from game.maze.layout import Layout, directions_through
from scenes.board.dioramas import TRICKS_FOLDER
from scenes.puzzles.maze.camera import Scale
from scenes.puzzles.maze.figures import portals
from scenes.puzzles.maze.figures.bridges import Bridges
from scenes.puzzles.maze.figures.drawing import Figures
from scenes.puzzles.maze.figures.stirs import Stirs
from scenes.render.art import art
from scenes.ui import svg
from scenes.ui.colours import WHITE
from scenes.ui.easing import decelerate, share
from scenes.ui.timeline import Timeline

WIND_CYCLES_A_SECOND = 1.5
PORTAL_CYCLES_A_SECOND = 1.2
STIRRED_CYCLES = 4
"""How many more times a wind or a portal runs through its frames when it is used."""
FADING_SHARE = 0.6
"""The last share of a stir, in which a beam or a skate's mark fades."""


class Fixtures:
    """Owns the stirs and the bridges, and paints what the camera shows. The view has one."""

    def __init__(self, layout: Layout, timeline: Timeline) -> None:
        self.layout = layout
        self.stirs = Stirs(timeline)
        self.bridges = Bridges(layout, self.stirs)
        self._in_view: tuple[Rect, list[Cell]] = Rect(), []
        """The cells that were last in view, and those of them that have a fixture."""

    def paint(self, figures: Figures) -> None:
        """Draw the fixtures that are in view, and have been seen."""
        layout, area = self.layout, figures.cells_in_view
        if area != self._in_view[0]:
            cells = [*layout.portals, *layout.winds, *sorted(layout.bridges)]
            self._in_view = area, list(filter(area.collidepoint, cells))
        self._paint_skate_marks(figures)
        for cell in filter(figures.shows, self._in_view[1]):
            if direction := layout.winds.get(cell):
                self._paint_cycling(figures, f"wind-{direction}", cell, WIND_CYCLES_A_SECOND)
            elif portal := layout.portals.get(cell):
                self._paint_cycling(figures, f"portal-{portal.sign}", cell, PORTAL_CYCLES_A_SECOND)
                portals.paint_night_glow(figures, cell, portal.sign)
            else:
                self.bridges.paint(figures, cell)

    def paint_lights(self, figures: Figures, rooms_in_reach: Iterable[Cell]) -> None:
        """Draw the beam of each portal that is in use, and the far end of each in reach."""
        for room in self.layout.portals.keys() & self.stirs.cells:
            portals.paint_beam(figures, room, self.layout.portals[room].sign, self._glow_at(room))
        for room in self.layout.portals.keys() & rooms_in_reach:
            portals.point_out_far_end(figures, self.layout.portals[room])

    def _paint_cycling(self, figures: Figures, name: str, cell: Cell, rate: float) -> None:
        """Draw a sprite whose frames repeat `rate` times a second, and race when it is stirred."""
        rush = STIRRED_CYCLES * decelerate(self.stirs.progress_at(cell))
        figures.stand(name, cell, folder=TRICKS_FOLDER, phase=figures.look.clock * rate + rush)

    def _paint_skate_marks(self, figures: Figures) -> None:
        """Scratch each doorway through which Pip has just glided from one icy room to another."""
        for cell in self.stirs.cells:
            directions = directions_through(cell)
            if self.layout.ice.issuperset(toward(cell, direction) for direction in directions):
                marks = _skate_marks(directions == "LR", figures.camera.scale)
                figures.canvas.draw(marks, figures.floor_at(cell), opacity=self._glow_at(cell))

    def _glow_at(self, cell: Cell) -> float:
        return share(1 - self.stirs.progress_at(cell), FADING_SHARE)


@art
def _skate_marks(is_level: bool, scale: Scale) -> Surface:
    path = "M-50-3H50M-50 13H50" if is_level else "M-11-40V40M11-40V40"
    marks = svg.stroke(path, WHITE, 11, 'opacity="0.4"') + svg.stroke(path, WHITE, 3.4)
    return svg.render(marks, scale.pixel_of((2, 2)), "-50 -40 100 80")
