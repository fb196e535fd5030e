"""Shows a maze: frames it with the camera, animates each move, and calls the painters."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.core.grid import DIRECTIONS, Cell, Piece, toward
from game.core.session import AnySession
from game.core.steps import Step, StepEvent, Travel
from game.maze.layout import Stride
from game.maze.rules import MazeRules, MazeState
from scenes.board.animator import Pace
from scenes.board.view import BoardView
from scenes.devices.events import Point
from scenes.puzzles.maze import art, flourishes, pieces
from scenes.puzzles.maze.camera import SMALLEST_TILED_SCALE, Camera
from scenes.puzzles.maze.exploration import Exploration
from scenes.puzzles.maze.fixtures import Fixtures
from scenes.puzzles.maze.ground import Ground
from scenes.puzzles.maze.tricks import TRICKS
from scenes.puzzles.maze.walker import Walker
from scenes.render.art import PlacedArt
from scenes.render.canvas import Canvas
from scenes.ui.easing import linear
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

# The time that the walker takes to cross one cell.
WALK_SECONDS = 0.07
RUN_SECONDS = 0.03
GLIDE_SECONDS = 0.11

MOST_ROWS_THAT_FIT = 26
"""A maze with more rows of rooms is not shown whole. The camera follows the player."""
COLUMNS_PER_ROW_THAT_FIT = 1.2

# How many rooms are in view along its shorter side, when the camera follows the player.
ROOMS_IN_VIEW = 13
ROOMS_IN_VIEW_IN_FOG = 7
ROOMS_IN_VIEW_CLOSE_UP = 6

ZOOM_LEVELS = range(-4, 5)
ZOOM_FACTOR = 1.25
OUTER_WALL_CELLS = 1.7
"""How much of the maze's width, and of its height, the frame hides to stand in for its walls."""
BUMP_CELLS = 0.35


@dataclass(frozen=True)
class PartOfMove(StepEvent):
    """Marks a step as part of a move, and not of the opening or an undo."""

    seconds_per_cell: float


class MazeView(BoardView[MazeRules, MazeState]):
    """One maze on screen. It owns the camera, the zoom, the walkers and what has been explored.

    Its seat shows it each turn. The controls and the HUD ask it to zoom, hover and bump.
    """

    shows_route = True
    shows_hero = True

    def __init__(self, game: AnySession, look: Look, timeline: Timeline) -> None:
        super().__init__(game, look, timeline)
        self.animator.set_pace(Pace(slide_easing=linear, gravity=30 * self.grid.height))
        self.walker = Walker(self.animator, timeline)
        self.walkers = [self.walker]
        """The player's walker, and then any ghost."""
        self.camera = Camera(self.grid, self.state.player, stops_at_edges=not self.rules.fog)
        self.zoom = 0
        """One of ZOOM_LEVELS. At 0, rooms have their usual size."""
        self.see_all = False
        """Whether the player has asked to see the whole maze."""
        self.exploration = Exploration(self.rules.layout, self.rules.fog)
        self.terrain = Ground(self.exploration, self.camera, timeline)
        self._fixtures = Fixtures(self.exploration, self.camera)
        self._hovered_room: Cell | None = None
        self._stride_under_way: Stride | None = None
        """The move that the walker is making. It leaves footprints only once it has arrived."""
        self._match_exploration_to_state()

    # What its controls, its HUD and a ghost tell it

    def zoom_by(self, levels: int) -> None:
        """Zoom in, or with a negative number out. A maze that fits is never made smaller."""
        lowest = 0 if self.fits else ZOOM_LEVELS[0]
        self.zoom = min(max(self.zoom + levels, lowest), ZOOM_LEVELS[-1])
        self.see_all = False

    def toggle_see_all(self) -> None:
        self.see_all = not self.see_all

    def hover_over(self, room: Cell | None) -> None:
        """Note the room under the pointer, so that a portal there can point out its far end."""
        self._hovered_room = room

    def add_walker(self, walker: Walker) -> None:
        self.walkers.append(walker)

    def show_bump(self, direction: str) -> None:
        """Bump the walker into whatever bars this direction. A door shakes, and a wind gusts."""
        dx, dy = DIRECTIONS[direction]
        doorway = toward(self.state.player, direction)
        self.walker.face(direction)
        self.animator.nudge(self.walker.sprite, (dx * BUMP_CELLS, dy * BUMP_CELLS))
        if door := self.grid.pieces.get(doorway):
            shake = (dx * BUMP_CELLS / 2, dy * BUMP_CELLS / 2)
            self.animator.nudge(self.animator.sprites[door.id], shake)
        elif wind := self.rules.layout.winds.get(doorway):
            flourishes.show_gust(self, toward(doorway, direction), wind, self._room_side)

    # Framing

    @property
    def fits(self) -> bool:
        """Whether the whole maze can be shown with rooms that are large enough to play."""
        close = self._rooms_in_close_view
        most_rows = MOST_ROWS_THAT_FIT if close is None else close * 3 // 2
        most_columns = most_rows * COLUMNS_PER_ROW_THAT_FIT
        return self.rules.height <= most_rows and self.rules.width <= most_columns

    @property
    def aspect(self) -> float | None:
        if self.fits or self._must_show_whole:
            return super().aspect
        return None

    @property
    def is_night(self) -> bool:
        return self.rules.fog and not self._has_finished

    @property
    def own_world(self) -> int | None:
        if not self.rules.tricks:
            return None
        return TRICKS[self.rules.tricks[-1]].world

    @property
    def ground(self) -> PlacedArt:
        if not self._is_frameless:
            return super().ground
        camera = self.camera
        margins = round(4 * camera.scale)
        size = camera.viewport.inflate(margins, margins).size
        centre = camera.viewport.move(0, round(camera.scale / 3)).center
        return art.shape_shadow((camera.maze_size, self.grid.terrain), size), centre

    def place(self, area: pygame.Rect, look: Look) -> None:
        self.area = area
        self.look = look
        camera = self.camera
        frame_hides_walls = self.aspect is not None and not (self.is_night or self._is_frameless)
        hidden_cells = OUTER_WALL_CELLS if frame_hides_walls else 0
        whole_scale = camera.scale_to_fit(area.size, hidden_cells)
        viewport = area
        if self.aspect is not None:
            size = [side * whole_scale for side in camera.maze_size]
            viewport = pygame.Rect((0, 0), size).move_to(center=area.center)
        hidden_pixels = round(hidden_cells * whole_scale)
        self.board_rect = viewport.inflate(-hidden_pixels, -hidden_pixels)

        scale = self._choose_scale(whole_scale)
        if (viewport, scale) != (camera.viewport, camera.scale):
            camera.set_viewport(viewport, scale)
            camera.jump_to(self.state.player)

    def centre_of(self, place: Sequence[float]) -> Point:
        return self.camera.to_pixels(place)

    def _choose_scale(self, whole_scale: float) -> float:
        """The pixels to a cell at the present zoom, given the scale that shows the whole maze."""
        if self._must_show_whole:
            return whole_scale
        if self.fits:
            usual_scale = whole_scale
        else:
            rooms = self._rooms_in_close_view or ROOMS_IN_VIEW
            usual_scale = min(self.area.size) / (2 * rooms)
        return max(whole_scale, SMALLEST_TILED_SCALE, round(usual_scale * ZOOM_FACTOR**self.zoom))

    @property
    def _rooms_in_close_view(self) -> int | None:
        """How many rooms are in view if the camera keeps close to the walker, or else None."""
        if self.is_close_up:
            return ROOMS_IN_VIEW_CLOSE_UP
        if self.rules.fog:
            return ROOMS_IN_VIEW_IN_FOG
        return None

    @property
    def _has_finished(self) -> bool:
        """Whether the game is over, and its last move has been shown."""
        return not self.playing and not self.busy

    @property
    def _must_show_whole(self) -> bool:
        """Whether the whole maze is shown, whatever its size and the zoom."""
        return self.see_all or self._has_finished or (self.is_preview and not self.is_close_up)

    @property
    def _is_frameless(self) -> bool:
        """Whether the maze is a shape that is seen whole, so that its own wall is its frame."""
        if not self.rules.layout.has_shape or self.is_night:
            return False
        return self._must_show_whole or (self.fits and self.zoom == 0)

    @property
    def _room_side(self) -> int:
        """The pixels from one room to the next."""
        return round(2 * self.camera.scale)

    # Animating

    def advance(self, state: MazeState, steps: Sequence[Step]) -> None:
        is_a_run = state.length > self.state.length + 1
        event = PartOfMove(RUN_SECONDS if is_a_run else WALK_SECONDS)
        self.terrain.hurry_falling()
        super().advance(state, [step._replace(events=[event]) for step in steps])

    def jump(self, state: MazeState) -> None:
        self.animator.skip_to_end()
        self._finish_stride()
        self._set_seconds_per_cell(RUN_SECONDS)
        super().jump(state)
        self._match_exploration_to_state()

    def show_route(self, moves: Sequence[str]) -> None:
        super().show_route(moves)
        self.exploration.show_shortest_route(moves)

    def on_step(self, step: Step) -> float:
        self._finish_stride()
        match step:
            case Step(events=[PartOfMove(seconds_per_cell)], travels=[travel]):
                self._begin_stride(travel, step.removed, seconds_per_cell)
            # The only steps of a move that do not travel are into a portal, and out of one.
            case Step(events=[PartOfMove()], removed=[(portal, _walker)]):
                self._sparkle_at_portal(portal)
                self.play_sound("portal")
            case Step(events=[PartOfMove()], placed=[(portal, _walker)]):
                self._sparkle_at_portal(portal)
        return 0

    def update(self, dt: float) -> None:
        super().update(dt)
        self._follow_player(dt)
        for walker in self.walkers:
            walker.update()
        if not self.busy:
            self._finish_stride()
        self.exploration.update(dt)
        self.terrain.update()

    def _begin_stride(
        self, travel: Travel, removed: Sequence[tuple[Cell, Piece]], seconds_per_cell: float
    ) -> None:
        """Set the walker off on one move, with its lamp, its sound and its effects."""
        layout = self.rules.layout
        self.walker.begin_travel(travel)
        direction = self.walker.facing
        doorway = toward(travel.origin, direction)
        stride = layout.stride(self.exploration.spot, direction)
        self._stride_under_way = stride
        self._set_seconds_per_cell(GLIDE_SECONDS if self.walker.is_gliding else seconds_per_cell)
        self.exploration.move_lamp_to(stride.end.room)

        self.play_sound(flourishes.sound_of_move(layout, doorway, stride))
        if doorway in layout.winds:
            flourishes.show_gust(self, travel.origin, direction, self._room_side)
        for room in layout.ice.intersection(stride.rooms):
            self.sparkle(self.centre_of(room), self._room_side * 0.6, 3)
        for cell, piece in removed:
            flourishes.celebrate_removed_piece(self, cell, piece, self._room_side)

    def _finish_stride(self) -> None:
        """Leave the footprints of the move that the walker was making, if there was one."""
        if self._stride_under_way:
            self.exploration.add_stride(self._stride_under_way)
        self._stride_under_way = None

    def _match_exploration_to_state(self) -> None:
        """Bring the footprints, the fog and the lamp to the present state, without animation."""
        exploration = self.exploration
        exploration.rewind_to(self.state.length)
        if exploration.move_count < self.state.length:  # a long game's moves are slow to list
            exploration.add_moves(self.game.record.moves[exploration.move_count :])
        exploration.move_lamp_to(exploration.spot.room)

    def _set_seconds_per_cell(self, seconds: float) -> None:
        self.animator.set_pace(self.animator.pace._replace(slide_seconds=seconds))

    def _sparkle_at_portal(self, room: Cell) -> None:
        self.sparkle(self.centre_of(room), self.camera.scale * 3, 12)

    def _follow_player(self, dt: float) -> None:
        """Glide the camera toward the player, or jump it after a portal that leads far away."""
        camera = self.camera
        target = self.state.player
        if self.rules.layout.portals:
            target = self.walker.sprite.cell  # the camera waits for the walker to come out
            if camera.is_too_far_to_glide(target):
                camera.jump_to(target)
                self.terrain.fall_again()
        centre_before = camera.centre
        camera.glide_toward(target, dt)
        if camera.centre != centre_before:
            self.timeline.mark_changed()

    # Painting

    def paint(self, canvas: Canvas) -> None:
        board = self.board_rect
        with canvas.clipped(board):
            world = None if self.look.high_contrast else self.look.world.name
            self.terrain.paint(canvas, world, self.is_night)
        # However small the rooms, the pieces stay large enough to be seen.
        room_side = max(self._room_side, min(board.size) // 22)
        overhang = room_side if self.aspect is not None and self.zoom == 0 else 0
        with canvas.clipped(board.inflate(overhang, overhang)):
            if self.camera.scale >= SMALLEST_TILED_SCALE and not self.terrain.is_falling:
                self._fixtures.paint(canvas, self.look, self.is_night)
            if self.playing and not self.is_preview:
                self._fixtures.point_out_far_ends(canvas, self._rooms_in_reach(), self.look)
            pieces.paint_gate_and_pieces(canvas, self, self.exploration, room_side)
            if not self.look.high_contrast:
                self._paint_lamplight(canvas, room_side)
            if self.is_demo:  # Pip is beside the board, so only his light is in it
                canvas.draw(art.firefly_light(room_side), self.centre_of(self.walker.sprite.pose))
            else:
                self._paint_walkers(canvas, room_side)
            arrow_side = round(self.camera.scale * 1.2) + 2
            pieces.paint_hint(canvas, self, self.rules.layout, self.state.spot, arrow_side)

    def _paint_lamplight(self, canvas: Canvas, room_side: int) -> None:
        rooms_across = 3 if self.is_night else 2
        side = min(rooms_across * room_side, self.board_rect.height * 3 // 5)
        canvas.draw(art.lamplight(side), self.centre_of(self.walker.sprite.pose))

    def _paint_walkers(self, canvas: Canvas, room_side: int) -> None:
        """Draw any ghost and then the player, each with the deck of a bridge that it is under."""
        side = room_side if self.is_night else round(room_side * 1.16)  # rooms are large by night
        for walker in reversed(self.walkers):
            walker.paint(canvas, self.camera, side, self.look)
            if walker.is_under_bridge:
                self._fixtures.paint_deck_over(canvas, walker.sprite.cell)

    def _rooms_in_reach(self) -> list[Cell]:
        """The last room that each open direction enters, and any seen room under the pointer."""
        layout = self.rules.layout
        spot = self.exploration.spot
        directions = layout.open_directions(spot, self.grid)
        rooms = [layout.stride(spot, direction).rooms[-1] for direction in directions]
        if self._hovered_room and self.exploration.has_seen(self._hovered_room):
            rooms.append(self._hovered_room)
        return rooms
