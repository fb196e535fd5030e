"""Hints and Show me. Searches run a slice at a time, so that frames keep their pace."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.fairness import Aid
from game.core.search import Search
from game.core.session import AnySession
from scenes.board.controls import Play
from scenes.board.view import AnyView
from scenes.shell import chores

SLICE_SECONDS = 0.006
SHOW_PAUSE = 0.09


class Coach:
    def __init__(self, session: AnySession, view: AnyView, play: Play) -> None:
        self.session, self.view, self.play = session, view, play
        self.showing = self._wants_hint = False
        self._plan: list[str] = []
        """Kept while it is followed: planning again after each move could go in circles."""
        self._search: Iterator[None] | None = None
        self._rested = 0.0

    @property
    def thinking(self) -> bool:
        return self._search is not None and (self._wants_hint or self.showing)

    def hint(self) -> None:
        self.session.record.assist(Aid.HINT)
        self._wants_hint = True

    def toggle_showing(self) -> None:
        self.session.record.assist(Aid.SHOW_ME)
        self.showing = not self.showing

    def moved(self, moves: Sequence[str] = ()) -> None:
        """The position has changed: by these moves, or with none, in some other way."""
        followed = bool(moves) and self._plan[: len(moves)] == list(moves)
        self._plan = self._plan[len(moves) :] if followed else []
        self._search, self._wants_hint = None, False

    def update(self, dt: float) -> bool:
        session, view = self.session, self.view
        self._rested = 0 if view.busy else self._rested + dt
        if not session.playing:
            if (
                view.shows_route
                and not view.route
                and self._find(partial(session.rules.solve, session.states[0]))
            ):
                view.show_route(self._plan)
                return True
        elif self._wants_hint or self.showing:
            if not (self._plan or self._find(partial(session.rules.suggest, session.state))):
                return True
            if self._wants_hint:
                view.hint, self._wants_hint = self._plan, False
                return True
            if self._rested >= SHOW_PAUSE:
                if session.rules.after(session.state, self._plan[:1]).status != "playing":
                    session.record.assist(Aid.SOLVER_FINISHED)
                return self.play(self._plan[:1])
        return False

    def _find(self, search: Callable[[], Search]) -> bool:
        """Go on searching. True once there is a plan."""

        def until_found() -> Iterator[None]:
            for solution in chores.after(self.session.rules.prepare, search):
                if solution:
                    self._plan, self._search = list(solution.moves), None
                    return
                yield

        self._search = self._search or until_found()
        return chores.advance(self._search, SLICE_SECONDS)
