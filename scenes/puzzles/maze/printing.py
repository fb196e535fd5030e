"""Printing a class set of mazes."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.errors import BadInput
from game.core.language import _
from game.export import formats, worksheets
from game.export.class_set import COUNTS, similar_mazes
from game.files import open_with_system, write_new
from game.folders import documents_folder
from game.maze.rules import MazeRules
from scenes.shell.chores import Chores
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.form import Form, switch
from scenes.ui.layout import columns, cut_bottom
from scenes.ui.page import Page
from scenes.ui.widgets import Command

LEAP = 10


class Printing(Screen):
    def __init__(self, nav: Nav, maze: MazeRules) -> None:
        super().__init__(nav)
        self.maze, self.caption, self.chores = maze, _("Print mazes"), Chores(nav.notices.add)
        self.count, self.per_page, self.answers = 1, 1, True
        self.progress = 0.0

    def _make(self) -> Path:
        mazes = similar_mazes(self.maze, self.count, self._report)
        pdf = formats.to_pdf(worksheets.booklet(mazes, self.per_page, self.answers, numbered=True))
        self._report(1)
        return write_new(documents_folder() / f"Gridfall {self.maze.kind}.pdf", pdf)

    def _report(self, share: float) -> None:
        self.progress = share
        if self not in self.nav.stack:
            raise BadInput("cancelled")

    def _made(self, path: Path) -> None:
        with suppress(OSError):  # the notice still says where it is
            open_with_system(path)
        self.nav.notices.add(_("Saved as {}").format(path))
        self.nav.pop()

    def update(self, dt: float) -> bool:
        return self.nav.top is self and (self.chores.update() or bool(self.chores.waiting))

    def lay_out(self, page: Page) -> None:
        box = self.dialog(page, self.caption, 540, 420)
        left, right = columns(cut_bottom(box, 52), 2, 12)
        widgets.button(page, left, self.back)
        if self.chores.waiting:
            widgets.progress_bar(page, right.inflate(0, -32), self.progress)
            page.sprite("pieces/printer", (box.centerx, box.centery - 30), 150)
            page.text(_("Making your PDF…"), (box.centerx, box.centery + 80), text.HEADING)
            return
        save = Command(
            _("Save PDF"), partial(self.chores.start, self._make, self._made), "print", lit=True
        )
        widgets.button(page, right, save, True)
        form = Form(page, box)
        if self.maze.typed_kind.level:
            page.sprite("pieces/printer", form.row(height=150).center, 150)
            form.note(_("A level is one maze, so it prints on its own."))
        else:
            self._set_rows(form)
        flip = partial(setattr, self, "answers", not self.answers)
        form.commands(_("Answers"), [switch(_("Add answers at the back"), self.answers, flip)])
        if warning := worksheets.narrowness([self.maze], self.per_page):
            page.paragraph(warning, form.row(height=40), colour=page.palette.alarm)

    def _set_rows(self, form: Form) -> None:
        page, set_count = form.page, partial(setattr, self, "count")
        form.note(
            _("Mazes of {}×{} rooms, all of about the same length.").format(
                self.maze.width, self.maze.height
            )
        )
        row = form.row(_("How many different mazes"))
        form.stepper(row.inflate(-2 * 78, 0), str(self.count), self.count, COUNTS, set_count)
        for x, leap in (row.x, -LEAP), (row.right - 70, LEAP):
            target = min(max(self.count + leap, COUNTS[0]), COUNTS[-1])
            widgets.button(
                page, row.move_to(x=x, width=70), Command(f"{leap:+}", partial(set_count, target))
            )
        names = {count: str(count) for count in (1, 2, 4)}
        form.choice(_("Mazes on a page"), names, self.per_page, partial(setattr, self, "per_page"))
