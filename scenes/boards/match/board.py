"""Playing Match: a swap by drag, by two clicks or by keyboard."""

import math
from functools import partial

import pygame
from pygame import FRect as Box

from game.core.grid import Cell, toward
from game.core.language import _
from game.match.journey import LEVELS, level_kind
from game.match.notation import move_cells, move_name
from scenes.boards.match import panel
from scenes.boards.match.journey import journey_command
from scenes.boards.match.stage import MatchStage
from scenes.engine.events import (
    Action,
    Event,
    Point,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Steer,
)
from scenes.engine.inputs import OUTSIDE
from scenes.engine.sprite import NEVER, Sprite, blit_centred
from scenes.ui import shapes, theme
from scenes.ui.page import Page
from scenes.ui.widgets import Command, Stat

DRAG = 0.35
"""The share of a cell that makes a press a drag."""
IDLE_SECONDS, GLINT_SECONDS = 6.0, 1.8


class MatchBoard(MatchStage):
    cursor: Cell = (0, 0)
    shows_cursor = False
    selected: Sprite | None = None
    dragged: Sprite | None = None
    pressed_at: Point | None = None
    pointer = OUTSIDE
    has_landed = False
    idle = 0.0

    def caption(self) -> str:
        return panel.way_name(self.rules)

    def tip(self) -> str:
        level = self.rules.level
        return level.tip and _(level.tip) if level.number else _(panel.TIPS[self.rules.way])

    @property
    def tip_key(self) -> str:
        return self.rules.level.name or f"match-{self.rules.way}"

    def drop_input(self) -> None:
        self.pressed_at = None

    def verdict(self) -> str:
        return panel.verdict(self)

    def follow_up(self) -> Command | None:
        number, won = self.rules.level.number, self.state.status == "won"
        if won and number + 1 in LEVELS:
            return Command(_("Next level"), partial(self.context.play_kind, level_kind(number + 1)))
        return None

    def result_facts(self) -> list[tuple[str, str]]:
        ahead = self.rules.level.stars_ahead(self.state.tally.score)
        return [(_("Next star at"), f"{ahead[0]:,}")] if ahead and self.session.stars else []

    def result_commands(self) -> list[Command]:
        return [journey_command(self.context)] if self.rules.level.number else []

    def stats(self) -> list[Stat]:
        return panel.stats(self)

    def result_stats(self) -> list[Stat]:
        return [Stat(_("Score"), f"{self.state.tally.score:,}"), self.time_stat]

    def draw_goal(self, page: Page, box: Box) -> None:
        panel.draw_goal(page, box, self)

    def can_grab(self, position: Point) -> bool:
        return self.cell_at(position) in self.grid.pieces

    def handle(self, event: Event) -> None:
        match event:
            case Steer(direction, wasd, repeat=repeat):
                self._steer(direction, wasd, repeat)
            case Press(Action.SELECT | Action.CONFIRM):
                self.shows_cursor = True
                self.selected = None if self.selected else self._seen_at(self.cursor)
            case PointerDown(position) if self.can_grab(position):
                self._click(position)
            case PointerMove(position):
                self.pointer = position
                self._drag(position)
            case PointerUp():
                self.pressed_at = None

    def _steer(self, direction: str, wasd: bool, repeat: bool) -> None:
        self.shows_cursor, target = True, toward(self.cursor, direction)
        if self.selected or wasd:
            if not repeat:
                self._swap_toward(self.selected or self._seen_at(self.cursor), direction)
        elif self.grid.contains(target):
            self.cursor = target

    def _click(self, position: Point) -> None:
        self.cursor, self.shows_cursor = self.cell_at(position), False
        first, clicked = self.selected, self._seen_at(self.cursor)
        if first and clicked and math.dist(self._seen_cell(first), self.cursor) == 1:
            self._swap(first, clicked)
        else:
            self.selected = None if first is clicked else clicked
            self.dragged, self.pressed_at = clicked, position

    def _drag(self, position: Point) -> None:
        if self.pressed_at and math.dist(position, self.pressed_at) > DRAG * self.cell:
            dx, dy = position[0] - self.pressed_at[0], position[1] - self.pressed_at[1]
            self._swap_toward(self.dragged, "LR"[dx > 0] if abs(dx) > abs(dy) else "UD"[dy > 0])

    def _seen_cell(self, sprite: Sprite) -> Cell:
        # Input during the opening fall means the board that is arriving.
        x, y, *_rest = sprite.pose(self.animator.now) if self.has_landed else sprite.cell
        return round(x), round(y)

    def _seen_at(self, cell: Cell) -> Sprite | None:
        sprites = (s for s in self.animator.sprites.values() if s.vanishes == NEVER)
        return next((sprite for sprite in sprites if self._seen_cell(sprite) == cell), None)

    def _swap_toward(self, sprite: Sprite | None, direction: str) -> None:
        other = sprite and self._seen_at(toward(self._seen_cell(sprite), direction))
        self._swap(sprite, other)

    def _swap(self, first: Sprite | None, second: Sprite | None) -> None:
        """Swap the two gems that the player saw, wherever the cascade has taken them."""
        self.selected = self.pressed_at = None
        if not (first and second):
            self.sound("refuse")
            return
        cells = self.grid.cells_by_id()
        origin, target = cells.get(first.piece.id), cells.get(second.piece.id)
        moves = (
            [move_name(origin, target)]
            if origin and target and math.dist(origin, target) == 1
            else []
        )
        if not self.play(moves):
            dx, dy = (
                b - a for a, b in zip(self._seen_cell(first), self._seen_cell(second), strict=True)
            )
            self.animator.nudge(first, (dx * 0.6, dy * 0.6))
            self.animator.nudge(second, (dx * -0.6, dy * -0.6))

    def update(self, dt: float) -> bool:
        self.has_landed = self.has_landed or not self.busy
        if self.selected and self.selected.vanishes != NEVER:
            self.selected = None
        was_glinting = self._glint > 0
        self.idle = 0 if self.busy or not self.context.focused else self.idle + dt
        return super().update(dt) or was_glinting

    @property
    def _glint(self) -> float:
        """How brightly a possible move glints. It does so once, and then the board is at rest."""
        progress = (self.idle - IDLE_SECONDS) / GLINT_SECONDS
        wanted = self.context.settings.idle_hints and self.session.playing and not self.is_demo
        return math.sin(progress * math.tau) ** 2 if wanted and 0 < progress < 1 else 0

    def lifts(self) -> dict[int, float]:
        hovered = None if self.busy else self.grid.pieces.get(self.cell_at(self.pointer))
        lifts = {hovered.id: 1.07} if hovered else {}
        return lifts | ({self.selected.piece.id: 1.14} if self.selected else {})

    def draw_marks(self, surface: pygame.Surface) -> None:
        if not self.session.playing:
            return
        if self._glint:
            halo = shapes.faded(shapes.glow(round(self.cell * 1.6), theme.WHITE), self._glint)
            for cell in move_cells(self.legal[0]):
                blit_centred(surface, halo, self.centre_of(cell))
        for cell in move_cells(self.hint[0]) if self.hint and not self.busy else ():
            blit_centred(
                surface, shapes.glow(round(self.cell * 1.6), theme.GOLD), self.centre_of(cell)
            )
            self.outline(surface, cell, theme.GOLD)
        if self.selected:
            self.outline(surface, self.selected.pose(self.animator.now), theme.colours.magenta)
        elif self.shows_cursor:
            self.outline(surface, self.cursor, theme.colours.text)
