"""The words and points that appear on a Match board during play."""

import math
from collections.abc import Sequence

from game.core.language import N_, _, format_number
from game.core.steps import Step
from game.match.events import Scored
from game.match.piece_types import GEM
from scenes.board.view import AnyView
from scenes.ui.colours import GOLD, WHITE

HEADLINE_SECONDS = 1.3
HEADLINE_SHARE = 1 / 15
"""The height of a headline's letters, as a share of the board's longer side."""
POINTS_SECONDS = 0.55
POINTS_CELLS = 0.4
PRAISE = (
    N_("Nice!"),
    N_("Sparkling!"),
    N_("Dazzling!"),
    N_("Brilliant!"),
    N_("Unstoppable!"),
)


def show_headline(view: AnyView, message: str, colour: str = GOLD) -> None:
    """Show a few words on the top of the board's frame, where they hide no piece."""
    if view.is_preview:
        return
    board = view.board_rect
    size = round(max(board.size) * HEADLINE_SHARE)
    strip = board.move_to(height=size * 1.15, bottom=board.top)
    strip.top = max(0, strip.top)
    view.effects.show_label(
        message, strip.center, size, colour, strip, HEADLINE_SECONDS, has_halo=True
    )


def show_praise(view: AnyView, degree: int) -> None:
    """Praise a long cascade, the more warmly the higher the degree, which starts at 0."""
    show_headline(view, _(PRAISE[min(degree, len(PRAISE) - 1)]))
    view.play_sound("praise")
    view.cheer()


def show_points(view: AnyView, step: Step, scores: Sequence[Scored]) -> None:
    """Show a round's points as one figure, where no special, key or blocker stands or will."""
    if view.is_preview:
        return
    pieces = [*step.placed, *view.grid.pieces.items()]
    taken = {cell for cell, piece in pieces if piece.type != GEM}
    free = [cell for cell in view.grid.open_cells() if cell not in taken]
    best = max(scores, key=lambda scored: scored.points)
    emptied = {cell for cell, _piece in step.removed}
    cell = min(
        free, key=lambda cell: (cell not in emptied, math.dist(cell, best.cell)), default=best.cell
    )
    points = f"+{format_number(sum(scored.points for scored in scores))}"
    size = round(view.cell_size * POINTS_CELLS)
    colour = GOLD if best.multiplier > 1 else WHITE
    view.effects.show_label(
        points, view.centre_of(cell), size, colour, view.board_rect, POINTS_SECONDS
    )
