"""The Worksheets screen's Mazes tab: how many mazes of each grade."""

import pygame
from pygame import FRect as Box

from game.core.language import _
from game.maze.printing.grades import GRADES, Grade
from scenes.puzzles.maze import pickers
from scenes.puzzles.maze.worksheets.choices import LIKE_THIS, Choices
from scenes.render.art import art
from scenes.ui import selectors, svg, text
from scenes.ui.cards import place_picture
from scenes.ui.form import ROW_GAP, Form
from scenes.ui.layout import box_at, cut_bottom, cut_left, cut_right
from scenes.ui.page import LEFT, Page

ROW_HEIGHT = 108
STEPPER_WIDTH = 150
SLIDER_SHARE = 0.42
"""The share of a row's height that its slider takes."""
PICTURE_SHARE = 0.2
"""The most of a row's width that its picture takes."""
SAMPLE_SIDES = {"easy": 3, "medium": 4, "hard": 6}
"""The rooms along a side of the picture beside each grade."""
MARK_SIDE = 20
NOTE_HEIGHT = 28


def add_rows(form: Form, choices: Choices) -> None:
    """Add a row for the number of mazes of each grade, and for those like the one on screen."""
    page = form.page
    if choices.maze:
        picture, words = _add_count_row(form, choices, LIKE_THIS)
        place_picture(page, "cards/maze", picture)
        page.paragraph(_("Like the maze on screen"), words, text.BODY, anchor=LEFT)
    for name, grade in GRADES.items():
        picture, words = _add_count_row(form, choices, name)
        side = SAMPLE_SIDES[name]
        pickers.place_sample(page, picture, f"maze2-{side}x{side}-SAMPLE", (side, side))
        _place_grade(page, words, grade)
    if not choices.maze:
        form.note(_("Sheets show only the small mark, not the grade or age."), NOTE_HEIGHT)


def _add_count_row(form: Form, choices: Choices, name: str) -> tuple[Box, Box]:
    """Add a stepper and a slider for one count. Returns the room for its picture and its words."""

    def choose(count: int) -> None:
        choices.change(**{name: count})

    plate = form.row(ROW_HEIGHT)
    selectors.place_plate(form.page, plate)
    row = plate.inflate(-2 * selectors.PLATE_MARGIN, -selectors.PLATE_MARGIN)
    picture = cut_left(row, min(row.height, row.width * PICTURE_SHARE), ROW_GAP)
    track = cut_bottom(row, row.height * SLIDER_SHARE, 0)
    count = choices.count(name)
    offered = choices.offered_counts(name)
    form.stepper(cut_right(row, STEPPER_WIDTH), str(count), count, offered, choose)
    selectors.slider(form.page, track, count, offered, choose)
    return picture, row


def _place_grade(page: Page, box: Box, grade: Grade) -> None:
    """Lay out a grade's title and its mark, above its ages."""
    title = _(grade.title)
    lines = box_at(box.center, box.width, text.HEADING)
    width = min(box.width - MARK_SIDE - ROW_GAP, text.width_of(title, text.LARGE + 2))
    page.text(title, lines.move(0, 2).topleft, text.LARGE + 2, anchor=LEFT, width=width + 2)
    mark = _mark(grade, page.px(MARK_SIDE), page.palette.text)
    page.image(mark, (lines.left + width + ROW_GAP + MARK_SIDE / 2, lines.top + 2))
    ages = _(grade.ages)
    page.text(ages, lines.bottomleft, text.SMALL, page.palette.muted, anchor=LEFT, width=box.width)


@art
def _mark(grade: Grade, side: int, colour: str) -> pygame.Surface:
    """Draw the mark that stands for a grade on paper."""
    points = " ".join(f"{x:.3f},{y:.3f}" for x, y in grade.mark)
    return svg.render(f'<polygon points="{points}" fill="{colour}"/>', (side, side), "-1 -1 2 2")
