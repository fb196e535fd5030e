"""Slide's view."""

from typing import cast

from game.core.language import later
from game.core.session import AnySession
from game.slide.rules import SlideRules
from scenes.boards.mode import Mode
from scenes.boards.slide.board import SlideBoard
from scenes.boards.slide.browser import photo_command
from scenes.boards.slide.help import topics
from scenes.boards.slide.options import fill_form
from scenes.boards.slide.speed import SpeedBoard
from scenes.boards.slide.swap import SwapBoard
from scenes.boards.slide.tiles import TileBoard
from scenes.context import Context

VARIANTS: dict[str | None, type[TileBoard]] = {
    None: SlideBoard,
    "swap": SwapBoard,
    "speed": SpeedBoard,
}


def _board(context: Context, session: AnySession) -> TileBoard:
    return VARIANTS[cast("SlideRules", session.rules).variant](context, session)


SLIDE = Mode(
    title=later("Slide"),
    tagline=later("Slide the tiles until the whole picture comes together."),
    accent="amber",
    first_kind="slide1-3x3",
    demo="slide1-3x3-DEMO",
    board=_board,
    options=fill_form,
    help=topics,
    shortcut=photo_command,
)
