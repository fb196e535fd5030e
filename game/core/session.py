"""One game being played: undo, redo, restart and the clock, for every puzzle."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic

from game.core.errors import IllegalMove
from game.core.fairness import MOST_STARS, Aid, costs_third_star, earns_stars
from game.core.history import History
from game.core.language import _
from game.core.record import Record, Turn
from game.core.rules import Rules, S
from game.core.steps import Step, between, fall_in


class Session(Generic[S]):
    """One game being played: its states, its record and its clock.

    This class is public. Scripts may rely on `Session(rules)`, `play`, `undo`, `state` and
    `rules`; its other members serve the window and the command line, and may change.

        game = Session(open_game("slide1-3x3-A"))
        game.play(game.rules.legal(game.state)[:1])
        print(game.state.status, game.state.length)
        game.undo()

    A session draws nothing and stores nothing. Each change returns the steps that show it, for a
    view to animate. In the window, only a `Seat` makes the changes.
    """

    def __init__(
        self,
        rules: Rules[S],
        record: Record | None = None,
        now: Callable[[], float] = time.perf_counter,
    ) -> None:
        """Deal the game. If `record` has turns, call `load` or `loaded` before anything else.

        `now` returns the time in seconds, for the game's clock.
        """
        self.rules = rules
        """The game's rules, which know its code, its notation and its legal moves."""
        self.record = record or Record(rules.code)
        first_state, deal_steps = rules.deal()
        self.states = History(rules, first_state)
        """The first state, and the state after each played turn."""
        self._deal_steps = deal_steps
        self._now = now
        self._started_at: float | None = None
        """When the clock last started, or None while it is stopped."""
        self._was_stopped = bool(self.record.turns)
        """Whether the clock has ever been stopped in mid-game, as a saved game's has."""

    # Opening

    def load(self) -> Iterator[float]:
        """Play the record's turns, yielding the share that is done. Raises IllegalMove."""
        played = self.record.played
        for number, turn in enumerate(played):
            if turn.ms > self._limit_ms:
                message = _("move {} comes after the time ran out")
                raise IllegalMove(message.format(self.state.length + 1))
            self.states.append(self.rules.after(self.state, turn.moves), turn.moves)
            yield number / len(played)
        self.tick()

    def loaded(self) -> "Session[S]":
        """Run `load` to its end, and return this session."""
        for _share in self.load():
            pass
        return self

    def opening_steps(self) -> list[Step]:
        """The steps that bring the present grid onto an empty board."""
        if not self.record.cursor:
            return self._deal_steps
        grid = self.state.grid
        return [fall_in(grid.pieces, grid.height)]

    def restarted(self) -> "Session[S]":
        """A new session of the same deal. It is assisted if this one is, or has had any move."""
        old = self.record
        record = Record(old.code, picture=old.picture, daily=old.daily, aside=old.aside)
        if old.aids & Aid.PRACTICE:
            record.assist(Aid.PRACTICE)
        if old.assisted or old.turns:
            record.assist(Aid.KNOWN_DEAL)
        return Session(self.rules, record, self._now)

    # Playing

    @property
    def state(self) -> S:
        """The present state. Its `status` and `length` tell how the game stands."""
        return self.states[-1]

    @property
    def playing(self) -> bool:
        """Whether the game has not yet ended."""
        return self.state.status == "playing"

    @property
    def stars(self) -> int | None:
        """The stars earned. None until the game has ended, and for a win, until par is known."""
        if self.playing:
            return None
        if not self.stars_allowed:
            return 0
        if self.state.status == "won" and self.rules.has_par and self.record.par is None:
            return None
        return min(self.stars_allowed, self.rules.stars(self.state, self.record.par or 0))

    @property
    def stars_allowed(self) -> int:
        """The most stars that the help which has been taken leaves to be earned."""
        aids = self.record.aids
        if not earns_stars(aids):
            return 0
        if costs_third_star(aids, self.rules.has_hidden_things) and self.rules.typed_kind.level:
            return MOST_STARS - 1
        return MOST_STARS

    @property
    def stars_in_reach(self) -> int:
        """The stars that can still be won. Once the game has ended, those before its last turn."""
        state = self.state if self.playing or not self.record.cursor else self.states[-2]
        if self.rules.has_par and self.record.par is None:
            return self.stars_allowed
        return min(self.stars_allowed, self.rules.stars_in_reach(state, self.record.par or 0))

    def play(self, moves: Sequence[str]) -> list[Step]:
        """Make those moves as one turn, and return the steps that show them.

        The moves are in their printed form, as from `rules.parse_moves` or `rules.legal`. If any
        is illegal, IllegalMove is raised and none is made. Undone turns can no longer be redone.
        """
        steps = self._apply(moves)
        has_stopwatch = self.rules.is_timed and self.rules.time_limit is None
        if has_stopwatch and self._was_stopped:
            # A player who remembers the board can plan while the clock is stopped.
            self.record.assist(Aid.PAUSE)
        self.record.add_turn(Turn(tuple(moves), self._new_turn_ms()))
        self._run_or_stop_clock()
        return steps

    @property
    def allows_help(self) -> bool:
        """Whether undo and hints are allowed: only during play, and with no time limit."""
        return self.playing and self.rules.time_limit is None

    @property
    def can_undo(self) -> bool:
        return self.allows_help and self.rules.has_undo and self.record.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.allows_help and self.record.has_next_turn

    def undo(self) -> list[Step]:
        """Take back the last turn, mark the game as assisted, and return the steps that show it.

        Nothing happens, and no steps are returned, if no turn is played, the game has ended, it
        has a time limit or it is a relay.
        """
        if not self.can_undo:
            return []
        self.record.move_cursor(self.record.cursor - 1)
        self.record.assist(Aid.UNDO)
        undone = self.states.pop()
        return [between(undone.grid, self.state.grid)]

    def redo(self) -> list[Step]:
        """Make the last undone turn again, and return its steps. Does nothing unless `can_redo`."""
        if not self.can_redo:
            return []
        steps = self._apply(self.record.next_turn.moves)
        self.record.move_cursor(self.record.cursor + 1)
        self._run_or_stop_clock()
        return steps

    def _apply(self, moves: Sequence[str]) -> list[Step]:
        """Add the state after those moves to `states`, and return their steps.

        It does not change the record. If a move raises IllegalMove, no state is added.
        """
        state = self.state
        steps = []
        for move in moves:
            state, move_steps = self.rules.play(state, move)
            steps += move_steps
        self.states.append(state, moves)
        return steps

    # The clock

    @property
    def elapsed_ms(self) -> int:
        """The clock's reading, which never passes the time limit."""
        return int(min(self._unlimited_ms, self._limit_ms))

    @property
    def running(self) -> bool:
        """Whether the clock is running."""
        return self._started_at is not None

    def pause(self) -> None:
        """Stop the clock, and put its reading in the record."""
        if self.running:
            self._was_stopped = True
        self.record.set_clock(self.elapsed_ms)
        self._started_at = None

    def resume(self) -> None:
        """Start the clock, unless the game has had no move yet or has ended."""
        if self.record.turns and self.playing and not self.running:
            self._started_at = self._now()

    def discount(self, seconds: float) -> None:
        """Take seconds in which the player could not play off the clock, if it is running.

        The clock is never put back to before the latest turn.
        """
        if self.running:
            discounted_ms = self._unlimited_ms - round(seconds * 1000)
            self.record.set_clock(max(self.record.turns[-1].ms, discounted_ms))
            self._started_at = self._now()

    def tick(self) -> list[Step]:
        """End the game if its time has run out. Returns the steps that show that, or none."""
        if not self.playing or self.elapsed_ms < self._limit_ms:
            return []
        self.pause()
        ended, steps = self.rules.expire(self.state)
        self.states.replace_last(ended)
        return steps

    @property
    def _unlimited_ms(self) -> int:
        """The clock's reading, even past the time limit."""
        if self._started_at is None:
            return self.record.elapsed_ms
        return self.record.elapsed_ms + round((self._now() - self._started_at) * 1000)

    @property
    def _limit_ms(self) -> float:
        """The time limit, or infinity if the game has none."""
        return (self.rules.time_limit or float("inf")) * 1000

    def _new_turn_ms(self) -> int:
        """The time to record for a turn that is made now.

        Short of the time limit, it is later than the last turn's, since a replay file tells turns
        apart by their times.
        """
        earliest = self.record.last_turn_ms + 1 if self.record.cursor else 0
        return int(min(max(self.elapsed_ms, earliest), self._limit_ms))

    def _run_or_stop_clock(self) -> None:
        """After a turn, run the clock. If the game has ended, stop it no earlier than that turn."""
        if self.playing:
            self.resume()
        else:
            self.pause()
            self.record.set_clock(max(self.record.elapsed_ms, self.record.last_turn_ms))


AnySession = Session[Any]
"""A game of any puzzle, for shared code that does not look inside its states."""
