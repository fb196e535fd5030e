"""The list of puzzles' UIs. Each puzzle has its view, controls, HUD and own screens in a folder."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from scenes.puzzles import match, maze, relay, roads, slide

if TYPE_CHECKING:
    from game.core.rules import AnyRules
    from scenes.board.puzzle_ui import PuzzleUI

UI_LOADERS: "dict[str, Callable[[], PuzzleUI[Any]]]" = {
    "slide": slide.load_ui,
    "match": match.load_ui,
    "maze": maze.load_ui,
    "roads": roads.load_ui,
    "relay": lambda: relay.load_ui(ui_of),
}
"""For each mode in `game.catalog.PUZZLES`, the function that imports and makes its UI."""


def ui_of(mode: str) -> "PuzzleUI[Any]":
    """A puzzle's UI. It is imported on first use, so the title's first frame does not wait."""
    return UI_LOADERS[mode]()


def ui_for(rules: "AnyRules") -> "PuzzleUI[Any]":
    """The UI that plays one game."""
    return ui_of(rules.mode).for_kind(rules.typed_kind)
