"""The board for each way to play."""

from typing import cast

from game.core.session import AnySession
from game.slide.rules import SlideRules
from scenes.boards.slide.board import SlideBoard
from scenes.boards.slide.speed import SpeedBoard
from scenes.boards.slide.swap import SwapBoard
from scenes.boards.slide.tiles import TileBoard
from scenes.context import Context

BOARDS: dict[str | None, type[TileBoard]] = {
    None: SlideBoard,
    "swap": SwapBoard,
    "speed": SpeedBoard,
}


def board_for(context: Context, session: AnySession) -> TileBoard:
    return BOARDS[cast("SlideRules", session.rules).variant](context, session)
