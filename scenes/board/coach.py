"""Hints and Show me. Searches run a slice at a time, so that frames keep their pace."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial

from game.core.fairness import Aid
from game.core.language import _, ngettext
from game.core.record import Record
from game.core.search import Search
from game.core.stage import Stage
from scenes.board.controls import MakeMoves
from scenes.board.view import AnyView
from scenes.devices.keymap import Action
from scenes.shell import tasks
from scenes.ui.widgets import Command

SLICE_SECONDS = 0.006
READING_PAUSE_SECONDS = 1.6
"""The further rest before the first move of a stage, in which its words can be read."""


class Coach:
    """One seat's help. It plans moves, marks them on the view, and for Show me makes them.

    The plan comes from the puzzle's method if it has one, and otherwise from its solver. The
    seat tells the coach of every move, and calls `update` once a frame.
    """

    def __init__(
        self,
        view: AnyView,
        record: Record,
        make_moves: MakeMoves,
        plans_to_a_win: bool,
        guides: bool,
    ) -> None:
        """Help is noted in `record`, which in a relay is not that of the view's own game."""
        self.is_showing = False
        """Whether Show me is on, even if paused."""
        self._view = view
        self._game = view.game
        self._record = record
        self._make_moves = make_moves
        self._plans_to_a_win = plans_to_a_win
        """Whether the solver's suggestion always ends in a win, if the game can still be won."""
        self._guides = guides
        """Whether every stage is named without being asked for, as in a lesson."""
        self._plan: list[str] = []
        """Kept while it is followed: planning again after each move could go in circles."""
        self._stage: Stage | None = None
        self._search: Iterator[None] | None = None
        self._is_paused = False
        self._wants_step = False
        self._wants_hint = False
        self._rested = 0.0
        self._reading_pause = 0.0

    @property
    def is_thinking(self) -> bool:
        """Whether the player is waiting for a search."""
        return self._search is not None and (self._wants_hint or self.is_showing)

    @property
    def advice(self) -> str:
        """What Pip says for the coach now, or "" for nothing."""
        if self._stage:
            return self._stage.text
        if self.is_showing and self._plan:
            return ngettext("{} move to go.", "{} moves to go.", len(self._plan))
        return _("Thinking…") if self.is_thinking else ""

    def ask_for_hint(self) -> None:
        self._record.assist(Aid.HINT)
        self._wants_hint = True

    def toggle_show_me(self) -> None:
        """Start Show me; or if it is on, pause it or let it go on."""
        self._record.assist(Aid.HINT)
        self._is_paused = self.is_showing and not self._is_paused
        self.is_showing = True

    def stop_show_me(self) -> None:
        if self.is_showing:
            self.is_showing = False
            self._wants_step = False
            self._view.show_hint(())

    def show_me_commands(self) -> list[Command]:
        """The three buttons of Show me, or none while it is off."""
        if not self.is_showing:
            return []
        label, icon = (_("Resume"), "play") if self._is_paused else (_("Pause"), "pause")
        return [
            Command(label, self.toggle_show_me, icon, Action.SHOW_ME, highlighted=True),
            Command(_("Step"), self._show_one_move, "redo", Action.STEP),
            Command(_("Stop"), self.stop_show_me, "close", Action.BACK),
        ]

    def _show_one_move(self) -> None:
        self._is_paused = True
        self._wants_step = True

    def follow_moves(self, moves: Sequence[str], had_hint: bool) -> None:
        """Bring the plan and the stage up to date. With no moves, the game has jumped."""
        followed_plan = bool(moves) and self._plan[: len(moves)] == list(moves)
        self._plan = self._plan[len(moves) :] if followed_plan else []
        self._search = None
        self._wants_hint = False
        if self._stage is None:
            return
        advice = self._stage.describe(self._game.state.grid)
        if advice and self._game.playing:
            self._set_stage(self._stage._replace(text=advice, moves="".join(self._plan)))
            self._view.show_hint(self._plan if had_hint else ())
        else:
            self._set_stage(None)
            self._plan = []

    def update(self, dt: float) -> None:
        view = self._view
        self._rested = 0 if view.busy else self._rested + dt
        if not self._game.playing:
            self.is_showing = False
            if view.shows_route and not view.route:
                self._search_a_while(self._find_route)
        elif not self._plan and self._needs_plan:
            self._search_a_while(
                self._plan_by_method if self._uses_method else self._plan_by_solver
            )
            view.timeline.mark_changed()  # Pip is seen to think
        elif self._wants_hint or (self.is_showing and not view.hint):
            view.show_hint(self._plan)
            self._wants_hint = False
        elif self._wants_step or self._is_next_move_due:
            self._make_next_move()

    @property
    def _needs_plan(self) -> bool:
        return self._is_asked or self._stage is not None

    @property
    def _is_asked(self) -> bool:
        """Whether the player wants help now, as against only finishing a stage."""
        return self._wants_hint or self.is_showing or self._guides

    @property
    def _uses_method(self) -> bool:
        """Whether to plan by the taught method, which is longer than the solver's way."""
        if not self._game.rules.has_method:
            return False
        return self._guides or bool(self._stage) or not self._view.look.settings.shortest_hints

    @property
    def _is_next_move_due(self) -> bool:
        has_rested = self._rested > self._view.show_me_pause + self._reading_pause
        return self.is_showing and not self._is_paused and has_rested

    def _make_next_move(self) -> None:
        self._wants_step = False
        self._rested = 0
        self._reading_pause = 0
        self._record.assist(Aid.SHOW_ME)
        self._make_moves(self._plan[:1])

    def _set_stage(self, stage: Stage | None) -> None:
        self._stage = stage
        self._view.show_stage(stage)

    def _search_a_while(self, start_search: Callable[[], Iterator[None]]) -> None:
        """Run the search in hand for one slice, starting this one if there is none."""
        if self._search is None:
            self._search = start_search()
        if tasks.run_for(self._search, SLICE_SECONDS):
            self._search = None

    def _first_solution(self, search: Callable[[], Search]) -> Generator[None, None, list[str]]:
        """A search that returns the moves of the first solution, or none if there is none."""
        for solution in tasks.after_preparing(self._game.rules.prepare, search):
            if solution:
                return list(solution.moves)
            yield
        return []

    def _find_route(self) -> Iterator[None]:
        """Solve the deal from its start, for the view to show beside the player's own route."""
        solve = partial(self._game.rules.solve, self._game.states[0])
        self._view.show_route((yield from self._first_solution(solve)))

    def _plan_by_solver(self) -> Iterator[None]:
        """Plan with the solver. If the game can no longer be won, say so and stop."""
        rules, state = self._game.rules, self._game.state
        moves = yield from self._first_solution(partial(rules.suggest, state))
        wins = False
        if self._plans_to_a_win:
            for reached in rules.states_along(state, moves):
                wins = reached.status == "won"
                yield
        if moves and (wins or not self._plans_to_a_win):
            self._plan = moves
        else:
            self.stop_show_me()
            self._wants_hint = False
            self._view.remark(_(self._view.unwinnable_advice))

    def _plan_by_method(self) -> Iterator[None]:
        """Plan the method's next stage. One that was asked for stays until it is done."""
        begun = self._stage
        for stage in self._game.rules.teach(self._game.state, begun):
            if stage is None:
                yield
                continue
            is_same = stage.has_same_aim(begun)
            if is_same or self._is_asked:
                self._set_stage(stage)
                self._plan = list(stage.moves)
            else:
                self._set_stage(None)
            self._reading_pause = 0 if is_same else READING_PAUSE_SECONDS
            return
