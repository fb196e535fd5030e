"""One game being played: undo, redo, restart and the clock, for every puzzle."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic

from game.core.errors import IllegalMove
from game.core.fairness import Aid, earns_stars
from game.core.history import History
from game.core.language import _
from game.core.record import Record, Turn
from game.core.rules import Rules, S
from game.core.steps import Step, between, fall_in


class Session(Generic[S]):
    def __init__(
        self,
        rules: Rules[S],
        record: Record | None = None,
        now: Callable[[], float] = time.perf_counter,
    ) -> None:
        """A record that holds turns is ready once `load` has run to its end."""
        self.rules = rules
        self.record = record or Record(rules.code)
        first, self._deal_steps = rules.deal()
        self.states = History(rules, first)
        self._now = now
        self._started_at: float | None = None
        self._was_stopped = bool(self.record.turns)

    def load(self) -> Iterator[float]:
        """Play the record's turns, yielding the share that is done."""
        played = self.record.played
        for number, turn in enumerate(played):
            if turn.ms > self._limit_ms:
                raise IllegalMove(
                    _("move {} comes after the time ran out").format(self.state.length + 1)
                )
            self.states.append(self.rules.after(self.state, turn.moves), turn.moves)
            yield number / len(played)
        self.tick()

    def loaded(self) -> "Session[S]":
        for _share in self.load():
            pass
        return self

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def playing(self) -> bool:
        return self.state.status == "playing"

    @property
    def stars(self) -> int | None:
        """None until the game has ended, and for a win, until its par is known."""
        if self.playing:
            return None
        if not earns_stars(self.record.aids):
            return 0
        if self.state.status == "won" and self.rules.has_par and self.record.par is None:
            return None
        return self.rules.stars(self.state, self.record.par or 0)

    def opening(self) -> list[Step]:
        """The steps that bring the present grid onto an empty board."""
        grid = self.state.grid
        return [fall_in(grid.pieces, grid.height)] if self.record.cursor else self._deal_steps

    def play(self, moves: Sequence[str]) -> list[Step]:
        """Make one gesture. If any of its moves is illegal, none is made."""
        steps = self._advance(moves)
        record = self.record
        if self._was_stopped and self.rules.is_timed and self.rules.time_limit is None:
            record.assist(Aid.PAUSE)  # a board held in mind can be planned on, off the clock
        # Distinct times keep gestures apart in a replay file.
        earliest = record.turns[record.cursor - 1].ms + 1 if record.cursor else 0
        ms = int(min(max(self.elapsed_ms, earliest), self._limit_ms))
        record.turns[record.cursor :] = [Turn(tuple(moves), ms)]
        record.cursor += 1
        self._wind_clock()
        return steps

    @property
    def allows_help(self) -> bool:
        """Undo and hints are off in a race against the clock."""
        return self.playing and self.rules.time_limit is None

    @property
    def can_undo(self) -> bool:
        return self.allows_help and self.record.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.allows_help and self.record.cursor < len(self.record.turns)

    def undo(self) -> list[Step]:
        if not self.can_undo:
            return []
        self.record.cursor -= 1
        self.record.assist(Aid.UNDO)
        undone = self.states.pop()
        return [between(undone.grid, self.state.grid)]

    def redo(self) -> list[Step]:
        if not self.can_redo:
            return []
        steps = self._advance(self.record.turns[self.record.cursor].moves)
        self.record.cursor += 1
        self._wind_clock()
        return steps

    def restarted(self) -> "Session[S]":
        """The same deal from its start. Once played, it is no longer a first attempt."""
        old = self.record
        record = Record(old.code, picture=old.picture, daily=old.daily, aside=old.aside)
        if old.aids & Aid.PRACTICE:
            record.assist(Aid.PRACTICE)
        if old.assisted or old.turns:
            record.assist(Aid.KNOWN_DEAL)
        return Session(self.rules, record, self._now)

    @property
    def elapsed_ms(self) -> int:
        return int(min(self._unlimited_ms, self._limit_ms))

    @property
    def _unlimited_ms(self) -> int:
        """The clock's reading, even past the time limit."""
        running = 0 if self._started_at is None else self._now() - self._started_at
        return self.record.elapsed_ms + round(running * 1000)

    @property
    def running(self) -> bool:
        return self._started_at is not None

    def pause(self) -> None:
        self._was_stopped |= self.running
        self.record.elapsed_ms = self.elapsed_ms
        self._started_at = None

    def discount(self, seconds: float) -> None:
        """Take off a running clock a time in which the player could not play."""
        if self._started_at is not None:
            last_move_ms = self.record.turns[-1].ms
            self.record.elapsed_ms = max(last_move_ms, self._unlimited_ms - round(seconds * 1000))
            self._started_at = self._now()

    def resume(self) -> None:
        """The clock runs only between the first move and the end."""
        if self.record.turns and self.playing and not self.running:
            self._started_at = self._now()

    def tick(self) -> list[Step]:
        """End the game if its time has run out."""
        if not self.playing or self.elapsed_ms < self._limit_ms:
            return []
        self.pause()
        self.states[-1], steps = self.rules.expire(self.state)
        return steps

    @property
    def _limit_ms(self) -> float:
        return (self.rules.time_limit or float("inf")) * 1000

    def _advance(self, moves: Sequence[str]) -> list[Step]:
        state, steps = self.state, []
        for move in moves:
            state, more = self.rules.play(state, move)
            steps += more
        self.states.append(state, moves)
        return steps

    def _wind_clock(self) -> None:
        if self.playing:
            self.resume()
        else:
            self.pause()
            last = self.record.turns[self.record.cursor - 1]
            self.record.elapsed_ms = max(self.record.elapsed_ms, last.ms)


AnySession = Session[Any]
