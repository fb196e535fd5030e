"""Shows a maze: frames it with the camera, animates each move, and calls the painters."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.core.grid import DIRECTIONS, Cell, Piece, toward
from game.core.session import AnySession
from game.core.steps import Step, StepEvent, Travel
from game.maze.layout import PLAYER, Stride
from game.maze.rules import MazeRules, MazeState
from scenes.board.animator import Pace
from scenes.board.homecoming import show_answer
from scenes.board.view import FLIGHT_SECONDS, BoardView
from scenes.devices.events import Point
from scenes.puzzles.maze import art
from scenes.puzzles.maze.camera import FLOOR_LIFT, Camera
from scenes.puzzles.maze.diorama.surroundings import prop_scale
from scenes.puzzles.maze.exploration import Exploration
from scenes.puzzles.maze.figures import pieces
from scenes.puzzles.maze.figures.drawing import Figures
from scenes.puzzles.maze.figures.flourishes import Flourishes
from scenes.puzzles.maze.figures.gate import ANSWER_SECONDS, ENTERING_SECONDS
from scenes.puzzles.maze.figures.signpost import paint_signpost
from scenes.puzzles.maze.figures.walker import Gait
from scenes.puzzles.maze.framing import Framing
from scenes.puzzles.maze.scene import Scene
from scenes.puzzles.maze.tricks import TRICKS
from scenes.render.canvas import Canvas
from scenes.ui.colours import MINT
from scenes.ui.easing import linear
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline, Tween

# The time that the walker takes to cross one cell.
WALK_SECONDS = 0.07
RUN_SECONDS = 0.03
GLIDE_SECONDS = 0.11
HOP_SECONDS = 0.2

BUMP_CELLS = 0.35
SHARE_INSIDE_FRAME = 0.92
"""A maze that is shown as its flat plan has a frame, and so less room."""
LEAST_ROOM_SHARE = 1 / 10.5
"""Pip, the gate and the pickups are never drawn as for a room of less of the board's side."""


@dataclass(frozen=True)
class PartOfMove(StepEvent):
    """Marks a step as part of a move, and not of the opening or an undo."""

    seconds_per_cell: float


@dataclass(frozen=True)
class EntersGate(StepEvent):
    """Marks the step, after the last move, in which Pip goes in."""


@dataclass(frozen=True)
class WorldAnswers(StepEvent):
    """Marks the step after that."""


class MazeView(BoardView[MazeRules, MazeState]):
    """One maze on screen. It owns the camera, the scene and what has been explored.

    Its seat shows it each turn. The controls and the HUD ask it to zoom, hover and bump.
    """

    shows_route = True
    shows_hero = True
    steers_hero = True

    def __init__(self, game: AnySession, look: Look, timeline: Timeline) -> None:
        super().__init__(game, look, timeline)
        self.animator.set_pace(Pace(slide_easing=linear, gravity=30 * self.grid.height))
        self.camera = Camera(self.grid, self.state.player)
        self.framing = Framing(self.rules)
        self.exploration = Exploration(self.rules.layout, self.rules.fog)
        self.scene = Scene(self.exploration, self.camera, self.animator, timeline)
        self.walker = self.scene.pip
        stirs = self.scene.fixtures.stirs
        self._flourishes = Flourishes(self, self.rules.layout, self.camera, stirs)
        self._hovered_room: Cell | None = None
        self._stride_under_way: Stride | None = None
        """The move that the walker is making. It leaves footprints only once it has arrived."""
        self._flights: dict[Piece, Tween] = {}
        """The flight of each gem and key that has been sent to its counter."""
        self._guest: MazeView | None = None
        """The view of a second player, while they are walking in this one's maze."""
        self._catch_up_with_state()

    # What its controls and its HUD tell it, and ask

    def hover_over(self, room: Cell | None) -> None:
        """Note the room under the pointer, so that a portal there can point out its far end."""
        self._hovered_room = room

    def show_bump(self, direction: str) -> None:
        """Bump the walker into whatever bars this direction. A door shakes, and a wind gusts."""
        dx, dy = DIRECTIONS[direction]
        self.walker.face(direction)
        self.animator.nudge(self.walker.sprite, (dx * BUMP_CELLS, dy * BUMP_CELLS))
        self._flourishes.show_bump(toward(self.state.player, direction))

    @property
    def uncounted_pieces(self) -> set[Piece]:
        """The pieces that are still in the maze, or on their way to a counter."""
        flying = {piece for piece, flight in self._flights.items() if not flight.is_over}
        return self._pieces_in_the_maze | flying

    @property
    def _pieces_in_the_maze(self) -> set[Piece]:
        """The pieces that Pip has yet to be seen taking."""
        shown = {s.piece for s in self.animator.sprites.values() if not s.is_vanishing}
        return shown.union(self.grid.pieces.values())

    @property
    def is_home(self) -> bool:
        """Whether Pip has gone in through the gate."""
        return self.scene.gate.entered == 1

    # Two players in one maze

    @property
    def can_be_shared(self) -> bool:
        """Fog, gems and keys are each player's own, and a camera follows only one."""
        return self.framing.fits and not self.rules.fog and len(self.rules.start.pieces) == 1

    def share_with(self, other: "MazeView") -> None:
        self._guest = other
        self.scene.add_ghost(other.walker)

    @property
    def top_of_hero(self) -> Point | None:
        if self.scene.gate.entered or PLAYER.id not in self.animator.sprites:
            return None
        x, y = self.centre_of(self.walker.sprite.position)
        return x, y - self.camera.scale.room * 0.7

    # Framing

    @property
    def aspect(self) -> float | None:
        return self.camera.aspect if self.framing.fits or self._must_show_whole else None

    @property
    def covers_window(self) -> bool:
        return self.camera.scale.is_diorama and not (self.is_preview or self.is_framed)

    @property
    def is_night(self) -> bool:
        """Whether only what the lamp has shown can be seen. Day comes when the maze is won."""
        return self.rules.fog and not self._has_finished

    @property
    def own_world(self) -> int | None:
        if not self.rules.tricks:
            return None
        return TRICKS[self.rules.tricks[-1]].world

    def show_hint(self, moves: Sequence[str], colour: str = MINT) -> None:
        super().show_hint(moves, colour)
        self.framing.set_close_up(self.is_close_up)

    def place(self, area: pygame.Rect, look: Look) -> None:
        self.area = area
        self.look = look
        camera = self.camera
        scale = camera.scale_to_fit(area.size)
        if not (scale.is_diorama or self.is_preview):
            scale = camera.scale_to_fit(area.scale_by(SHARE_INSIDE_FRAME).size)
        if not self._must_show_whole:
            scale = self.framing.scale(area.size, scale)
        if (area, scale) != (camera.viewport, camera.scale):
            camera.set_viewport(area, scale)
            camera.jump_to(self.state.player)
        if not scale.is_diorama:
            self.board_rect = self._plan_rect
        elif self.is_preview:
            self.board_rect = camera.bounds_in_pixels.clip(area)
        else:
            self.board_rect = area

    def centre_of(self, place: Sequence[float]) -> Point:
        return self.camera.to_pixels((place[0], place[1] - FLOOR_LIFT))

    @property
    def _plan_rect(self) -> pygame.Rect:
        """The pixels that the maze's cells cover."""
        (width, height), (across, down) = self.camera.maze_size, self.camera.scale
        return pygame.Rect(self.centre_of((-0.5, -0.5)), (width * across, height * down))

    @property
    def _has_finished(self) -> bool:
        """Whether the game is over, and its last move has been shown."""
        return not self.playing and not self.busy

    @property
    def _must_show_whole(self) -> bool:
        """Whether the whole maze is shown, whatever its size and the zoom."""
        is_whole_preview = self.is_preview and not self.is_close_up
        return self.framing.see_all or self._has_finished or is_whole_preview

    # Animating

    def advance(self, state: MazeState, steps: Sequence[Step]) -> None:
        is_a_run = state.length > self.state.length + 1
        event = PartOfMove(RUN_SECONDS if is_a_run else WALK_SECONDS)
        steps = [step._replace(events=[event]) for step in steps]
        if state.status == "won":
            steps += [Step(events=[EntersGate()]), Step(events=[WorldAnswers()])]
        super().advance(state, steps)

    def jump(self, state: MazeState) -> None:
        self.animator.skip_to_end()
        self._finish_stride()
        self._set_seconds_per_cell(RUN_SECONDS)
        super().jump(state)
        self._catch_up_with_state()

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
                self._flourishes.show_portal(portal)
                self.play_sound("portal")
            case Step(events=[PartOfMove()], placed=[(portal, _walker)]):
                self._flourishes.show_portal(portal)
            case Step(events=[EntersGate()]):
                self.scene.gate.begin_entering()
                return ENTERING_SECONDS
            case Step(events=[WorldAnswers()]):
                self.scene.gate.set_home(True)
                self.scene.gate.jump()
                show_answer(self, self.scene.gate.room, self.camera.scale.room)
                return ANSWER_SECONDS
        return 0

    def update(self, dt: float) -> None:
        super().update(dt)
        self._follow_player(dt)
        if not self.busy:
            self._finish_stride()
        has_gems = any(piece.type == "gem" for piece in self._pieces_in_the_maze)
        if not (has_gems or self.scene.gate.is_open):
            self.scene.gate.open()
        if self._guest and self._guest.scene.gate.entered:
            self.scene.remove_ghost(self._guest.walker)
            self._guest = None
        self.scene.update()

    def _begin_stride(
        self, travel: Travel, removed: Sequence[tuple[Cell, Piece]], seconds_per_cell: float
    ) -> None:
        """Set the walker off on one move, with its sound and its effects."""
        self.walker.begin_travel(travel)
        direction = self.walker.facing
        stride = self.rules.layout.stride(self.exploration.spot, direction)
        self._stride_under_way = stride
        if self.walker.gait == Gait.GLIDING:
            seconds_per_cell = GLIDE_SECONDS
        elif self.walker.gait == Gait.HOPPING:
            seconds_per_cell = HOP_SECONDS
            self.play_sound("boing")
        self._set_seconds_per_cell(seconds_per_cell)
        self._flourishes.show_stride(travel.origin, direction, stride, seconds_per_cell)
        for cell, piece in removed:
            self._flourishes.show_removal(cell, piece)
            if self.fly_to_counter(art.picture_of(piece), self.centre_of(cell), self._least_room):
                self._flights[piece] = self.timeline.tween(FLIGHT_SECONDS)

    def _finish_stride(self) -> None:
        """Leave the footprints of the move that the walker was making, if there was one."""
        if self._stride_under_way:
            self.exploration.add_stride(self._stride_under_way)
        self._stride_under_way = None

    def _catch_up_with_state(self) -> None:
        """Bring the footprints, the fog and the gate to the present state, without animation."""
        exploration = self.exploration
        exploration.rewind_to(self.state.length)
        if exploration.move_count < self.state.length:  # a long game's moves are slow to list
            moves = self.game.record.moves[exploration.move_count :]
            directions = [move[-1] for move in moves]  # a hop's name ends in its direction
            exploration.add_moves(directions)
        self.scene.gate.set_home(self.state.status == "won")
        self.scene.gate.set_open(not self.state.gems)
        self._flights = {}

    def _set_seconds_per_cell(self, seconds: float) -> None:
        self.animator.set_pace(self.animator.pace._replace(slide_seconds=seconds))

    def _follow_player(self, dt: float) -> None:
        """Glide the camera toward the player, or jump it after a portal that leads far away."""
        camera = self.camera
        target = self.state.player
        if self.rules.layout.portals:
            target = self.walker.sprite.cell  # the camera waits for the walker to come out
            if camera.is_too_far_to_glide(target):
                camera.jump_to(target)
        centre_before = camera.centre
        camera.glide_toward(target, dt)
        if camera.centre != centre_before:
            self.timeline.mark_changed()

    # Painting

    @property
    def _least_room(self) -> int:
        return round(min(self.board_rect.size) * LEAST_ROOM_SHARE)

    def paint(self, canvas: Canvas) -> None:
        figures = Figures(
            canvas,
            self.camera,
            self.look,
            self.exploration,
            scene=canvas.area if self.covers_window else self.board_rect,
            lamp=self.walker.sprite.position if self.is_night else None,
            least_room=self._least_room,
            is_demo=self.is_demo,
        )
        if not self.camera.scale.is_diorama:
            self.scene.ground.plan.paint(canvas, self._plan_rect, self.is_night)
            self.scene.paint_standing(figures)
            return
        props = prop_scale((self.rules.width, self.rules.height), self.aspect is not None)
        with canvas.clipped(figures.scene):
            self.scene.paint_floor(figures, props)
            self.scene.paint_standing(figures)
            self.scene.fixtures.paint_lights(figures, self._rooms_in_reach())
            bridges = self.scene.fixtures.bridges
            pieces.paint_hint(figures, bridges, self.hint, self.state.spot, self.hint_colour)
            if self.covers_window:
                paint_signpost(figures)

    def _rooms_in_reach(self) -> list[Cell]:
        """The last room that each open direction enters, and any seen room under the pointer."""
        if self.is_preview or not self.playing:
            return []
        layout = self.rules.layout
        spot = self.exploration.spot
        directions = layout.open_directions(spot, self.grid)
        rooms = [layout.stride(spot, direction).rooms[-1] for direction in directions]
        if self._hovered_room and self.exploration.has_seen(self._hovered_room):
            rooms.append(self._hovered_room)
        return rooms
