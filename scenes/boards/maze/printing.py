"""Printing a class set of mazes."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import cast

from game import catalog
from game.core.errors import BadInput
from game.core.language import _
from game.export import formats, worksheets
from game.export.class_set import COUNTS, similar_mazes
from game.files import open_with_system, write_new
from game.folders import documents_folder
from game.maze.rules import MazeRules
from scenes.boards.maze import MAZE
from scenes.context import Context
from scenes.engine.background import Background
from scenes.screen import Screen
from scenes.ui import theme, widgets
from scenes.ui.form import Form, switch
from scenes.ui.page import Page, columns, cut_bottom
from scenes.ui.widgets import Command

LEAP = 10


def print_command(context: Context, maze: MazeRules) -> Command:
    return Command(_("Print"), lambda: context.scenes.push(Printing(context, maze)), "print")


def print_chosen_kind(context: Context) -> None:
    maze = catalog.new_game(context.chosen_kind("maze", MAZE.first_kind))
    print_command(context, cast("MazeRules", maze)).run()


class Printing(Screen):
    accent = "teal"

    def __init__(self, context: Context, maze: MazeRules) -> None:
        super().__init__(context)
        self.maze, self.caption = maze, _("Print mazes")
        self.count, self.per_page, self.answers = 1, 1, True
        self.progress = 0.0
        self._making: Background[Path] | None = None

    def _print(self) -> None:
        self.progress, self._making = 0, Background(self._make)

    def _make(self) -> Path:
        mazes = similar_mazes(self.maze, self.count, self._report)
        pdf = formats.to_pdf(worksheets.booklet(mazes, self.per_page, self.answers, numbered=True))
        self._report(1)
        return write_new(documents_folder() / f"Gridfall {self.maze.kind}.pdf", pdf)

    def _report(self, share: float) -> None:
        self.progress = share
        if self not in self.context.scenes.stack:
            raise BadInput("cancelled")

    def update(self, dt: float) -> bool:
        if not self._making:
            return False
        if self._making.done:
            making, self._making = self._making, None
            try:
                path = making.result()
            except BadInput as error:
                self.context.toasts.add(str(error))
            else:
                with suppress(OSError):  # the notice still says where it is
                    open_with_system(path)
                self.context.toasts.add(_("Saved as {}").format(path))
                self.context.scenes.pop()
        return True

    def compose(self, page: Page) -> None:
        box = self.dialog(page, self.caption, (560, 500))
        left, right = columns(cut_bottom(box, 48), 2, 12)
        widgets.button(page, left, self.back)
        if self._making:
            widgets.progress_bar(page, right.inflate(0, -32), self.progress)
            page.text(_("Making your PDF…"), box.center, theme.HEADING)
            return
        widgets.button(page, right, Command(_("Save PDF"), self._print, "print", lit=True), True)
        form, set_count = Form(page, box), partial(setattr, self, "count")
        form.note(
            _("Mazes of {}×{} rooms, all of about the same length.").format(
                self.maze.width, self.maze.height
            )
        )
        row = form.row(_("How many different mazes"))
        form.stepper(row.inflate(-2 * 78, 0), "{}", self.count, COUNTS, set_count)
        for x, leap in (row.x, -LEAP), (row.right - 70, LEAP):
            target = min(max(self.count + leap, COUNTS[0]), COUNTS[-1])
            widgets.button(
                page, row.move_to(x=x, width=70), Command(f"{leap:+}", partial(set_count, target))
            )
        names = {count: str(count) for count in (1, 2, 4)}
        form.choice(_("Mazes on a page"), names, self.per_page, partial(setattr, self, "per_page"))
        flip = partial(setattr, self, "answers", not self.answers)
        form.commands(_("Answers"), [switch(_("Add answers at the back"), self.answers, flip)])
        if warning := worksheets.narrowness([self.maze], self.per_page):
            page.paragraph(warning, form.row(height=40), colour=theme.colours.amber)
