"""A lost game's beat: the pieces sag and lose their colour, from the top row down."""

from game.core.grid import Cell, Piece
from game.match.rules import MatchRules
from game.match.state import MatchState
from scenes.board.view import BoardView
from scenes.puzzles.match.styles import styles_of
from scenes.render.canvas import Canvas
from scenes.ui import sprites
from scenes.ui.easing import overshoot, share

SLUMP_SECONDS = 1.0
SWEEP_SECONDS = 0.6
"""The time from the top row's slump to the bottom row's."""
SAG_SECONDS = 0.35
GREYNESS = 0.8
SAG = 0.16
"""The share of its height that a loose piece loses."""


class Slump:
    """Draws a view's pieces for it, once its game is shown to be lost. A boss is left to gloat."""

    def __init__(self, view: BoardView[MatchRules, MatchState]) -> None:
        self._view = view
        self._life = view.timeline.tween(SLUMP_SECONDS)

    def paint(self, canvas: Canvas) -> None:
        view = self._view
        for cell, piece in view.grid.pieces.items():
            if not view.rules.table[piece.type].is_boss:
                self._paint_piece(canvas, cell, piece)

    def _paint_piece(self, canvas: Canvas, cell: Cell, piece: Piece) -> None:
        view = self._view
        styles = styles_of(view.rules)
        picture, side = styles.piece_picture(piece), styles.piece_side(piece, view.cell_size)
        sags = view.look.allows_motion and piece.type not in view.rules.table.fixed
        x, y = cell
        slumped = share(self._life.age - SWEEP_SECONDS * y / view.grid.height, SAG_SECONDS)
        sag = SAG * overshoot(slumped) if sags and slumped else 0
        at = view.centre_of((x, y + sag / 2))
        canvas.draw(sprites.sprite(picture, side), at, scale=(1, 1 - sag))
        grey = sprites.dulled(picture, (side, side))
        canvas.draw(grey, at, scale=(1, 1 - sag), opacity=GREYNESS * slumped)
