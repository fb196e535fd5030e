"""The HUD's map of a maze that is too large for the window."""

from dataclasses import dataclass

from pygame import FRect as Box

from game.core.grid import Cell
from scenes.board.dioramas import gate_picture, place_of
from scenes.devices.events import Point
from scenes.puzzles.maze import art
from scenes.puzzles.maze.figures.walker import FACING_THE_SCREEN
from scenes.puzzles.maze.view import MazeView
from scenes.ui import hero
from scenes.ui.colours import WHITE
from scenes.ui.page import Page

LEAST_CELL_PIXELS = 1.5
"""With fewer pixels to a cell the walls would be noise, so the map shows only the walk."""


@dataclass(frozen=True)
class Minimap:
    """A HUD's inset that maps a view's maze. A click on it shows the maze whole.

    Two for one view are equal, so that a HUD with a new one does not count as changed.
    """

    view: MazeView

    def __call__(self, page: Page, box: Box) -> None:
        """Lay out the map in the box, with the gate, the portals, the pieces and Pip."""
        view = self.view
        grid = view.grid
        place = Box(0, 0, grid.width, grid.height).fit(box.inflate(-8, -8))
        pixels = page.rect(place)
        scale = place.width / grid.width
        page.image(art.map_paper(page.rect(box.inflate(2, 4)).size), box.center)
        page.outline(place.inflate(3, 3), art.FLAT_WALL, 2, 1.5)
        page.add_hotspot(box, view.framing.toggle_see_all)
        only_explored = view.is_night or pixels.width < LEAST_CELL_PIXELS * grid.width
        page.add_paint(lambda canvas: view.scene.ground.plan.paint(canvas, pixels, only_explored))

        def on_map(cell: Cell) -> Point:
            return place.x + (cell[0] + 0.5) * scale, place.y + (cell[1] + 0.5) * scale

        page.sprite(gate_picture(place_of(page.look)), on_map(view.rules.exit), 24)
        if not (view.framing.see_all or view.rules.fog):
            in_view = view.camera.cells_in(view.board_rect)
            size = in_view.width * scale, in_view.height * scale
            page.outline(Box(on_map(in_view.topleft), size).inflate(6, 6), WHITE, 2)
        has_seen = view.exploration.has_seen
        for room, portal in view.rules.layout.portals.items():
            if has_seen(room):
                page.sprite(art.portal_picture(portal.sign), on_map(room), 13)
        for cell, piece in grid.pieces.items():
            if piece.type in ("gem", "key") or (piece.type == "door" and has_seen(cell)):
                page.sprite(art.picture_of(piece), on_map(cell), 16)
        walker = hero.walker(page.look.hat, page.px(22))
        page.image(walker, on_map(view.state.player), frame=hero.FACINGS.index(FACING_THE_SCREEN))
