"""The Worksheets screen's Page layout tab: mazes on a page, the answer key, heading and date."""

from datetime import date
from functools import partial

from pygame import FRect as Box

from game.core.language import _
from game.files.paper.header import LONGEST_DATE, LONGEST_TITLE, Header
from game.maze.printing.worksheets import COLUMNS_AND_ROWS
from scenes.puzzles.maze import pickers
from scenes.puzzles.maze.worksheets.choices import MAZES_PER_PAGE, Choices
from scenes.shell.screen import Nav
from scenes.shell.typing import TypingScreen
from scenes.ui import shapes
from scenes.ui.cards import place_tick, place_tile
from scenes.ui.colours import INK, WHITE
from scenes.ui.dates import day_name
from scenes.ui.form import Form, switch
from scenes.ui.layout import box_at, table
from scenes.ui.page import Page
from scenes.ui.widgets import Command

TILE_HEIGHT = 190
PAPER_ASPECT = 0.75
PAPER_MARGIN = 18


def add_rows(form: Form, choices: Choices, nav: Nav) -> None:
    """Add how many mazes share a page, the answer key, and the page's heading and date."""

    def ask_for_text(name: str, title: str, longest: int, offered: str) -> None:
        def accept(typed: str) -> None:
            Header(typed).check()
            choices.change(**{name: typed})

        nav.push(TypingScreen(nav, title, offered, longest, accept))

    cells = form.cells(len(MAZES_PER_PAGE), len(MAZES_PER_PAGE), TILE_HEIGHT)
    for cell, count in zip(cells, MAZES_PER_PAGE, strict=True):
        is_on = count == choices.per_page
        choose = partial(choices.change, per_page=count)
        room = place_tile(form.page, cell, _("{} a page").format(count), is_on, choose)
        _place_layout(form.page, room, count)
        if is_on:
            place_tick(form.page, cell)
    toggle = partial(choices.change, answers="" if choices.has_answer_key else "yes")
    form.switch(switch(_("Answer key"), choices.has_answer_key, toggle), "emblems/bulb")
    header = choices.header
    offered_date = header.date or day_name(date.today())
    ask_for_title = partial(ask_for_text, "title", _("Heading"), LONGEST_TITLE, header.title)
    ask_for_date = partial(ask_for_text, "date", _("Date"), LONGEST_DATE, offered_date)
    form.commands("", [Command(header.title or _("Add a heading"), ask_for_title, "pencil")])
    form.commands("", [Command(header.date or _("Add a date"), ask_for_date, "calendar")])


def _place_layout(page: Page, box: Box, per_page: int) -> None:
    """Put a small sheet in the box, with that many mazes on it."""
    height = min(box.height, box.width / PAPER_ASPECT) - PAPER_MARGIN
    sheet = box_at(box.center, height * PAPER_ASPECT, height)
    page.image(shapes.slab(page.rect(sheet).size, page.px(7), WHITE, page.px(2), INK), sheet.center)
    for cell in table(sheet.scale_by(0.8), *COLUMNS_AND_ROWS[per_page], 2):
        pickers.place_sample(page, cell, "maze2-3x3-SAMPLE", (3, 3))
