"""Plays a recorded game back, for replays, ghosts and reviews."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

from game.core.rules import S
from game.core.session import Session
from game.core.steps import Step, between


class Playback(Session[S]):
    """A position in a recorded game, which can be run forward or moved anywhere.

    To a view it is a session like any other. It has its own copy of the record, so the game that
    was played is never changed. Its clock moves only when it is told to.
    """

    def __init__(self, played: Session[S]) -> None:
        turns = played.record.played
        super().__init__(played.rules, replace(played.record, turns=turns, cursor=0, elapsed_ms=0))
        self.duration_ms = played.elapsed_ms
        self._all_states = played.states.copy()
        if turns:
            # The clock may have ended the game, so remake the state as the last turn left it.
            self._all_states.replace_last(self.rules.after(played.states[-2], turns[-1].moves))

    @property
    def at_end(self) -> bool:
        """Whether every turn has been played, and all the game's time has passed."""
        return not self.record.has_next_turn and self.elapsed_ms >= self.duration_ms

    def run_to(self, ms: int) -> Iterator[list[Step]]:
        """Play on to that time, yielding the steps of each turn, and of time running out."""
        record = self.record
        while record.has_next_turn and record.next_turn.ms <= ms:
            yield self.step_forward()
        record.set_clock(min(ms, self.duration_ms))
        if ending := self.tick():
            yield ending

    def step_forward(self) -> list[Step]:
        """Play the next turn, set the clock to its time, and return its steps."""
        turn = self.record.next_turn
        self.record.move_cursor(self.record.cursor + 1)
        self.record.set_clock(turn.ms)
        return self._apply(turn.moves)

    def seek_turn(self, cursor: int) -> Step:
        """Jump to just after that many turns. Returns one step from the old grid to the new."""
        before = self.state.grid
        self.record.move_cursor(cursor)
        self.record.set_clock(self.record.last_turn_ms)
        self.states = self._all_states.copy_first(cursor + 1)
        return between(before, self.state.grid)

    def seek_move(self, length: int) -> None:
        """Jump to just after that many single moves.

        That may be inside a turn, so all later moves are forgotten.
        """
        self.record.forget_moves_after(length)
        turn_count = len(self.record.turns)
        self.seek_turn(max(0, turn_count - 1))
        if turn_count:
            self.step_forward()  # the last turn may have been cut short, so it is played afresh

    def seek(self, ms: int) -> Step:
        """Jump to that time on the clock. Returns one step from the old grid to the new."""
        before = self.state.grid
        cursor = 0  # the first turn is made at 0 ms, but seeking there should show the deal
        if ms:
            cursor = bisect_right(self.record.turns, ms, key=lambda turn: turn.ms)
        self.seek_turn(cursor)
        self.record.set_clock(ms)
        self.tick()
        return between(before, self.state.grid)
