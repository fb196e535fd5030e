"""A lost game's beat: the pieces sag and lose their colour, from the top row down."""

from game.match.rules import MatchRules
from game.match.state import MatchState
from scenes.board.view import BoardView
from scenes.puzzles.match.styles import piece_picture
from scenes.render.canvas import Canvas
from scenes.ui import sprites
from scenes.ui.easing import overshoot, share

SLUMP_SECONDS = 1.4
SWEEP_SECONDS = 0.6
"""The time from the top row's slump to the bottom row's."""
SAG_SECONDS = 0.35
SAG = 0.16
"""The share of its height that a loose piece loses."""


class Slump:
    """Draws a view's pieces, in its place, from the moment that its game is shown to be lost."""

    def __init__(self, view: BoardView[MatchRules, MatchState]) -> None:
        self._view = view
        self._life = view.timeline.tween(SLUMP_SECONDS)

    def paint(self, canvas: Canvas) -> None:
        view = self._view
        side = view.cell_size
        for sprite in view.animator.sprites.values():
            x, y = sprite.cell
            slumped = share(self._life.age - SWEEP_SECONDS * y / view.grid.height, SAG_SECONDS)
            sag = 0.0
            if view.look.allows_motion and sprite.piece.type not in view.rules.table.fixed:
                sag = SAG * overshoot(slumped)
            name = piece_picture(sprite.piece.type, sprite.piece.value)
            grey = sprites.dulled(name, (side, side))
            at = view.centre_of((x, y + sag / 2))
            if slumped < 1 or not canvas.has(grey):
                canvas.draw(sprites.sprite(name, side), at, scale=(1, 1 - sag))
            canvas.draw(grey, at, scale=(1, 1 - sag), opacity=slumped)
