"""One player's game on a screen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from game.core.errors import IllegalMove
from game.core.fairness import BORROWED_MOVES, earns_stars
from game.core.language import _
from game.core.race import Race
from game.core.session import AnySession
from game.core.steps import Step
from game.player import daily
from scenes.board.autosave import Autosave
from scenes.board.coach import Coach
from scenes.board.display import BoardDisplay
from scenes.board.goal_card import GoalCard
from scenes.board.hud import Ending, Hud, Tip
from scenes.board.places import Places
from scenes.board.puzzle_ui import PuzzleUI
from scenes.board.race import Rival
from scenes.board.tips import Tips
from scenes.devices.events import Event, PointerDown, Press, Steer
from scenes.shell.player import Player
from scenes.shell.requests import Lesson, RaceAgainst, Retry, Versus
from scenes.shell.screen import Nav
from scenes.ui import widgets
from scenes.ui.colours import WHITE
from scenes.ui.dates import day_name
from scenes.ui.page import Page
from scenes.ui.timeline import Timeline, Tween
from scenes.ui.widgets import Command

LAST_BEAT_SECONDS = 0.9

Setup = Lesson | Retry | RaceAgainst | Versus | None
"""Why a game is being played, if it is not an ordinary one."""


class Seat:
    """One session with its view, controls, coach and saving.

    A screen holds one or more. It hands each the events, lets time pass for it, and gives it a
    place on the page. Every change to the game goes through the seat, which keeps all its parts
    in step. It opens no screen, so pausing and results are its screen's business.
    """

    def __init__(
        self,
        nav: Nav,
        player: Player,
        session: AnySession,
        ui: PuzzleUI[Any],
        timeline: Timeline,
        setup: Setup = None,
    ) -> None:
        self.nav = nav
        self.player = player
        self.session = session
        self.ui = ui
        self.setup = setup
        self._first_state = session.state

        self.display = BoardDisplay(nav, player, session, ui, timeline)
        self._take_up_board()

        self._last_beat: Tween | None = None
        """The moment for which the board is left in view, once a game has ended on it."""
        self.rival: Rival | None = None
        self._autosave: Autosave | None = None
        if not isinstance(setup, Lesson):
            self._autosave = Autosave(player, session, waits_for_a_move=isinstance(setup, Retry))
        match setup:
            case Lesson(opens_on_a_hint=True):
                self.coach.ask_for_hint()
            case Retry(better=better):
                self.view.show_hint(better)
            case RaceAgainst(replay, name):
                self.rival = Rival(Race(session, replay), name, self.display, ui)

    def _take_up_board(self) -> None:
        """Make the parts that serve the display's view. A relay has new ones for each leg."""
        view = self.view = self.display.view
        ui, setup = self.ui, self.setup
        self.controls = ui.controls(view, self.make_moves)
        self.tips = Tips(self.player, view, self._true_tips)
        self._own_hud = ui.live_hud(view, self.nav, self.player)
        guides = isinstance(setup, Lesson) and not setup.is_drill
        self.coach = Coach(view, self.session.record, self.make_moves, ui.offers_show_me, guides)
        self.goal_card: GoalCard | None = None
        is_untouched = (
            view.game.playing and not view.game.record.cursor and not isinstance(setup, Retry)
        )
        if is_untouched and not isinstance(setup, Versus) and (title := ui.goal_card_title(view)):
            self.goal_card = GoalCard(title, view.timeline)

    @property
    def takes_moves(self) -> bool:
        """Whether the board in view is being played. Between a relay's legs, it is not."""
        return self.view.game.playing and not self.has_ended

    @property
    def has_ended(self) -> bool:
        """Whether the game is over, or has no end and has been raced as far as its ghost went."""
        return not self.session.playing or bool(self.rival and self.rival.race.outcome())

    # Changing the game

    def make_moves(self, moves: Sequence[str]) -> bool:
        """Make the moves as one turn. Returns False, with a sound, if the rules refuse them."""
        return self.play_turn(moves if self.takes_moves else ())

    def play_turn(self, moves: Sequence[str]) -> bool:
        """Do as `make_moves` does, even between a relay's legs, where an interlude calls it."""
        is_first = not self.session.record.turns
        try:
            moves = self.session.rules.one_turn_of(self.session.state, moves)
            steps = self.session.play(moves) if moves else None
        except IllegalMove:
            steps = None
        if steps is None:
            self.nav.play_sound("refuse")
            return False
        if self._autosave:
            self._autosave.note_move(is_first)
        if self.rival:
            self.rival.race.note_move()
        self._follow_change(steps, moves)
        return True

    def undo(self) -> None:
        self.coach.stop_show_me()
        self.display.withdraw_remarks()
        self.session.undo()
        self._follow_change(steps=None)

    def redo(self) -> None:
        self.coach.stop_show_me()
        self._follow_change(self.session.redo())

    def _end_if_time_is_up(self) -> None:
        if steps := self.session.tick():
            self._follow_change(steps)

    def _follow_change(self, steps: Sequence[Step] | None, moves: Sequence[str] = ()) -> None:
        """Bring the view, coach, tips and store up to the new state. With no steps, it jumped."""
        had_hint = bool(self.view.hint)
        if steps is None:
            self.display.jump()
        else:
            self.display.advance(steps)
            self.view.glance_at(steps)
        self.coach.follow_moves(moves, had_hint)
        self.tips.follow_move()
        if self._autosave:
            self._autosave.save_change()
        if isinstance(self.setup, Lesson) and self.setup.key and not self.session.playing:
            self.player.mark_taught(self.setup.key)

    # What its screen calls

    def handle(self, event: Event) -> None:
        """Give an event to the controls, or once the board has ended, hurry it along."""
        is_press = isinstance(event, PointerDown | Steer | Press)
        is_on_board = isinstance(event, PointerDown) and self.view.area.collidepoint(event.position)
        if is_on_board or isinstance(event, Steer):
            self.coach.stop_show_me()
        if is_press and self.goal_card:
            self.goal_card.dismiss()
        self._end_if_time_is_up()
        if self.takes_moves or not is_press:
            self.controls.handle(event)
        elif not (isinstance(event, Steer) and event.repeat):
            self.display.hurry()  # to the result, or to a relay's next leg
            if self._last_beat:
                self._last_beat.skip_to_end()

    def update(self, dt: float) -> None:
        if self.rival:
            self.rival.update(dt)
        self._end_if_time_is_up()
        self.controls.update(dt)
        self.display.update(dt)
        if self.display.view is not self.view:
            self._take_up_board()
        self.coach.update(dt)
        if self.goal_card is None:
            self.tips.update()
        elif self.goal_card.is_over:
            self.goal_card = None
        if self._autosave:
            self._autosave.update(dt)
        self.display.watch_hud(self.hud)
        if self.has_ended and not (self.view.busy or self._last_beat):
            self._begin_last_beat()

    def _begin_last_beat(self) -> None:
        """Have Pip cheer or droop at the finished board, and say over it why a game was lost."""
        self._last_beat = self.view.timeline.tween(LAST_BEAT_SECONDS)
        if self.is_lost and (ending := self.ending):
            self.view.announce(ending.verdict, LAST_BEAT_SECONDS, WHITE)

    @property
    def is_lost(self) -> bool:
        """Whether the game has ended with neither a win nor a star."""
        return self.session.state.status == "over" and not self.session.stars

    @property
    def has_shown_its_end(self) -> bool:
        """Whether the game is over, and the board has had its last beat."""
        return self._last_beat is not None and self._last_beat.is_over

    def resume(self) -> None:
        """Go on with the game, as when its screen comes to the top."""
        if self._autosave:
            self._autosave.save()
        self.tips.choose_again()  # the keys or the language may have changed
        if self.nav.focused:
            self.session.resume()

    def suspend(self) -> None:
        """Stop the clock and let go of all input, as when the screen is covered or closed."""
        if self.session.running:
            self.session.pause()
            if self._autosave:
                self._autosave.save()
        self.coach.stop_show_me()
        self.controls.let_go()

    # What is shown

    @property
    def hud(self) -> Hud:
        """The puzzle's HUD, with a level's stars and any rival, titled for a daily or a retry."""
        hud = self._own_hud()
        if self.session.rules.typed_kind.level and not isinstance(self.setup, Retry):
            hud = replace(hud, stars=self.session.stars_in_reach)
        if self.rival:
            hud = self.rival.add_to_hud(hud)
        if isinstance(self.setup, Retry):
            return replace(hud, title=_("Practice"))
        if day := daily.day_of(self.session.record):
            return replace(hud, title=_("Today’s puzzle") if day == date.today() else day_name(day))
        return hud

    @property
    def ending(self) -> Ending | None:
        """What the result screen says, or None if the game has none."""
        ending = None if isinstance(self.setup, Lesson) else self.ui.ending(self.session)
        if self.rival and (outcome := self.rival.race.outcome()):
            return self.rival.ending(outcome, keeps_board=ending is None or ending.keeps_board)
        if ending is None:
            return None
        aids = self.session.record.aids
        if self.session.state.status == "won" and not earns_stars(aids):
            is_borrowed = aids & BORROWED_MOVES
            verdict = _("That is how. Your turn!") if is_borrowed else _("Well practised!")
            return replace(ending, verdict=verdict, note="", missed=())
        return ending

    @property
    def speech(self) -> str:
        """What Pip says in place of any tip, or "" for nothing."""
        if isinstance(self.setup, Lesson) and (self.view.is_cheering or self._last_beat):
            return _("That’s it! Well done.")
        is_untouched = self.session.state is self._first_state
        if isinstance(self.setup, Retry) and is_untouched and not self.coach.advice:
            return _("The better move is marked. Play on from here!")
        return self.controls.advice or self.coach.advice

    def _true_tips(self) -> Iterator[Tip]:
        if isinstance(self.setup, Versus):  # Pip has no room there to give one
            return
        for tip in self.ui.tips(self.view):
            if not (self.rival and tip.explains_par):  # the rival takes par's place in the HUD
                yield tip

    def lay_out(
        self, page: Page, at: Places, buttons: list[Command], offers: list[Command]
    ) -> None:
        """Lay out the game, with its round `buttons` and the wide ones that it `offers` for now."""
        hud = self.hud
        speech = ""
        if not self.nav.notices.seconds_left:  # a notice stands where Pip speaks
            speech = self.speech or (self.tips.tip.text if self.tips.tip else "")
        if offers and at.is_compact:  # they share the foot of one column
            at = replace(at, speech=at.speech.move(0, -at.offers.height - 4))
        counters = self.display.lay_out(page, at, hud, self._pose(), buttons, speech)
        self.controls.lay_out(page)
        widgets.buttons(page, at.offer_boxes(len(offers)), offers)
        if speech and not self.speech:
            self.tips.lay_out(page)
        if self.goal_card:
            self.goal_card.lay_out(page, at.board.center, hud.goals, counters)

    def _pose(self) -> str:
        """The name of Pip's pose beside the board."""
        if self._last_beat:
            return "sad" if self.is_lost else "cheer"
        if self.coach.is_thinking:
            return "think"
        if self.speech or self.tips.tip:
            return "talk"
        return "watch" if self.view.busy else "stand"
