"""Worksheets: one screen of choices, beside a sample of the first page."""

import io
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect as Box

from game.core.code import new_seed
from game.core.errors import BadInput
from game.core.grid import Size
from game.core.language import _
from game.files.paper import formats
from game.files.paper.header import LONGEST_DATE, LONGEST_TITLE, Header
from game.maze.printing import grades, worksheets
from game.maze.printing.class_set import COUNTS
from game.maze.printing.grades import GRADES, Batch
from game.maze.rules import MazeRules
from game.player.settings import Setting
from game.system.folders import documents_folder
from game.system.writing import write_new
from scenes.puzzles.maze import pickers
from scenes.puzzles.maze.pickers import SHAPES
from scenes.puzzles.maze.tricks import TRICKS
from scenes.render import surfaces
from scenes.render.art import slow_art
from scenes.shell.player import Player
from scenes.shell.saved import announce_file
from scenes.shell.screen import Nav, Screen
from scenes.shell.tasks import BackgroundTasks
from scenes.shell.typing import TypingScreen
from scenes.ui import text, widgets
from scenes.ui.colours import INK, WHITE
from scenes.ui.form import Form, form_panel, switch
from scenes.ui.layout import box_at, cut_bottom, cut_right
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command

FORM_WIDTH, PREVIEW_DPI = 540, 110
NUMBERS = (*range(6), 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, COUNTS[-1])
THIS = "this"
WORKSHEET = Setting[dict[str, str]]("worksheet", default={})
"""The choices that were last made here."""
FIRST_CHOICES = {"easy": "1", "medium": "1", "per_page": "1", "answers": "yes"}


class PrintingScreen(Screen):
    length = 1300

    def __init__(self, nav: Nav, player: Player, maze: MazeRules | None = None) -> None:
        """From a game, it offers mazes like that one too, and begins with that one alone."""
        super().__init__(nav)
        self.player, self.maze, self.seed = player, maze, new_seed()
        self.tasks, self.progress = BackgroundTasks(nav.notices.add), 0.0
        self._for_now = dict.fromkeys(GRADES, "0") | {THIS: "1"} if maze else {}
        self._choose()

    def _choose(self, **changes: object) -> None:
        chosen = {name: str(value) for name, value in changes.items()}
        self._for_now |= {name: value for name, value in chosen.items() if name in self._for_now}
        if kept := {name: value for name, value in chosen.items() if name not in self._for_now}:
            self.player.set(WORKSHEET, self.player.settings.get(WORKSHEET) | kept)
        choices = self.choices = FIRST_CHOICES | self.player.settings.get(WORKSHEET) | self._for_now
        self.counts = {name: _one_of(NUMBERS, choices.get(name)) for name in (THIS, *GRADES)}
        self.per_page = _one_of((1, 2, 4), choices["per_page"])
        named = choices.get("options", "").split()
        self.options = [name for name in SHAPES if name in named][:1]
        self.options += [name for name in (*TRICKS, "gems") if name in named]
        self.header = Header(
            choices.get("title", "")[:LONGEST_TITLE], choices.get("date", "")[:LONGEST_DATE]
        )
        self.batches = grades.batches(self.counts, self.options, self.seed)
        if self.maze and self.counts[THIS]:
            self.batches.insert(0, Batch(self.maze, self.counts[THIS]))
        samples = grades.samples(self.batches, self.per_page)
        self.first = tuple(zip(samples, grades.labels_of(self.batches), strict=False))
        likes = [batch.like for batch in self.batches]
        self.warning = worksheets.narrowness(likes, self.per_page, self.header) if likes else None

    def _type(self, name: str, title: str, longest: int, offered: str = "") -> None:
        def keep(words: str) -> None:
            Header(words).check()
            self._choose(**{name: words})

        self.nav.push(
            TypingScreen(self.nav, title, self.choices.get(name) or offered, longest, keep)
        )

    def _make(self) -> Path:
        batches, per_page, header = self.batches, self.per_page, self.header
        answers = self.choices["answers"]  # the choices may change while it is being made
        mazes, labels = grades.dealt(batches, self._report), grades.labels_of(batches)
        pages = [*worksheets.pages(mazes, per_page, False, True, header, labels)]
        pages += worksheets.answer_key(mazes, header) if answers else ()
        pdf = formats.to_pdf(pages)
        self._report(1)
        return write_new(documents_folder() / f"Gridfall mazes {date.today()}.pdf", pdf)

    def _report(self, share: float) -> None:
        self.progress = share
        if self not in self.nav.stack:
            raise BadInput("the screen was left")  # and so nobody is told

    def _made(self, path: Path) -> None:
        announce_file(self.nav, path, opens=True)
        self.seed = new_seed()
        self._choose()

    def update(self, dt: float) -> None:
        if self.tasks.update() or self.tasks.waiting:
            self.timeline.mark_changed()

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _("Worksheets"))
        height = 560 if page.narrow else 500
        room = cut_bottom(box, height, 20) if page.tall else cut_right(box, FORM_WIDTH, 36)
        form_panel(page, room, self._fill, at_top=bool(self.maze))
        foot = cut_bottom(box, 56, 10).inflate(min(0, 260 - box.width), 0)
        if self.tasks.waiting:
            widgets.progress_bar(page, foot.inflate(0, -34), self.progress)
        else:
            save = partial(self.tasks.start, self._make, self._made)
            command = Command(_("Save PDF"), save, "print", enabled=bool(self.batches), lit=True)
            widgets.button(page, foot, command, default=True)
        if words := self.warning if self.batches else _("Choose how many mazes to print."):
            advice = " " + _("Put fewer on a page.") if self.warning and self.per_page > 1 else ""
            room = cut_bottom(box, 96, 0)
            widgets.speech(page, room, words + advice, tail=False)
        if self.batches:
            paper = Box((0, 0), worksheets.paper_for(self.first[0][0], self.per_page)).fit(box)
            page.fill(paper.inflate(8, 8), INK, 4)
            shown = self.first, self.per_page, self.header
            page.image(_first_page("sheet", *shown, page.rect(paper).size), paper.center)
            if any(batch.size > 1 for batch in self.batches):
                page.fill(tag := box_at((paper.centerx, paper.y - 4), 120, 26), INK, 13)
                page.text(_("A sample"), tag.center, text.SMALL, WHITE)

    def _fill(self, form: Form) -> None:
        title = partial(self._type, "title", _("Heading"), LONGEST_TITLE)
        day = partial(self._type, "date", _("Date"), LONGEST_DATE, date.today().isoformat())
        lines = [
            Command(self.header.title or _("Add a heading"), title, "pencil"),
            Command(self.header.date or _("Add a date"), day, "calendar"),
        ]
        form.commands("", lines)
        self._fill_counts(form)
        on = set(self.options)

        def change(options: set[str]) -> None:
            self._choose(options=" ".join(sorted(options)))

        if not self.maze or any(self.counts[grade] for grade in GRADES):  # they shape only those
            pickers.shapes(form, on, change)
            pickers.tricks(form, on, change, with_gems=True)
        sheets, answers = form.halves()
        words = _("{} on a page").format(self.per_page)
        form.stepper(sheets, words, self.per_page, (1, 2, 4), self._setter("per_page"))
        flip = partial(self._choose, answers="" if self.choices["answers"] else "yes")
        widgets.button(
            form.page, answers, switch(_("Answer key"), bool(self.choices["answers"]), flip)
        )

    def _fill_counts(self, form: Form) -> None:
        labels = {name: grade.label for name, grade in GRADES.items()}
        if self.maze:
            labels = {THIS: _("Like the maze on screen")} | labels
        is_a_level = self.maze and self.maze.typed_kind.level
        for name, label in labels.items():
            row, count = form.row(height=36), self.counts[name]
            numbers = NUMBERS[:2] if name == THIS and is_a_level else NUMBERS
            form.stepper(cut_right(row, 160), str(count), count, numbers, self._setter(name))
            form.page.text(label, row.midleft, text.BODY, anchor=LEFT, width=row.width)

    def _setter(self, name: str) -> Callable[[int], None]:
        return lambda value: self._choose(**{name: value})


def _one_of(numbers: tuple[int, ...], stored: str | None) -> int:
    return next((number for number in numbers if str(number) == stored), numbers[0])


@slow_art
def _first_page(
    _shows: str, mazes: tuple[tuple[MazeRules, str], ...], per_page: int, header: Header, size: Size
) -> pygame.Surface:
    rules, labels = zip(*mazes, strict=True)
    image = surfaces.solid(size)
    image.fill("white")
    with suppress(BadInput):  # a font may have gone since the heading was typed; saving says so
        png = formats.to_png(
            next(worksheets.pages(rules, per_page, False, True, header, labels)), PREVIEW_DPI
        )
        surfaces.smooth(surfaces.opaque(pygame.image.load(io.BytesIO(png))), size, image)
    return image
