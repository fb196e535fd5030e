"""A level's boss: one figure over its four cells, with its health bar."""

import math

import pygame

from game.match.rules import MatchRules
from game.match.state import MatchState
from scenes.board.sprite import Sprite
from scenes.board.view import BoardView
from scenes.devices.events import Point
from scenes.puzzles.match import flights
from scenes.puzzles.match.counters import Counters
from scenes.puzzles.match.styles import styles_of
from scenes.render.canvas import Canvas
from scenes.ui import shapes, sprites
from scenes.ui.colours import INK, RED, WHITE

BOSS_CELLS = 2.25
LAIR = "#7c1848"
"""The colour of the floor under a boss, which shows the four cells that it takes."""
HURT_SECONDS = 0.6
BEATEN_SECONDS = 1.2
SHAKE_CELLS = 0.09
BAR_CELLS = (1.8, 0.22)
BAR_DROP = 0.86
"""How far the health bar is below the middle of the boss, in cells."""


class Boss:
    """Draws the boss for its view, which tells it when it is hit, acts and is beaten."""

    def __init__(
        self, view: BoardView[MatchRules, MatchState], type_name: str, counted: Counters
    ) -> None:
        self._view = view
        self._counted = counted
        self._type_name = type_name
        self._art = styles_of(view.rules)[type_name].art
        self._hurt = view.timeline.tween(0)
        self._acting = view.timeline.tween(0)

    @property
    def _corner(self) -> Sprite | None:
        """The sprite of the boss's top left cell, or None once it is beaten."""
        parts = [
            sprite
            for sprite in self._view.animator.sprites.values()
            if sprite.piece.type == self._type_name and not sprite.is_vanishing
        ]
        return min(parts, key=lambda sprite: sprite.cell, default=None)

    @property
    def middle(self) -> Point | None:
        """Where the boss is, in cells, or None once it is beaten."""
        if corner := self._corner:
            x, y = corner.position
            return x + 0.5, y + 0.5
        return None

    def wince(self) -> None:
        self._hurt = self._view.timeline.tween(HURT_SECONDS)

    def act(self, seconds: float) -> None:
        self._acting = self._view.timeline.tween(seconds)

    def fly_off(self) -> float:
        """Send the beaten boss spinning away. Returns the seconds that it takes."""
        view = self._view
        view.play_sound("mega")
        view.cheer()
        if self.middle and view.look.allows_motion:
            at = view.centre_of(self.middle)
            view.effects.flash(
                flights.spun_away(f"{self._art}-hurt", at, self._side), BEATEN_SECONDS
            )
            view.sparkle(at, 2 * view.cell_size, 24)
        return BEATEN_SECONDS

    @property
    def _side(self) -> int:
        return round(self._view.cell_size * BOSS_CELLS)

    def paint(self, canvas: Canvas, gloats: bool) -> None:
        view = self._view
        corner, middle = self._corner, self.middle
        if corner is None or middle is None:
            return
        calm, hurt, acting = (
            sprites.sprite(self._art + pose, self._side) for pose in ("", "-hurt", "-acting")
        )
        for picture in calm, hurt, acting:
            canvas.prepare(picture)
        x, y = middle
        if y < 0:  # It is still above the board, in the deal.
            return
        picture = calm
        if not self._acting.is_over or gloats:
            picture = acting
        elif not self._hurt.is_over:
            picture = hurt
            if view.look.allows_motion:
                x += SHAKE_CELLS * (1 - self._hurt.progress) * math.sin(self._hurt.age * 45)
        pose = corner.pose
        lair = shapes.rounded_rectangle((2 * view.cell_size - 2,) * 2, view.cell_size // 4, LAIR)
        canvas.draw(lair, view.centre_of(middle), scale=pose.height)
        canvas.draw(picture, view.centre_of((x, y)), scale=(pose.width, pose.height))

    def paint_health(self, canvas: Canvas) -> None:
        view = self._view
        corner, middle = self._corner, self.middle
        if corner is None or middle is None or corner.is_moving:
            return
        (goal,) = view.rules.level.goals
        health = 1 - self._counted.progress(goal) / goal.target
        bar = pygame.Rect((0, 0), [max(6, cells * view.cell_size) for cells in BAR_CELLS])
        bar = bar.move_to(center=view.centre_of((middle[0], middle[1] + BAR_DROP)))
        edge = max(2, bar.height // 4)
        for area, colour in (bar.inflate(edge, edge), WHITE), (bar, INK):
            canvas.draw(shapes.rounded_rectangle(area.size, area.height // 2, colour), area.center)
        inside = bar.inflate(-edge, -edge)
        filling = shapes.rounded_rectangle(inside.size, inside.height // 2, RED)
        left = inside.move_to(width=math.ceil(inside.width * health))
        canvas.draw_within(left, filling, inside.center)
