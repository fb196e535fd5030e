"""The Worksheets screen: choices of what to print, beside any page of what will be printed."""

from datetime import date
from functools import partial
from pathlib import Path

from game.core.code import new_seed
from game.core.errors import BadInput
from game.core.language import _
from game.maze.printing.grades import GRADES, Grade
from game.maze.printing.pack import Pack, Stock
from game.maze.rules import MazeRules
from game.system.folders import documents_folder
from game.system.writing import write_new
from scenes.puzzles.maze.worksheets import layout_tab, mazes_tab
from scenes.puzzles.maze.worksheets.choices import LIKE_THIS, Choices
from scenes.puzzles.maze.worksheets.clipboard import place_clipboard
from scenes.puzzles.maze.worksheets.preview import Preview
from scenes.puzzles.maze.worksheets.tricks_tab import TricksTab
from scenes.shell.player import Player
from scenes.shell.saved import announce_file
from scenes.shell.screen import Nav, Screen
from scenes.shell.tasks import BackgroundTasks
from scenes.ui import widgets
from scenes.ui.form import AddRows, Tabs
from scenes.ui.form_layouts import form_beside_preview
from scenes.ui.page import Page
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command


class PrintingScreen(Screen):
    """Lets the player choose mazes, and saves them as a PDF in Documents, in a thread.

    It is opened from More ways or from a game. Its choices are kept in the player's settings.
    """

    def __init__(self, nav: Nav, player: Player, maze: MazeRules | None = None) -> None:
        """From a game, the screen also offers mazes like its `maze`, and begins with that alone."""
        super().__init__(nav)
        self.caption = _("Worksheets")
        self.choices = Choices(player, maze, self._plan_pack)
        self.preview = Preview(lambda: self in nav.stack)
        self._tabs = Tabs()
        self._tricks_tab = TricksTab(self.choices, self._show_grade)
        self._tasks = BackgroundTasks(nav.notices.add)
        self._progress = 0.0
        self._deal_afresh()

    @property
    def is_loaded(self) -> bool:
        return self.preview.is_ready

    def update(self, dt: float) -> None:
        has_new_page = self.preview.update()
        if self._tasks.update() or self._tasks.waiting or has_new_page:
            self.timeline.mark_changed()

    def _deal_afresh(self) -> None:
        """Take a new seed, and so other mazes for the same choices."""
        self._stock = Stock(new_seed())
        self._plan_pack()

    def _plan_pack(self) -> None:
        self.preview.show(self.choices.pack(self._stock))

    def _show_grade(self, grade: Grade) -> None:
        """Turn the preview to the grade's first maze, if it has any."""
        pack = self.preview.pack
        index = pack.first_page_of(grade) if pack else None
        if index is not None:
            self.preview.turn_to(index)

    # Saving

    def _start_saving(self) -> None:
        if pack := self.preview.pack:
            self._progress = 0
            announce = partial(announce_file, self.nav, opens=True)
            self._tasks.start(partial(self._save_pdf, pack), announce)

    def _save_pdf(self, pack: Pack) -> Path:
        """Write the pack as a PDF, in a thread. Returns its path. Raises BadInput."""
        pdf = pack.pdf(self._report_progress)
        self._report_progress(1)
        return write_new(documents_folder() / f"Gridfall mazes {date.today()}.pdf", pdf)

    def _report_progress(self, share: float) -> None:
        """Move the progress bar. If the screen has been left, raise BadInput to stop the saving."""
        self._progress = share
        if self not in self.nav.stack:
            raise BadInput("the screen was left")  # nobody sees this, so it is not translated

    # Layout

    def lay_out(self, page: Page) -> None:
        tabs = self._form_tabs()
        can_save = self.preview.pack is not None and not self._tasks.waiting
        save = Command(
            _("Save PDF"), self._start_saving, "print", enabled=can_save, highlighted=True
        )
        panel = TitledPanel(
            self.caption, self.back, self._tabs.header(tabs), [save], focuses_button=True
        )
        box, room = form_beside_preview(page, panel, self._tabs.rows(tabs))
        if self._tasks.waiting:
            foot = panel.footer(box)
            widgets.progress_bar(page, foot.scale_by(0.88, 0.56), self._progress)
        can_vary = self._has_grades or self.choices.count(LIKE_THIS) > 1
        deal_afresh = self._deal_afresh if can_vary else None
        place_clipboard(page, room, self.preview, deal_afresh, self._advice())

    @property
    def _has_grades(self) -> bool:
        """Whether any graded maze has been asked for."""
        return any(self.choices.count(name) for name in GRADES)

    def _advice(self) -> str:
        """What Pip says, which is empty if the choices need no comment."""
        pack = self.preview.pack
        if pack is None:
            return _("Choose how many mazes to print.")
        if self.preview.problem:
            return self.preview.problem
        if pack.warning and self.choices.per_page > 1:
            return pack.warning + " " + _("Put fewer on a page.")
        return pack.warning or ""

    def _form_tabs(self) -> dict[str, AddRows]:
        tabs: dict[str, AddRows] = {
            _("Mazes"): partial(mazes_tab.add_rows, choices=self.choices),
            _("Page layout"): partial(layout_tab.add_rows, choices=self.choices, nav=self.nav),
        }
        # Shapes and tricks apply only to graded mazes, and not to those like the one on screen.
        if not self.choices.maze or self._has_grades:
            tabs[_("Add tricks")] = self._tricks_tab.add_rows
        return tabs
