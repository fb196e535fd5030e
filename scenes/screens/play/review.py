"""The screen for a game's review: its chart, and each costly move beside the better one."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect as Box

from game.core.clock import format_seconds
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
"""How long each frame spends on working out the review."""
SUMMARY_HEIGHT = 136
CARD_WIDTH = 276
SPLITS_WIDTH = 176
TAB_SIDE = 44
SPLITS_IN_A_COLUMN = 5
MISTAKE = "#ff6b7d"
"""The colour that marks the player's own move."""


def review_command(nav: Nav, player: Player, played: AnySession) -> Command:
    """The command that opens a game's review. It is disabled if the game has no moves."""

    def review() -> None:
        nav.push(ReviewScreen(nav, player, played))

    return Command(_("Review"), review, "chart", Action.REVIEW, bool(played.record.cursor))


class ReviewScreen(Screen):
    """Works out a game's review behind a progress bar, and then shows one moment at a time.

    Opening it marks the deal as known, since it shows better moves.
    """

    def __init__(self, nav: Nav, player: Player, played: AnySession) -> None:
        super().__init__(nav)
        self.caption = _("Review")
        self.player = player
        self.played = played
        self.ui = ui_of(played.rules.mode)
        player.store.mark_known(played.rules.code)
        self.review: Review | None = None
        self.progress = 0.0
        self.chosen = 0
        """The index of the moment that is shown."""
        self.boards: list[Preview] = []
        """Two boards at the chosen moment: one with the player's move, and one with the better."""
        self._work = self._work_out_review()

    def _work_out_review(self) -> Iterator[None]:
        """Prepare the solver and run the review, a slice at a time, keeping `progress` current."""
        for done in tasks.after_preparing(self.played.rules.prepare, self._run_review):
            self.progress = done or 0
            yield

    def _run_review(self) -> Iterator[float]:
        """Run the review, yielding the share that is done. Then keep it, and show its worst."""
        self.review = yield from self.played.rules.review(self.played.record)
        if self.review.moments:
            self._choose_moment(0)

    def _choose_moment(self, index: int) -> None:
        """Show the review's moment of that index on the two boards."""
        assert self.review
        moment = self.review.moments[index]
        moves_before = moment.move - 1
        game = Playback(self.played)
        game.seek_move(moves_before)
        made = self.played.record.moves[moves_before:][: moment.cost]
        self.chosen = index
        self.boards = [
            self._board_with_hint(game, made, MISTAKE),
            self._board_with_hint(game, [moment.better, *moment.sequel], MINT),
        ]

    def _board_with_hint(self, game: AnySession, moves: Sequence[str], colour: str) -> Preview:
        """A small, still board of the game, with those moves marked in that colour."""
        look = Look(WORLDS[0], self.player.settings)
        board = Preview(self.ui.view(game, look, self.timeline))
        board.view.animator.skip_to_end()
        board.view.show_hint(moves, colour)
        return board

    def _retry_from(self, moment: Moment) -> None:
        """Ask to play on from just before that moment, with the better moves as a hint."""
        practice = Session(self.played.rules, self.played.record.retry_from(moment.move - 1))
        self.nav.ask(Retry(practice, [moment.better, *moment.sequel]))

    def update(self, dt: float) -> None:
        if not self.review:
            tasks.run_for(self._work, SLICE_SECONDS)
            self.timeline.mark_changed()  # the progress bar moves
        for board in self.boards:
            board.update(dt)

    def lay_out(self, page: Page) -> None:
        box = self.lay_out_heading(page)
        review = self.review
        if not review:
            place_waiting(page, box, self.progress)
            return
        summary_height = SUMMARY_HEIGHT * 1.7 if page.is_portrait else SUMMARY_HEIGHT
        self._place_summary(page, cut_top(box, summary_height, 34), review)
        if not review.moments:
            place_hero(page, (box.centerx, box.centery + 150), 300, "cheer")
            return
        card = (
            cut_bottom(box, CARD_WIDTH - 30, 34)
            if page.is_portrait
            else cut_right(box, CARD_WIDTH, 34)
        )
        self._place_moment(page, card, review)
        self._place_boards(page, box)

    def _place_boards(self, page: Page, box: Box) -> None:
        """Lay out the player's move and the better one side by side, each under its title."""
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
        """Lay out the panel with the verdict, the moves lost, any splits and the chart."""
        page.panel(box)
        box.inflate_ip(-28, -22)
        verdict_box = cut_top(box, 72) if page.is_portrait else cut_left(box, SPLITS_WIDTH + 36, 10)
        page.paragraph(_losses_text(review), cut_bottom(verdict_box, 38, 0), anchor=LEFT)
        page.paragraph(review.verdict, verdict_box, text.BODY + 1, page.palette.accent, LEFT)
        if splits := review.splits:
            across = math.ceil(len(splits) / SPLITS_IN_A_COLUMN)
            down = math.ceil(len(splits) / across)
            cells = table(cut_right(box, SPLITS_WIDTH * across**0.7), across, down, 3)
            for cell, (name, ms) in zip(cells, splits, strict=False):
                widgets.labelled_value(page, cell, name, format_seconds(ms))
        place_curve(page, box, review, self.chosen)

    def _place_moment(self, page: Page, box: Box, review: Review) -> None:
        """Lay out a tab for each moment, and the chosen one's explanation and retry button."""
        page.panel(box)
        box.inflate_ip(-28, -28)
        tabs = cut_top(box, TAB_SIDE, 10)
        moment = review.moments[self.chosen]
        for index, x in enumerate(spread(tabs.centerx, len(review.moments), TAB_SIDE + 6)):
            choose = partial(self._choose_moment, index)
            tab = Command(str(index + 1), choose, highlighted=index == self.chosen)
            widgets.button(
                page, box_at((x, tabs.centery), TAB_SIDE, TAB_SIDE), tab, default=tab.highlighted
            )
        heading = _("Move {} of {}").format(moment.move, len(review.lost))
        page.text(
            heading, cut_top(box, 28, 6).center, text.LARGE, page.palette.accent, width=box.width
        )
        again = Command(
            _("Try from here"), partial(self._retry_from, moment), "play", highlighted=True
        )
        widgets.button(page, box_at(cut_bottom(box, 52).center, CARD_WIDTH - 28, 52), again)
        if not page.is_portrait:
            place_hero(page, (box.centerx, box.bottom + 6), 96, "talk")
            cut_bottom(box, 80)
        page.paragraph(moment.text, box, text.BODY, page.palette.text)


def _losses_text(review: Review) -> str:
    """A sentence on how many moves were lost, or how a score was judged. Empty if none were."""
    if review.par is None:
        return review.method
    lost = sum(review.lost)
    if not lost:
        return ""
    if review.exact:
        return ngettext("{} move more than the fewest.", "{} moves more than the fewest.", lost)
    return ngettext(
        "About {} move lost. These are estimates.",
        "About {} moves lost. These are estimates.",
        lost,
    )
