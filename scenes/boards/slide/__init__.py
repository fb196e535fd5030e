"""Slide's view."""

from game.core.language import later
from scenes.boards.mode import Mode
from scenes.boards.slide.board import SlideBoard
from scenes.boards.slide.help import topics
from scenes.boards.slide.options import fill_form

SLIDE = Mode(
    title=later("Slide"),
    tagline=later("Slide the tiles until the whole picture comes together."),
    accent="amber",
    first_kind="slide1-3x3",
    demo="slide1-3x3-DEMO",
    board=SlideBoard,
    options=fill_form,
    help=topics,
)
