"""A game's review: its chart, and each costly move beside the better one."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect as Box

from game.core.clock import seconds
from game.core.language import _, ngettext
from game.core.playback import Playback
from game.core.review import Moment, Review
from game.core.session import AnySession, Session
from scenes.board.preview import Preview
from scenes.devices.keymap import Action
from scenes.puzzles import ui_of
from scenes.screens.play.curve import place_curve
from scenes.shell import tasks
from scenes.shell.player import Player
from scenes.shell.requests import Retry
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.colours import INK, MINT
from scenes.ui.hero import place_hero, place_waiting
from scenes.ui.layout import (
    box_at,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    spread,
    table,
)
from scenes.ui.look import WORLDS, Look
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command

SLICE_SECONDS = 0.02
SUMMARY, CARD, SPLITS, TAB = 136, 276, 176, 44
SPLITS_DOWN = 5
MISTAKE = "#ff6b7d"


def review_command(nav: Nav, player: Player, played: AnySession) -> Command:
    def review() -> None:
        nav.push(ReviewScreen(nav, player, played))

    return Command(_("Review"), review, "chart", Action.REVIEW, bool(played.record.cursor))


class ReviewScreen(Screen):
    def __init__(self, nav: Nav, player: Player, played: AnySession) -> None:
        super().__init__(nav)
        self.player = player
        self.played = played
        self.ui = ui_of(played.rules.mode)
        player.store.mark_known(played.rules.code)
        self.review: Review | None = None
        self.progress, self.chosen, self.boards = 0.0, 0, list[Preview]()
        self._work = map(self._note, tasks.after_preparing(played.rules.prepare, self._find))

    def _find(self) -> Iterator[float]:
        self.review = yield from self.played.rules.review(self.played.record)
        self._choose(0)

    def _note(self, done: float | None) -> None:
        self.progress = done or 0

    def _choose(self, index: int) -> None:
        assert self.review
        for moment in self.review.moments[index : index + 1]:
            game, look = Playback(self.played), Look(WORLDS[0], self.player.settings)
            game.seek_move(moment.move - 1)
            made = self.played.record.moves[moment.move - 1 :][: moment.cost]
            self.chosen, self.boards = (
                index,
                [Preview(self.ui.view(game, look, self.timeline)) for _n in range(2)],
            )
            hints = (made, MISTAKE), ([moment.better, *moment.sequel], MINT)
            for board, (moves, colour) in zip(self.boards, hints, strict=True):
                board.view.animator.skip_to_end()
                board.view.show_hint(moves, colour)

    def _try(self, moment: Moment) -> None:
        practice = Session(self.played.rules, self.played.record.practice_from(moment.move - 1))
        self.nav.ask(Retry(practice, [moment.better, *moment.sequel]))

    def update(self, dt: float) -> None:
        if not self.review:
            tasks.run_for(self._work, SLICE_SECONDS)
            self.timeline.mark_changed()  # the progress bar moves
        for board in self.boards:
            board.update(dt)

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _("Review"))
        if not (review := self.review):
            place_waiting(page, box, self.progress)
            return
        self._place_summary(page, cut_top(box, SUMMARY * (1.7 if page.tall else 1), 34), review)
        if not review.moments:
            place_hero(page, (box.centerx, box.centery + 150), 300, "cheer")
            return
        self._place_moment(
            page, cut_bottom(box, CARD - 30, 34) if page.tall else cut_right(box, CARD, 34), review
        )
        titles = (_("Your move"), "close", MISTAKE), (_("Better"), "check", MINT)
        for cell, board, (title, icon, colour) in zip(
            columns(box, 2, 44), self.boards, titles, strict=True
        ):
            cell.inflate_ip(-14, -14)
            cut_top(cell, 34, 14)
            board.lay_out(page, cell, page.look.world)
            x, y = page.to_units(board.view.board_rect.midtop)
            page.icon(
                icon, (x - text.width_of(title, text.HEADING) / 2 - 4, y - 42), 30, colour, INK
            )
            page.text(title, (x + 16, y - 42), text.HEADING - 2, width=cell.width - 40, rim=INK)

    def _place_summary(self, page: Page, box: Box, review: Review) -> None:
        page.panel(box)
        box.inflate_ip(-28, -22)
        words = cut_top(box, 72) if page.tall else cut_left(box, SPLITS + 36, 10)
        page.paragraph(_tally(review), cut_bottom(words, 38, 0), anchor=LEFT)
        page.paragraph(review.verdict, words, text.BODY + 1, page.palette.accent, LEFT)
        if splits := review.splits:
            across = -(-len(splits) // SPLITS_DOWN)
            cells = table(
                cut_right(box, SPLITS * across**0.7), across, -(-len(splits) // across), 3
            )
            for cell, (name, ms) in zip(cells, splits, strict=False):
                widgets.fact(page, cell, name, seconds(ms))
        place_curve(page, box, review, self.chosen)

    def _place_moment(self, page: Page, box: Box, review: Review) -> None:
        page.panel(box)
        box.inflate_ip(-28, -28)
        tabs, moment = cut_top(box, TAB, 10), review.moments[self.chosen]
        for index, x in enumerate(spread(tabs.centerx, len(review.moments), TAB + 6)):
            tab = Command(str(index + 1), partial(self._choose, index), lit=index == self.chosen)
            widgets.button(page, box_at((x, tabs.centery), TAB, TAB), tab, default=tab.lit)
        heading = _("Move {} of {}").format(moment.move, len(review.lost))
        page.text(
            heading, cut_top(box, 28, 6).center, text.LARGE, page.palette.accent, width=box.width
        )
        again = Command(_("Try from here"), partial(self._try, moment), "play", lit=True)
        widgets.button(page, box_at(cut_bottom(box, 52).center, CARD - 28, 52), again)
        if not page.tall:
            place_hero(page, (box.centerx, box.bottom + 6), 96, "talk")
            cut_bottom(box, 80)
        page.paragraph(moment.words, box, text.BODY, page.palette.text)


def _tally(review: Review) -> str:
    if review.par is None:
        return _("Judged only by the gems that you could see.")
    lost = sum(review.lost)
    if review.exact and not lost:
        return ""
    if review.exact:
        return ngettext("{} move more than the fewest.", "{} moves more than the fewest.", lost)
    return ngettext(
        "About {} move lost. These are estimates.",
        "About {} moves lost. These are estimates.",
        lost,
    )
