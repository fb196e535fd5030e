"""Par, hints and Show me. Searches run a slice at a time, so that frames keep their pace."""

import time
from collections.abc import Callable, Sequence

from game.core.fairness import Aid
from game.core.rules import AnyRules
from game.core.search import Search, Solution
from scenes.boards.board import AnyBoard
from scenes.engine.background import Background

SLICE_SECONDS = 0.006
OPENING_SECONDS = 0.9
"""Loading a solver would make the opening fall stutter, so par waits for it."""
SHOW_PAUSE = 0.09


class Job:
    def __init__(self, rules: AnyRules, search: Callable[[], Search]) -> None:
        self._preparing = Background(rules.prepare)
        self._begin = search
        self._search: Search | None = None
        self.best: Solution | None = None
        self.done = False

    def advance(self) -> None:
        if not self._preparing.done:
            return
        self._search = self._search or self._begin()
        deadline = time.perf_counter() + SLICE_SECONDS
        for solution in self._search:
            self.best = solution or self.best
            if solution or time.perf_counter() > deadline:
                return
        self.done = True


class Coach:
    def __init__(self, board: AnyBoard) -> None:
        self.board, self.session, self.rules = board, board.session, board.session.rules
        self.par: Solution | None = None
        self.showing = False
        self._wants_hint = False
        self._plan: list[str] = []
        """Kept while it is followed: planning again after each move could go in circles."""
        self._par_job: Job | None = None
        self._plan_job: Job | None = None
        self._age = self._rested = 0.0

    @property
    def thinking(self) -> bool:
        return self._plan_job is not None and (self._wants_hint or self.showing)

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
        self._plan_job, self._wants_hint = None, False

    def update(self, dt: float) -> bool:
        self._age += dt
        self._rested = 0 if self.board.busy else self._rested + dt
        if self.session.playing and (self._wants_hint or self.showing):
            if not self._plan:
                return self._find_plan()
            if self._wants_hint:
                self.board.hint, self._wants_hint = self._plan, False
                return True
            if self._rested >= SHOW_PAUSE:
                if len(self._plan) == 1:
                    self.session.record.assist(Aid.SOLVER_FINISHED)
                return self.board.play(self._plan[:1])
        return self._find_par()

    def _find_plan(self) -> bool:
        state = self.session.state
        job = self._plan_job = self._plan_job or Job(self.rules, lambda: self.rules.suggest(state))
        job.advance()
        if job.best:
            self._plan, self._plan_job = list(job.best.moves), None
        return job.best is not None

    def _find_par(self) -> bool:
        waiting = self.board.races or (self.session.playing and self._age < OPENING_SECONDS)
        if self.par or waiting or not self.rules.has_par:
            return False
        start = self.session.states[0]
        job = self._par_job = self._par_job or Job(self.rules, lambda: self.rules.solve(start))
        job.advance()
        if job.done and job.best:
            self.par, self.board.shortest, self._par_job = job.best, job.best.moves, None
            self.session.record.par = self.session.record.par or len(job.best.moves)
            if self.session.state is start and not self._plan:
                self._plan = list(job.best.moves)
        return job.done
