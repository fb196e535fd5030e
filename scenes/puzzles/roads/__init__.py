"""Roads in the window: its view, controls, HUD and menus."""

from typing import TYPE_CHECKING, Any

from game.catalog import PUZZLES

if TYPE_CHECKING:
    from scenes.board.puzzle_ui import PuzzleUI


def load_ui() -> "PuzzleUI[Any]":
    from scenes.puzzles.roads.ui import RoadsUI

    return RoadsUI(PUZZLES["roads"])
