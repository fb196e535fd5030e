"""The screen for a game's review: each costly move beside the better one."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect as Box

from game.core.language import _
from game.core.leg_session import board_in_play
from game.core.playback import Playback
from game.core.review import Moment, Review, Reviewing
from game.core.session import AnySession, Session
from scenes.board.places import fitted
from scenes.board.preview import Preview
from scenes.devices.keymap import Action
from scenes.puzzles import ui_for
from scenes.screens.play.review_summary import SummaryScreen, place_summary
from scenes.screens.play.waiting import place_waiting
from scenes.shell import tasks
from scenes.shell.player import Player
from scenes.shell.requests import Retry
from scenes.shell.screen import Nav, Screen
from scenes.ui import plaques, text, titled, widgets
from scenes.ui.colours import GREEN, MINT, RED
from scenes.ui.hero import place_hero
from scenes.ui.layout import (
    box_at,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
)
from scenes.ui.look import WORLDS, Look
from scenes.ui.page import LEFT, Page
from scenes.ui.titled import place_heading
from scenes.ui.widgets import Command

SLICE_SECONDS = 0.02
"""How long each frame spends on working out the review."""
PADDING = 18
BOARD_GAP = 76
BOARD_MARGIN = (120, 72)
"""The room beside the boards, for the round buttons, and above them, for their titles."""
WIDEST = 1100
"""The most of a very wide window that the screen spreads over."""
EDGE = 28
DECK_HEIGHT = 120
"""The height of the panel that holds Pip's words. In a tall window, the button adds to it."""
DECK_GAP = 56
RETRY_SIZE = (256, 72)
PRACTICE_HEIGHT = 46
"""The height that the button for a moment's drill adds to the panel."""
HERO_SIZE = (140, 186)
ARROW_SIZE = (146, 46)
"""The width and height of the two arrows, with the moment's number between them."""
BUTTON_INSET = 22
"""How far the middle of a round button is from the side of the room."""
TITLE_HEIGHT = 54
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
        self.ui = ui_for(played.rules)
        player.store.mark_known(played.rules.code)
        self.review: Review | None = None
        self.progress = 0.0
        self.chosen = 0
        """The index of the moment that is shown."""
        self.boards: list[Preview] = []
        """Two boards at the chosen moment: one with the player's move, and one with the better."""
        self._work = self._work_out_review()

    def _work_out_review(self) -> Iterator[None]:
        """Run the review a slice at a time, keeping `progress` current.

        It judges by the method if the player's hints follow that. Speed is never judged by it.
        """
        rules, record = self.played.rules, self.played.record
        work: Iterator[float | None]
        if rules.has_method and not (rules.is_timed or self.player.settings.shortest_hints):
            work = self._run_review(rules.review_by_method(record))
        else:
            work = tasks.after_preparing(
                rules.prepare, lambda: self._run_review(rules.review(record))
            )
        for done in work:
            self.progress = done or 0
            yield

    def _run_review(self, reviewing: Reviewing) -> Iterator[float]:
        """Run a review, yielding the share that is done. Then keep it, and show its worst."""
        review = yield from reviewing
        self.review = review if self.played.rules.is_timed else review._replace(splits=())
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
        made_here = game.rules.one_turn_of(game.state, made)
        self.chosen = index
        self.boards = [
            self._board_with_hint(game, made_here, MISTAKE),
            self._board_with_hint(game, [moment.better, *moment.sequel], MINT),
        ]

    def _board_with_hint(self, game: AnySession, moves: Sequence[str], colour: str) -> Preview:
        """A small, still board of the game, with those moves marked in that colour."""
        look = Look(WORLDS[0], self.player.settings)
        board = Preview(self.ui.view(board_in_play(game), look, self.timeline))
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
        review = self.review
        if not review:
            place_waiting(page, place_heading(page, self.caption, self.back), self.progress)
        elif review.moments:
            self._place_moment(page, review)
        else:
            place_summary(page, self.caption, self.ui, review, self.back)

    def _place_moment(self, page: Page, review: Review) -> None:
        """Lay out the chosen moment: two boards between the round buttons, over Pip's words."""
        deck_height = DECK_HEIGHT + RETRY_SIZE[1] + PADDING if page.is_portrait else DECK_HEIGHT
        if review.moments[self.chosen].skill:
            deck_height += PRACTICE_HEIGHT
        beside, above = BOARD_MARGIN
        if page.scrolls:  # the boards are side by side, and at most square
            side = page.stage.width / 2 - BOARD_GAP
            page.end_at(above + TITLE_HEIGHT + PADDING + side + DECK_GAP + deck_height + EDGE)
        area = box_at(page.stage.center, min(WIDEST, page.bounds.width), page.stage.height)
        room = area.inflate(-2 * EDGE, 0)
        cut_bottom(room, EDGE, 0)
        deck = cut_bottom(room, deck_height, DECK_GAP)
        cut_top(room, above, 0)
        self._place_boards(page, room.inflate(2 * (EDGE - beside), 0))
        self._place_round_buttons(page, room, review)
        self._place_deck(page, deck, review)

    def _place_boards(self, page: Page, box: Box) -> None:
        """Lay out the player's move and the better one, each with its title on its frame."""
        cells = columns(box, 2, BOARD_GAP)
        if page.is_enlarged:  # both must be in view at once, under the round buttons
            box = page.stage.inflate(-BOARD_GAP, 0).move_to(top=box.top, height=box.height)
            cut_top(box, TITLE_HEIGHT + PADDING, 0)
            cells = columns(box, 2, BOARD_GAP)
        elif page.is_portrait:
            cells = rows(box, 2, BOARD_GAP + PADDING)
        titles = (_("You played"), "close", RED), (_("Better"), "check", GREEN)
        for cell, board, (title, icon, colour) in zip(cells, self.boards, titles, strict=True):
            frame = fitted(cell, board.view.aspect)
            board.lay_out(page, frame, page.look.world)
            at = frame.move(0, -TITLE_HEIGHT * 0.56).midtop
            widgets.heading(page, at, title, TITLE_HEIGHT, cell.width + PADDING * 3, colour, icon)

    def _place_round_buttons(self, page: Page, room: Box, review: Review) -> None:
        """Lay out Back and Summary, in the room's top corners."""
        side = titled.CORNER_BUTTON
        top = page.stage.top + titled.CORNER_INSET[1]
        widgets.round_button(page, (room.left + BUTTON_INSET, top), side, self.back)
        summary = Command(_("Summary"), partial(self._open_summary, review), "emblems/chart")
        plaques.place_tagged_button(page, (room.right - BUTTON_INSET, top), side, summary)

    def _place_arrows(self, page: Page, box: Box, count: int) -> None:
        """Lay out which of that many moments is shown, between buttons that turn to the others."""
        page.fill(box.inflate(-box.height, -box.height / 4))
        for place, label, icon, step in (
            (cut_left(box, box.height, 0), _("Previous moment"), "back", -1),
            (cut_right(box, box.height, 0), _("Next moment"), "forward", 1),
        ):
            turn = partial(self._choose_moment, (self.chosen + step) % count)
            widgets.round_button(page, place.center, place.height, Command(label, turn, icon))
        page.text(f"{self.chosen + 1}/{count}", box.center, text.LARGE)

    def _open_summary(self, review: Review) -> None:
        self.nav.push(SummaryScreen(self.nav, self.ui, review))

    def _place_deck(self, page: Page, box: Box, review: Review) -> None:
        """Lay out Pip's words on the moment, its buttons, and Pip unless he is on the boards."""
        if not (page.is_narrow or self.boards[0].view.shows_hero):
            feet = cut_left(box, HERO_SIZE[0], PADDING).move(0, PADDING).midbottom
            place_hero(page, feet, HERO_SIZE[1], "talk")
        page.panel(box)
        box.inflate_ip(-2.5 * PADDING, -PADDING)
        moment = review.moments[self.chosen]
        height = RETRY_SIZE[1] + (PRACTICE_HEIGHT if moment.skill else 0)
        if page.is_portrait:
            place = cut_bottom(box, height + PADDING / 2, 0)
        else:
            place = cut_right(box, RETRY_SIZE[0], PADDING)
        self._place_offers(page, box_at(place.center, RETRY_SIZE[0], height), moment)
        heading = _("At the start")
        if moves_before := self.played.rules.count(self.played.record.moves[: moment.move - 1]):
            heading = _("After {}").format(self.ui.count_moves(moves_before))
        line = cut_top(box, ARROW_SIZE[1], 0)
        if len(review.moments) > 1:
            arrows = cut_right(line, ARROW_SIZE[0], PADDING / 2)
            if not (page.is_portrait or moment.skill):  # a stage's advice needs the whole width
                arrows.centery = place.centery
                box.width = line.width
            self._place_arrows(page, arrows, len(review.moments))
        page.text(
            heading, line.midleft, text.HEADING, page.palette.accent, anchor=LEFT, width=line.width
        )
        box.width = text.balanced_width(moment.text, text.LARGE, box.width)
        page.paragraph(moment.text, box, text.LARGE, page.palette.text, LEFT)

    def _place_offers(self, page: Page, box: Box, moment: Moment) -> None:
        """Lay out Try from here, over the button for the moment's drill or lesson, if any."""
        if moment.skill:
            practise = self.ui.practice_command(self.nav, moment.skill)
            widgets.button(page, cut_bottom(box, PRACTICE_HEIGHT, PADDING / 2), practise)
        retry = Command(_("Try from here"), partial(self._retry_from, moment), highlighted=True)
        widgets.button(page, box, retry, default=True)
