"""Relays in the window. The board in play is shown and controlled by its own puzzle's UI."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.catalog import PUZZLES

if TYPE_CHECKING:
    from scenes.board.puzzle_ui import PuzzleUI


def load_ui(ui_of: "Callable[[str], PuzzleUI[Any]]") -> "PuzzleUI[Any]":
    """`ui_of` gives the UI of a mode. It is handed in, since no puzzle imports another."""
    from scenes.puzzles.relay.beacon_ui import BeaconUI

    return BeaconUI(PUZZLES["relay"], ui_of)
