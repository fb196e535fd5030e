"""A review's summary of a whole game: its chart, its figures, its verdict and its splits."""

import math
from collections.abc import Sequence
from typing import Any

from pygame import FRect as Box

from game.core.clock import format_seconds
from game.core.language import _, format_number
from game.core.review import Review
from scenes.board.puzzle_ui import PuzzleUI
from scenes.devices.events import Point
from scenes.shell.screen import Nav, Screen
from scenes.ui import shapes, text, widgets
from scenes.ui.colours import RED
from scenes.ui.form_layouts import cut_column
from scenes.ui.graph import place_graph, point_in
from scenes.ui.hero import place_hero
from scenes.ui.layout import cut_bottom, table
from scenes.ui.page import Page
from scenes.ui.showcase import place_showcase
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command, Figure

MOST_POINTS = 300
"""About how many points the chart's line has at most. A longer game is sampled."""
MARK = 36
"""The side of the medal that marks a moment."""
GAP = 14
HERO_HEIGHT = 300
DONE_SIZE = (280, 68)
VERDICT_HEIGHT = 30
FIGURE_HEIGHT = 72
FIGURES_IN_A_ROW = 5


class SummaryScreen(Screen):
    """The whole of a reviewed game, one step in from its moments."""

    def __init__(self, nav: Nav, ui: PuzzleUI[Any], review: Review) -> None:
        super().__init__(nav)
        self.caption = _("Summary")
        self.ui = ui
        self.review = review

    def lay_out(self, page: Page) -> None:
        place_summary(page, self.caption, self.ui, self.review, self.back)


def place_summary(page: Page, title: str, ui: PuzzleUI[Any], review: Review, back: Command) -> None:
    """Fill the page with a game's summary: its chart, or a trophy if it has no costly moment."""
    panel = TitledPanel(title, back)
    room = panel.room(page)
    if not page.is_portrait:
        feet = cut_column(room).move(-GAP, GAP).midbottom
        place_hero(page, feet, HERO_HEIGHT, "talk" if review.moments else "cheer")
    box = panel.place(page, room)
    done = cut_bottom(box, DONE_SIZE[1], GAP).inflate(DONE_SIZE[0] - box.width, 0)
    widgets.button(page, done, Command(_("Done"), back.run, "check", highlighted=True), True)
    if review.splits:
        _place_figures(page, box, [Figure(name, format_seconds(ms)) for name, ms in review.splits])
    verdict = f"{review.verdict} {review.method}".strip()
    lines = text.wrapped(verdict, text.LARGE + 2, box.width)
    words = cut_bottom(box, len(lines) * VERDICT_HEIGHT, GAP)
    page.paragraph(verdict, words, text.LARGE + 2, page.palette.text)
    if review.moments:
        _place_figures(page, box, _totals(ui, review))
        _place_chart(page, box, review)
    else:
        place_showcase(page, box, ui.cup, _final_figure(ui, review))


def _measure_of(review: Review) -> str:
    """The name of what the review's curve shows."""
    if review.measure:
        return review.measure
    return _("Score") if review.par is None else _("Distance to the goal")


def _final_figure(ui: PuzzleUI[Any], review: Review) -> Figure:
    """The game's score, or if it is judged by its moves, those and its par or the method's."""
    if review.par is None:
        return Figure(_measure_of(review), format_number(review.curve[-1]))
    label = _("The method takes {}") if review.is_by_method else _("Par {}")
    return Figure(label.format(review.par), ui.count_moves(review.counted_length))


def _totals(ui: PuzzleUI[Any], review: Review) -> list[Figure]:
    """The moves that were made, with the score or else the moves that were wasted."""
    made = Figure(_("You played"), ui.count_moves(review.counted_length))
    if review.par is None:
        return [made, _final_figure(ui, review)]
    label = _("Wasted") if review.exact else _("Wasted, at a guess")
    return [made, Figure(label, ui.count_moves(sum(review.lost)))]


def _place_figures(page: Page, box: Box, figures: Sequence[Figure]) -> None:
    """Lay out figures in rows, which are cut off the bottom of the box."""
    down = math.ceil(len(figures) / FIGURES_IN_A_ROW)
    strip = cut_bottom(box, down * FIGURE_HEIGHT, GAP)
    cells = table(strip, math.ceil(len(figures) / down), down)
    for cell, figure in zip(cells, figures, strict=False):
        widgets.figures(page, cell, [figure])


def _place_chart(page: Page, box: Box, review: Review) -> None:
    """Lay out how the game went, with a number on each moment that no worse one would cover."""
    curve = review.curve
    top = max(curve) or 1
    last = max(1, len(curve) - 1)

    def point_of(number: int) -> Point:
        return number / last, 1 - curve[number] / top

    numbers = [*range(0, len(curve), 1 + len(curve) // MOST_POINTS), len(curve) - 1]
    title = _measure_of(review)
    plot = place_graph(page, box, title, (format_number(top), "0"), [point_of(n) for n in numbers])
    marked: list[Point] = []
    for rank, moment in enumerate(review.moments, 1):
        at = point_in(plot, point_of(moment.move - 1))
        if all(math.dist(at, other) > MARK for other in marked):
            marked.append(at)
            page.image(shapes.medal(page.px(MARK), RED), at)
            page.text(str(rank), at, text.BODY, rim=shapes.rim_of(RED))
