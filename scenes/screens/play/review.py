"""The screen for a game's review: its chart, and each costly move beside the better one."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect as Box

from game.core.clock import format_seconds
from game.core.language import _
from game.core.playback import Playback
from game.core.review import Moment, Review
from game.core.session import AnySession, Session
from scenes.board.preview import Preview
from scenes.devices.keymap import Action
from scenes.puzzles import ui_of
from scenes.screens.play.curve import place_curve
from scenes.screens.play.waiting import place_waiting
from scenes.shell import tasks
from scenes.shell.player import Player
from scenes.shell.requests import Retry
from scenes.shell.screen import Nav, Screen
from scenes.ui import bubbles, selectors, shapes, text, widgets
from scenes.ui.colours import GREEN, MINT, RED
from scenes.ui.hero import place_hero
from scenes.ui.layout import (
    box_at,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    table,
)
from scenes.ui.look import WORLDS, Look
from scenes.ui.page import LEFT, Page
from scenes.ui.showcase import place_showcase
from scenes.ui.widgets import Command, Figure

SLICE_SECONDS = 0.02
"""How long each frame spends on working out the review."""
PADDING = 14
PANEL_GAP = 34
DECK_HEIGHT = 130
"""The height of the panel under the boards. In a tall window it has two such rows."""
CHART_WIDTH = 290
RETRY_SIZE = (216, 54)
TABS_HEIGHT = 38
HERO_WIDTH = 200
SPEECH_HEIGHT = 110
TITLE_HEIGHT = 38
PRAISE_SIZE = (460, 490)
DONE_HEIGHT = 64
TALL_SPLIT = 44
"""The height above which a split has its name over its time, and not beside it."""
SPLITS_HEIGHT = 130
SPLITS_IN_A_COLUMN = 8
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
        if review.moments:
            deck_height = 2 * DECK_HEIGHT if page.is_portrait else DECK_HEIGHT
            self._place_deck(page, cut_bottom(box, deck_height, PANEL_GAP), review)
            self._place_summary(page, box, review)
            self._place_boards(page, box)
        else:
            self._place_praise(page, box, review)

    def _splits(self, review: Review) -> Sequence[tuple[str, int]]:
        """The time of each part of the game, if it was played against the clock."""
        return review.splits if self.played.rules.is_timed else ()

    def _place_summary(self, page: Page, box: Box, review: Review) -> None:
        """Lay out Pip with his verdict, in a strip cut off `box`. Any splits take his place."""
        if page.is_portrait:
            room = cut_top(box, HERO_WIDTH, 2 * PADDING)
            speech = cut_right(room, room.width - HERO_WIDTH, PADDING).inflate(
                0, -SPEECH_HEIGHT / 2
            )
            tail = "L"
        else:
            room = cut_left(box, HERO_WIDTH, PANEL_GAP)
            speech = cut_top(room, SPEECH_HEIGHT, PADDING).inflate(PADDING, 0)
            tail = "D"
        message = f"{review.verdict} {self._losses_text(review)}".strip()
        if splits := self._splits(review):
            tail = ""
            page.panel(room)
            _place_splits(page, room.inflate(-PADDING, -PADDING), splits)
        else:
            place_hero(page, room.move(0, PADDING).midbottom, room.height + PADDING, "talk")
        bubbles.speech_bubble(page, speech, message, tail)

    def _place_boards(self, page: Page, box: Box) -> None:
        """Lay out the player's move and the better one side by side, each under its title."""
        page.panel(box)
        box.inflate_ip(-PADDING, -PADDING)
        titles = (_("You played"), "close", RED), (_("Better"), "check", GREEN)
        for cell, board, (title, icon, colour) in zip(
            columns(box, 2), self.boards, titles, strict=True
        ):
            line = cut_top(cell, TITLE_HEIGHT, 4)
            page.fill(cell)
            board.lay_out(page, cell.inflate(-3 * PADDING, -3 * PADDING), page.look.world)
            width = min(line.width - 2 * line.height, text.width_of(title, text.HEADING))
            line = box_at(line.center, width + line.height + 6, line.height)
            mark = cut_left(line, line.height, 6).center
            page.image(shapes.medal(page.px(line.height), colour), mark)
            page.icon(icon, mark, line.height / 2, rim=shapes.rim_of(colour))
            page.text(title, line.center, text.HEADING, width=width + 2)

    def _place_deck(self, page: Page, box: Box, review: Review) -> None:
        """Lay out the chart with a tab for each moment, the chosen one's explanation, and retry."""
        page.panel(box)
        box.inflate_ip(-2 * PADDING, -2 * PADDING)
        if page.is_portrait:
            chart = cut_top(box, box.height / 2, PADDING)
        else:
            chart = cut_left(box, CHART_WIDTH, 1.5 * PADDING)
        if len(review.moments) > 1:
            tabs = {index: str(index + 1) for index in range(len(review.moments))}
            line = cut_bottom(chart, TABS_HEIGHT, 4)
            selectors.segments(page, line, tabs, self.chosen, self._choose_moment)
        place_curve(page, chart, review, self.chosen)

        moment = review.moments[self.chosen]
        retry = partial(self._retry_from, moment)
        again = Command(_("Try from here"), retry, "play", highlighted=True)
        width = min(RETRY_SIZE[0], box.width * 0.42)
        place = box_at(cut_right(box, width, PADDING).center, width, RETRY_SIZE[1])
        widgets.button(page, place, again, default=True)
        heading = _("At the start")
        if moment.move > 1:
            heading = _("After {}").format(self.ui.count_moves(moment.move - 1))
        at = cut_top(box, 32, 2).midleft
        page.text(heading, at, text.LARGE + 3, page.palette.accent, anchor=LEFT, width=box.width)
        page.paragraph(moment.text, box, text.BODY + 1, page.palette.text, LEFT)

    def _place_praise(self, page: Page, box: Box, review: Review) -> None:
        """Lay out the review of a game with no costly moment: Pip cheering, and its figures."""
        width, height = PRAISE_SIZE
        if page.is_portrait:
            panel = cut_bottom(box, height)
        else:
            panel = box_at(cut_right(box, width).center, width, height)
        place_hero(page, box.midbottom, min(box.height, box.width * 1.1), "cheer")
        page.panel(panel)
        panel.inflate_ip(-3 * PADDING, -3 * PADDING)
        done = Command(_("Done"), self.nav.pop, "check", highlighted=True)
        widgets.button(page, cut_bottom(panel, DONE_HEIGHT, PADDING), done, default=True)
        if splits := self._splits(review):
            _place_splits(page, cut_bottom(panel, SPLITS_HEIGHT), splits)
        page.paragraph(
            review.verdict,
            cut_bottom(panel, TITLE_HEIGHT, PADDING),
            text.HEADING - 2,
            page.palette.text,
        )
        place_showcase(page, panel, self.ui.cup, self._final_figure(review))

    def _final_figure(self, review: Review) -> Figure:
        """The game's score, or if it is judged by its moves, those and its par."""
        if review.par is None:
            return Figure(_("Score"), f"{review.curve[-1]:,}")
        return Figure(_("Par {}").format(review.par), self.ui.count_moves(len(review.lost)))

    def _losses_text(self, review: Review) -> str:
        """A sentence on how many moves were lost, or how a score was judged. Empty if none were."""
        if review.par is None:
            return review.method
        lost = sum(review.lost)
        if not lost:
            return ""
        if review.exact:
            return _("{} more than the fewest.").format(self.ui.count_moves(lost))
        return _("About {} lost. These are estimates.").format(self.ui.count_moves(lost))


def _place_splits(page: Page, box: Box, splits: Sequence[tuple[str, int]]) -> None:
    """Fill the box with the name and the time of each part of the game."""
    across = math.ceil(len(splits) / SPLITS_IN_A_COLUMN)
    cells = table(box, across, math.ceil(len(splits) / across), 3)
    for cell, (name, ms) in zip(cells, splits, strict=False):
        if cell.height > TALL_SPLIT:
            widgets.figures(page, cell, [Figure(name, format_seconds(ms))])
        else:
            widgets.labelled_value(page, cell, name, format_seconds(ms))
