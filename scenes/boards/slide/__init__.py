"""Slide's view."""

from game.core.language import later
from scenes.boards.mode import Mode, View


def _view() -> View:
    from scenes.boards.slide import browser, help, options, variants

    return View(variants.board_for, options.fill_form, help.topics, browser.open_browser)


SLIDE = Mode(
    title=later("Slide"),
    tagline=later("Slide the tiles until the whole picture comes together."),
    accent="amber",
    first_kind="slide1-3x3",
    demo="slide1-3x3-DEMO",
    view=_view,
    shortcut=(later("Use my photo"), "photo"),
)
