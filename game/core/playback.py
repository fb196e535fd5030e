"""A finished game, played back. To a view it is a session like any other."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

from game.core.rules import S
from game.core.session import Session
from game.core.steps import Step, between


class Playback(Session[S]):
    def __init__(self, played: Session[S]) -> None:
        record = played.record
        super().__init__(played.rules, replace(record, turns=record.played, cursor=0, elapsed_ms=0))
        self.duration_ms = played.elapsed_ms
        self._timeline = played.states.copy()
        if record.played:  # the last state may have been ended by the clock
            self._timeline[-1] = self.rules.after(played.states[-2], record.played[-1].moves)

    @property
    def at_end(self) -> bool:
        return self.record.cursor == len(self.record.turns) and self.elapsed_ms >= self.duration_ms

    def run_to(self, ms: int) -> Iterator[list[Step]]:
        """The steps of each turn that has come due."""
        record = self.record
        while record.cursor < len(record.turns) and record.turns[record.cursor].ms <= ms:
            yield self.step_forward()
        record.elapsed_ms = min(ms, self.duration_ms)
        if ending := self.tick():
            yield ending

    def step_forward(self) -> list[Step]:
        turn = self.record.turns[self.record.cursor]
        self.record.cursor, self.record.elapsed_ms = self.record.cursor + 1, turn.ms
        return self._advance(turn.moves)

    def seek_turn(self, cursor: int) -> Step:
        before, record = self.state.grid, self.record
        record.cursor, record.elapsed_ms = cursor, record.turns[cursor - 1].ms if cursor else 0
        self.states = self._timeline.first(cursor + 1)
        return between(before, self.state.grid)

    def seek_move(self, length: int) -> None:
        """It may stop inside a gesture, so the turns after that are forgotten."""
        turns = replace(self.record, cursor=len(self.record.turns)).practice_from(length).turns
        self.record.turns = turns
        self.seek_turn(max(0, len(turns) - 1))
        if turns:
            self.step_forward()

    def seek(self, ms: int) -> Step:
        before = self.state.grid
        self.seek_turn(bisect_right(self.record.turns, ms, key=lambda turn: turn.ms) if ms else 0)
        self.record.elapsed_ms = ms
        self.tick()
        return between(before, self.state.grid)
