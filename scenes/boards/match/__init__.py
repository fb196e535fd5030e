"""Match's view."""

from game.core.language import later
from scenes.boards.mode import Mode, View


def _view() -> View:
    from scenes.boards.match import board, help, journey, options

    return View(board.MatchBoard, options.fill_form, help.topics, journey.open_map)


MATCH = Mode(
    title=later("Match"),
    tagline=later("Swap gems, line up three, and set off cascades."),
    accent="magenta",
    first_kind="match1-8x8",
    demo="match1-5x5-DEMO",
    view=_view,
    shortcut=(later("Journey"), "flag"),
)
