"""Hints and Show me. Searches run a slice at a time, so that frames keep their pace."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial

from game.core.fairness import Aid
from game.core.language import _, ngettext
from game.core.search import Search
from game.core.session import AnySession
from scenes.board.controls import Play
from scenes.board.view import AnyView
from scenes.devices.keymap import Action
from scenes.puzzles import PUZZLES
from scenes.shell import tasks
from scenes.ui.widgets import Command

SLICE_SECONDS = 0.006
SHOW_PAUSE, READING_PAUSE = 0.25, 1.6
"""Before each move that is shown, and besides that before the first of a stage."""


class Coach:
    def __init__(self, session: AnySession, view: AnyView, play: Play) -> None:
        self.session, self.view, self.play = session, view, play
        self.guides = False
        """As in a lesson, it names every stage without being asked."""
        self.showing = self._is_paused = self._wants_step = self._wants_hint = False
        self._plan: list[str] = []
        """Kept while it is followed: planning again after each move could go in circles."""
        self._search: Iterator[None] | None = None
        self._rested = self._reading = 0.0

    @property
    def thinking(self) -> bool:
        return self._search is not None and (self._wants_hint or self.showing)

    @property
    def words(self) -> str:
        if self.view.stage:
            return self.view.stage.words
        if self.showing and self._plan:
            return ngettext("{} move to go.", "{} moves to go.", len(self._plan))
        return _("Thinking…") * self.thinking

    def hint(self) -> None:
        self.session.record.assist(Aid.HINT)
        self._wants_hint = True

    def toggle_showing(self) -> None:
        self.session.record.assist(Aid.HINT)
        self.showing, self._is_paused = True, self.showing and not self._is_paused

    def stop(self) -> None:
        if self.showing:
            self.showing, self._wants_step, self.view.hint = False, False, ()

    def deck(self) -> list[Command]:
        """Show me's own buttons."""
        label, icon = (_("Play"), "play") if self._is_paused else (_("Pause"), "pause")
        return [
            Command(label, self.toggle_showing, icon, Action.SHOW_ME, lit=True),
            Command(_("Step"), self._step, "redo", Action.STEP),
            Command(_("Stop"), self.stop, "close", Action.BACK),
        ] * self.showing

    def _step(self) -> None:
        self._is_paused = self._wants_step = True

    def moved(self, moves: Sequence[str], had_hint: bool) -> None:
        """The position has changed: by these moves, or with none, in some other way."""
        followed, view = bool(moves) and self._plan[: len(moves)] == list(moves), self.view
        self._plan = self._plan[len(moves) :] if followed else []
        self._search, self._wants_hint = None, False
        if view.stage is None:
            return
        words = view.stage.describe(self.session.state.grid)
        if words and self.session.playing:
            view.stage = view.stage._replace(words=words, moves="".join(self._plan))
            view.hint = self._plan if had_hint else ()
        else:
            view.stage = None
            self._plan = []

    def update(self, dt: float) -> bool:
        session, view = self.session, self.view
        self._rested = 0 if view.busy else self._rested + dt
        if not session.playing:
            self.showing, solve = False, partial(session.rules.solve, session.states[0])
            if is_found := view.shows_route and not view.route and self._find(self._solve(solve)):
                view.show_route(self._plan)
            return is_found
        if not self._plan and (self._wants_hint or self.showing or self.guides or view.stage):
            self._find(self._teach() if self._teaches else self._suggest())
            return True
        if self._wants_hint or (self.showing and not view.hint):
            view.hint, self._wants_hint = self._plan, False
            return True
        is_due = self.showing and not self._is_paused and self._rested > SHOW_PAUSE + self._reading
        if self._wants_step or is_due:
            self._wants_step, self._rested, self._reading = False, 0, 0
            session.record.assist(Aid.SHOW_ME)
            return self.play(self._plan[:1])
        return False

    @property
    def _teaches(self) -> bool:
        wanted = self.guides or self.view.stage or not self.view.look.settings.shortest_hints
        return self.session.rules.has_method and bool(wanted)

    def _find(self, search: Iterator[None]) -> bool:
        """Go on with the search in hand, or else begin this one. True once it has ended."""
        self._search = self._search or search
        if has_ended := tasks.advance(self._search, SLICE_SECONDS):
            self._search = None
        return has_ended

    def _solve(self, search: Callable[[], Search]) -> Iterator[None]:
        self._plan = yield from self._first_solution(search)

    def _first_solution(self, search: Callable[[], Search]) -> Generator[None, None, list[str]]:
        for solution in tasks.after(self.session.rules.prepare, search):
            if solution:
                return list(solution.moves)
            yield
        return []

    def _suggest(self) -> Iterator[None]:
        """Plan with the solver. If the game can no longer be won, say so and stop."""
        rules, state = self.session.rules, self.session.state
        moves = yield from self._first_solution(partial(rules.suggest, state))
        # Only the hints of a puzzle that has Show me are planned all the way to a win.
        if PUZZLES[rules.mode].parts().offers_show_me:
            for move in moves:
                state, _steps = rules.play(state, move)
                yield
            if state.status != "won":
                self.stop()
                self._wants_hint = False
                self.view.remarks.append(_("Too few moves are left. Undo some, or try again."))
                return
        self._plan = moves

    def _teach(self) -> Iterator[None]:
        """A stage that was asked for stays until it is done, whichever way the player does it."""
        begun = self.view.stage
        for stage in self.session.rules.teach(self.session.state, begun):
            if stage:
                is_same = stage.has_same_aim(begun)
                is_wanted = is_same or self._wants_hint or self.showing or self.guides
                self.view.stage = stage if is_wanted else None
                self._plan = list(stage.moves) * bool(is_wanted)
                self._reading = 0 if is_same else READING_PAUSE
                return
            yield
