"""The Worksheets screen: choices of what to print, beside a sample of the first page."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from pygame import FRect as Box

from game.core.code import new_seed
from game.core.errors import BadInput
from game.core.language import _
from game.files.paper import formats
from game.files.paper.header import LONGEST_DATE, LONGEST_TITLE, Header
from game.maze.printing import grades, worksheets
from game.maze.printing.class_set import SET_SIZES
from game.maze.printing.grades import GRADES, Batch, Grade
from game.maze.rules import MazeRules
from game.player.settings import Setting
from game.system.folders import documents_folder
from game.system.writing import write_new
from scenes.puzzles.maze import pickers, sample_page
from scenes.puzzles.maze.pickers import SHAPES
from scenes.puzzles.maze.tricks import TRICKS
from scenes.shell.player import Player
from scenes.shell.saved import announce_file
from scenes.shell.screen import Nav, Screen
from scenes.shell.tasks import BackgroundTasks
from scenes.shell.typing import TypingScreen
from scenes.ui import selectors, text, widgets
from scenes.ui.cards import place_picture, place_tick, place_tile
from scenes.ui.dates import day_name
from scenes.ui.form import ROW_GAP, AddRows, Form, Tabs, switch
from scenes.ui.form_layouts import form_beside_preview
from scenes.ui.layout import box_at, cut_left, cut_right, rows
from scenes.ui.page import LEFT, Page
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

COUNT_ROW_HEIGHT = 100
STEPPER_SIZE = (150, 52)
SAMPLE_SIDES = {"easy": 3, "medium": 4, "hard": 6}
"""The rooms along a side of the picture beside each grade."""
LAYOUT_TILE_HEIGHT = 190
MAZE_COUNTS = (0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, SET_SIZES[-1])
MAZE_COUNTS_FOR_A_LEVEL = (0, 1)
MAZES_PER_PAGE = (1, 2, 4)
LIKE_THIS = "this"
"""The name of the choice of how many mazes to print like the one on screen."""
WORKSHEET = Setting[dict[str, str]]("worksheet", default={})
"""The choices that were last made on this screen, each as text."""
DEFAULT_CHOICES = {"easy": "1", "medium": "1", "per_page": "1", "answers": "yes"}


class PrintingScreen(Screen):
    """Lets the player choose mazes, and saves them as a PDF in Documents, in a thread.

    It is opened from More ways or from a game. Its choices are kept in the player's settings.
    """

    def __init__(self, nav: Nav, player: Player, maze: MazeRules | None = None) -> None:
        """From a game, the screen also offers mazes like its `maze`, and begins with that alone."""
        super().__init__(nav)
        self.caption = _("Worksheets")
        self.player = player
        self._maze = maze
        self._tabs = Tabs()
        self._seed = new_seed()
        self._tasks = BackgroundTasks(nav.notices.add)
        self._progress = 0.0
        self._unsaved_choices: dict[str, str] = {}
        """The counts, if the screen was opened from a game. They last only for this visit."""
        if maze:
            self._unsaved_choices = dict.fromkeys(GRADES, "0") | {LIKE_THIS: "1"}
        self._read_choices()

    def update(self, dt: float) -> None:
        if self._tasks.update() or self._tasks.waiting:
            self.timeline.mark_changed()

    # Choices

    def _choose(self, **changes: object) -> None:
        """Change some choices, by name, and save those that outlast this visit."""
        to_save = {}
        for name, value in changes.items():
            if name in self._unsaved_choices:
                self._unsaved_choices[name] = str(value)
            else:
                to_save[name] = str(value)
        if to_save:
            self.player.set(WORKSHEET, self.player.settings.get(WORKSHEET) | to_save)
        self._read_choices()

    def _number_chooser(self, name: str) -> Callable[[int], None]:
        """A callback for a stepper, which changes the choice of that name."""
        return lambda value: self._choose(**{name: value})

    def _ask_for_text(self, name: str, title: str, longest: int, offered: str = "") -> None:
        """Open a screen on which the player types the choice of that name."""

        def accept(typed: str) -> None:
            Header(typed).check()
            self._choose(**{name: typed})

        first_text = self._choices.get(name) or offered
        self.nav.push(TypingScreen(self.nav, title, first_text, longest, accept))

    def _read_choices(self) -> None:
        """Turn the choices from text into values, whatever was stored, and plan the mazes."""
        choices = DEFAULT_CHOICES | self.player.settings.get(WORKSHEET) | self._unsaved_choices
        self._choices = choices
        self._counts = {
            name: _stored_number(choices.get(name), MAZE_COUNTS) for name in (LIKE_THIS, *GRADES)
        }
        self._per_page = _stored_number(choices["per_page"], MAZES_PER_PAGE)
        self._has_answer_key = bool(choices["answers"])
        stored_options = choices.get("options", "").split()
        self.options = [name for name in SHAPES if name in stored_options][:1]
        self.options += [name for name in (*TRICKS, "gems") if name in stored_options]
        self.header = Header(
            choices.get("title", "")[:LONGEST_TITLE], choices.get("date", "")[:LONGEST_DATE]
        )
        self._plan_mazes()

    def _plan_mazes(self) -> None:
        """Work out the batches to print, the sample page's mazes, and any warning about them."""
        self._batches = grades.plan_batches(self._counts, self.options, self._seed)
        if self._maze and self._counts[LIKE_THIS]:
            self._batches.insert(0, Batch(self._maze, self._counts[LIKE_THIS]))
        first_mazes = grades.preview_mazes(self._batches, self._per_page)
        self._sample = tuple(zip(first_mazes, grades.labels_of(self._batches), strict=False))
        """Each maze of the sample page, with its label."""
        self._warning = None
        if self._batches:
            models = [batch.model for batch in self._batches]
            self._warning = worksheets.corridor_warning(models, self._per_page, self.header)

    # Saving

    def _save_pdf(self) -> Path:
        """Deal the mazes and write the PDF, in a thread. Returns its path. Raises BadInput."""
        # The choices are read first, since they may change while the mazes are being dealt.
        batches = self._batches
        per_page = self._per_page
        header = self.header
        has_answer_key = self._has_answer_key
        mazes = grades.deal_batches(batches, self._report_progress)
        labels = grades.labels_of(batches)
        pages = list(worksheets.pages(mazes, per_page, False, True, header, labels))
        if has_answer_key:
            pages += worksheets.answer_key(mazes, header)
        pdf = formats.to_pdf(pages)
        self._report_progress(1)
        return write_new(documents_folder() / f"Gridfall mazes {date.today()}.pdf", pdf)

    def _report_progress(self, share: float) -> None:
        """Move the progress bar. If the screen has been left, raise BadInput to stop the saving."""
        self._progress = share
        if self not in self.nav.stack:
            raise BadInput("the screen was left")  # nobody sees this, so it is not translated

    def _on_saved(self, path: Path) -> None:
        """Open the saved PDF, and take a new seed so that the next has other mazes."""
        announce_file(self.nav, path, opens=True)
        self._seed = new_seed()
        self._read_choices()

    # Layout

    def lay_out(self, page: Page) -> None:
        tabs = self._form_tabs()
        start = partial(self._tasks.start, self._save_pdf, self._on_saved)
        can_save = bool(self._batches) and not self._tasks.waiting
        save = Command(_("Save PDF"), start, "print", enabled=can_save, highlighted=True)
        panel = TitledPanel(
            self.caption, self.back, self._tabs.header(tabs), [save], focuses_button=True
        )
        box, room = form_beside_preview(page, panel, self._tabs.rows(tabs))
        if self._tasks.waiting:
            foot = panel.footer(box)
            widgets.progress_bar(page, foot.scale_by(0.88, 0.56), self._progress)
        if self._batches:
            is_one_of_many = any(batch.size > 1 for batch in self._batches)
            sample_page.place_clipboard(
                page, room, self._sample, self._per_page, self.header, is_one_of_many
            )
        sample_page.place_pip(page, room, self._advice())

    def _advice(self) -> str | None:
        """The message beside the sample page, or None if the choices need no comment."""
        if not self._batches:
            return _("Choose how many mazes to print.")
        if self._warning and self._per_page > 1:
            return self._warning + " " + _("Put fewer on a page.")
        return self._warning

    def _form_tabs(self) -> dict[str, AddRows]:
        tabs: dict[str, AddRows] = {
            _("Mazes"): self._add_count_rows,
            _("Page layout"): self._add_page_rows,
        }
        # Shapes and tricks apply only to graded mazes, and not to those like the one on screen.
        if not self._maze or any(self._counts[grade] for grade in GRADES):
            tabs[_("Add tricks")] = self._add_option_rows
        return tabs

    def _add_count_rows(self, form: Form) -> None:
        """Add a stepper for the number of mazes of each grade, and like the one on screen."""
        if self._maze:
            offered = MAZE_COUNTS_FOR_A_LEVEL if self._maze.typed_kind.level else MAZE_COUNTS
            room = self._add_count_row(form, LIKE_THIS, offered)
            place_picture(form.page, "cards/maze", cut_left(room, room.height, ROW_GAP))
            label = box_at(room.center, room.width, 2 * text.LARGE + 4)
            form.page.paragraph(_("Like the maze on screen"), label, text.BODY, anchor=LEFT)
        for name, grade in GRADES.items():
            room = self._add_count_row(form, name, MAZE_COUNTS)
            _place_grade(form.page, room, grade, SAMPLE_SIDES[name])

    def _add_count_row(self, form: Form, name: str, offered: Sequence[int]) -> Box:
        """Add a row with a stepper for the count of that name. Returns the room beside it."""
        plate = form.row(COUNT_ROW_HEIGHT)
        selectors.place_plate(form.page, plate)
        row = plate.inflate(-2 * selectors.PLATE_MARGIN, -2 * selectors.PLATE_MARGIN)
        stepper = box_at(cut_right(row, STEPPER_SIZE[0]).center, *STEPPER_SIZE)
        count = self._counts[name]
        form.stepper(stepper, str(count), count, offered, self._number_chooser(name))
        return row

    def _add_page_rows(self, form: Form) -> None:
        """Add the page's heading and date, how many mazes share it, and the answer key."""
        today = day_name(date.today())
        ask_for_title = partial(self._ask_for_text, "title", _("Heading"), LONGEST_TITLE)
        ask_for_date = partial(self._ask_for_text, "date", _("Date"), LONGEST_DATE, today)
        cells = form.cells(len(MAZES_PER_PAGE), len(MAZES_PER_PAGE), LAYOUT_TILE_HEIGHT)
        for cell, count in zip(cells, MAZES_PER_PAGE, strict=True):
            is_on = count == self._per_page
            choose = partial(self._choose, per_page=count)
            room = place_tile(form.page, cell, _("{} a page").format(count), is_on, choose)
            sample_page.place_layout(form.page, room, count)
            if is_on:
                place_tick(form.page, cell)
        toggle = partial(self._choose, answers="" if self._has_answer_key else "yes")
        form.switch(switch(_("Answer key"), self._has_answer_key, toggle), "emblems/bulb")
        for command in (
            Command(self.header.title or _("Add a heading"), ask_for_title, "pencil"),
            Command(self.header.date or _("Add a date"), ask_for_date, "calendar"),
        ):
            form.commands("", [command])

    def _add_option_rows(self, form: Form) -> None:
        """Add the tiles for the tricks and the shapes."""

        def choose_options(options: set[str]) -> None:
            self._choose(options=" ".join(sorted(options)))

        tiles = pickers.option_tiles([*TRICKS, "gems"], set(self.options), choose_options)
        form.tiles(tiles, len(tiles) // 2)
        pickers.add_shape_row(form, set(self.options), choose_options)


def _place_grade(page: Page, box: Box, grade: Grade, side: int) -> None:
    """Lay out a grade's title and ages, beside a maze that has `side` rooms along a side."""
    picture = cut_left(box, min(box.height, box.width * 0.42), ROW_GAP)
    pickers.place_sample(page, picture, f"maze2-{side}x{side}-SAMPLE", (side, side))
    title, ages = rows(box_at(box.center, box.width, 2 * text.HEADING), 2, 0)
    page.text(_(grade.title), title.midleft, text.HEADING, anchor=LEFT, width=box.width)
    page.text(
        _(grade.ages), ages.midleft, text.BODY, page.palette.muted, anchor=LEFT, width=box.width
    )


def _stored_number(stored: str | None, allowed: Sequence[int]) -> int:
    """The allowed number that the stored text spells, or else the first that is allowed."""
    return next((number for number in allowed if str(number) == stored), allowed[0])
