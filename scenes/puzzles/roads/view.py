"""Showing a game of Roads: its tiles slide, its roads light up, and Pip walks."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from game.core.grid import DIRECTIONS, Cell, Grid, Piece
from game.core.language import N_, _
from game.core.notation import parse_cell
from game.core.session import AnySession
from game.core.steps import Step, StepEvent, Travel
from game.roads.rules import RoadsRules
from game.roads.state import PickedUp, RoadsState, Walked
from game.roads.tiles import WIND_BLOWING, TileType, after_sliding, has_any, tile_of, type_of
from scenes.board import dioramas
from scenes.board.homecoming import show_answer
from scenes.board.sprite import Sprite
from scenes.board.view import BoardView
from scenes.devices.events import Point
from scenes.puzzles.roads import art
from scenes.puzzles.roads.figures import Figures
from scenes.puzzles.roads.light import Light
from scenes.puzzles.roads.marks import Marks
from scenes.puzzles.roads.tiles import Tiles
from scenes.render.art import PlacedArt
from scenes.render.canvas import Canvas
from scenes.shell import tasks
from scenes.ui import frames
from scenes.ui.easing import decelerate, linear
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

PIP = Piece(-1, "pip")
"""Pip is no piece of the grid, but the view moves him as one."""
SLIDE_SECONDS = 0.15
WALK_SECONDS = 0.27
ENTERING_SECONDS = 0.5
ANSWER_SECONDS = 0.6
SEARCH_SECONDS = 0.004
"""How long each frame spends on finding out whether the game can still be won."""
LIP_CELLS = 0.05
SHAKE = (0.06, 0)
HOP = (0, -0.16)


@dataclass(frozen=True)
class Entering(StepEvent):
    """Pip goes in through the gate."""


@dataclass(frozen=True)
class Home(StepEvent):
    """Pip is in, and the world answers."""


class RoadsView(BoardView[RoadsRules, RoadsState]):
    """Draws a game of Roads. Its controls tell it what is pointed at, dragged or refused."""

    shows_hero = True
    show_me_pause = 0.7
    unwinnable_advice = N_("There is no way to the gate from here. Undo, or try again.")

    def __init__(self, game: AnySession, look: Look, timeline: Timeline) -> None:
        super().__init__(game, look, timeline)
        self.light = Light(self.rules.tray, timeline)
        self.marks = Marks(self, self.light)
        self.shown: Grid = self.grid
        """The tiles as far as the animation has got."""
        self.is_stuck = False
        """Whether the game is known to be past winning."""
        self.arrows_walk = False
        """Whether the arrow keys walk Pip, and so do not slide."""
        self._tiles = Tiles(self, self.light)
        self._figures = Figures(self)
        self._lit_for: tuple[Grid, Cell] | None = None
        self._lifted: Collection[Cell] = ()
        self._pointed_pad: Cell | None = None
        self._checking: Iterator[None] | None = self._check_for_dead_end()

    # What its controls tell it

    def point_at(self, lifted: Collection[Cell], pad: Cell | None) -> None:
        """Show what a click would do: lift the tiles that it slides, or stand a pale Pip there."""
        if (lifted, pad) != (self._lifted, self._pointed_pad):
            self._lifted, self._pointed_pad = lifted, pad
            self.timeline.mark_changed()

    def drag_tiles(self, cells: Collection[Cell], offset: Point) -> None:
        for cell in cells:
            if sprite := self._sprite_in(cell):
                sprite.hold(offset)
        self.timeline.mark_changed()

    def release_tiles(self) -> None:
        for sprite in self.animator.sprites.values():
            self.animator.release(sprite)

    def switch_arrows(self) -> None:
        self.arrows_walk = not self.arrows_walk
        self.play_sound("click")
        self.remark(
            _("The arrows now walk me.") if self.arrows_walk else _("The arrows now slide.")
        )

    def show_refusal(self, cell: Cell, reason: str) -> None:
        """Shake a tile, or have Pip hop if he is on it, and say why it would not do."""
        pip = self.animator.sprites.get(PIP.id)
        if pip and cell == self.state.player:
            self.animator.nudge(pip, HOP)
        elif sprite := self._sprite_in(cell):
            self.animator.nudge(sprite, SHAKE)
        self.remark(reason)

    def _sprite_in(self, cell: Cell) -> Sprite | None:
        piece = self.grid.pieces.get(cell)
        return self.animator.sprites.get(piece.id) if piece else None

    # Following the game

    def open(self, steps: Sequence[Step]) -> None:
        super().open([*steps, Step(placed=[(self.state.player, PIP)])])

    def advance(self, state: RoadsState, steps: Sequence[Step]) -> None:
        beats = []
        pip = self.state.player
        for step in steps:
            for event in step.events:
                if isinstance(event, Walked):
                    step = step._replace(travels=[_walk_along(event.route)])
                    pip = event.route[-1]
            beats.append(step)
        if pip != state.player:  # a replay has been sought
            beats.append(Step(placed=[(state.player, PIP)]))
        if state.status == "won":
            beats += [Step(events=[Entering()]), Step(events=[Home()])]
        super().advance(state, beats)
        self._checking = self._check_for_dead_end()

    def jump(self, state: RoadsState) -> None:
        has_walked = state.player != self.state.player
        super().jump(state)
        if has_walked:
            self.animator.play([Step(placed=[(state.player, PIP)])])
        self._figures.set_entering(None if self.playing else 0)
        self.is_stuck = False
        self._checking = self._check_for_dead_end()

    def on_step(self, step: Step) -> float:
        is_walk = any(isinstance(event, Walked) for event in step.events)
        seconds, easing = (WALK_SECONDS, linear) if is_walk else (SLIDE_SECONDS, decelerate)
        self.animator.set_pace(
            self.animator.pace._replace(slide_seconds=seconds, slide_easing=easing)
        )
        if step.travels and not (step.falls or is_walk):
            self._show_slide(step.travels[0])
        return max([self._show_event(event) for event in step.events], default=0)

    def _show_slide(self, travel: Travel) -> None:
        """Play a slide's sound. An undo turns a turntable back the way that it came."""
        before = self.animator.sprites[travel.piece.id].piece
        self._tiles.set_turn(90 if after_sliding(tile_of(before)) == tile_of(travel.piece) else -90)
        self.play_sound("slide")

    def _show_event(self, event: StepEvent) -> float:
        """Start an event's effects and sounds. Returns the least time that its step should last."""
        match event:
            case Walked(route):
                self.play_sound(self._sound_of_walk(route))
            case PickedUp(cell, piece):
                is_key = type_of(piece) == TileType.KEY
                self.play_sound("key" if is_key else "gem")
                self.sparkle(self.centre_of(cell), self.cell_size / 2)
                if is_key:
                    self._open_doors()
                picture = art.KEY_PICTURE if is_key else dioramas.GEM_PICTURE
                self.fly_to_counter(picture, self.centre_of(cell), self.cell_size * 2 // 5)
            case Entering():
                self._figures.set_entering(ENTERING_SECONDS)
                self.play_sound("door")
                return ENTERING_SECONDS
            case Home():
                show_answer(self, self.state.player, self.cell_size // 2)
                return ANSWER_SECONDS
        return 0

    def _open_doors(self) -> None:
        self.play_sound("door")
        for cell, piece in self.shown.pieces.items():
            if type_of(piece) == TileType.DOOR:
                self.sparkle(self.centre_of(cell), self.cell_size / 2, 16)

    def _sound_of_walk(self, route: Sequence[Cell]) -> str:
        passed = [self.shown.pieces.get(cell) for cell in route]
        types = [type_of(piece) for piece in passed if piece]
        if types.count(TileType.PORTAL) > 1:
            return "portal"
        if any(wind in types for wind in WIND_BLOWING.values()):
            return "wind"
        return "bridge" if TileType.CROSSING in types else "step"

    def update(self, dt: float) -> None:
        super().update(dt)
        self._follow_sprites()
        if self._checking and tasks.run_for(self._checking, SEARCH_SECONDS):
            self._checking = None

    def _follow_sprites(self) -> None:
        """Take the tiles from where their sprites are going, and light the roads for that."""
        pip = self.animator.sprites.get(PIP.id)
        if pip is None:
            return
        self.shown = self.grid.with_pieces({s.cell: s.piece for s in self._tile_sprites()})
        is_on_a_road = pip.cell in self.shown.pieces and pip.cell != self.rules.gate
        if is_on_a_road and self._lit_for != (self.shown, pip.cell):
            is_first = self._lit_for is None
            self._lit_for = self.shown, pip.cell
            if self.light.follow(self.shown, pip.cell, SLIDE_SECONDS) and not is_first:
                self.play_sound("collect")

    def _check_for_dead_end(self) -> Iterator[None]:
        """Search for a win, and say so if there is none. Only wind can lead to that."""
        tiles, _pip = self.rules.position(self.state)
        if self.is_preview or not any(has_any(tiles, wind) for wind in WIND_BLOWING.values()):
            return
        for solution in self.rules.suggest(self.state):
            if solution and not solution.moves and self.playing:
                self.is_stuck = True
                self.remark(_(self.unwinnable_advice))
            yield

    # Painting

    @property
    def ground(self) -> PlacedArt:
        """The frame, with room at its foot for the front sides of the lowest tiles."""
        lip = round(self.cell_size * LIP_CELLS)
        inside = self.board_rect.inflate(self.rail // 2, self.rail // 2 + lip).move(0, lip // 2)
        return frames.framed(
            self.frame_style, inside.size, self.rail, self.rail // 2
        ), inside.center

    def _tile_sprites(self) -> list[Sprite]:
        return [sprite for sprite in self.animator.sprites.values() if sprite.piece != PIP]

    def paint(self, canvas: Canvas) -> None:
        tiles = self._tile_sprites()
        self._tiles.paint(canvas, tiles, self._lifted)
        takes_moves = self.playing and not self.is_preview
        if takes_moves:
            self.marks.paint_pads(canvas)
        if takes_moves and not (self.busy or self.arrows_walk or self.hint):
            self.marks.paint_slide_arrows(canvas)
        self._figures.paint(canvas, tiles, self.animator.sprites.get(PIP.id))
        if self.playing and not self.busy:
            self._paint_marks_over_figures(canvas)

    def _paint_marks_over_figures(self, canvas: Canvas) -> None:
        if self.arrows_walk:
            self.marks.paint_walk_arrows(canvas)
        pad = self._pointed_pad
        if self.hint:
            self.marks.paint_hint(canvas, self.hint[0])
            if self.hint[0] not in DIRECTIONS:
                pad = parse_cell(self.hint[0])
        if pad and pad in self.grid.pieces:
            self._figures.paint_shade_of_pip(canvas, self.marks.pad_of(pad))


def _walk_along(route: Sequence[Cell]) -> Travel:
    return Travel(PIP, route[0], route[-1], route=route)
