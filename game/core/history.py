"""Every state of a game, without holding them all: most are played again when asked for."""

from collections.abc import Sequence
from operator import eq
from typing import overload

from game.core.rules import Rules, S

TURNS_BETWEEN_CHECKPOINTS = 64
RECENT_STATES = 2 * TURNS_BETWEEN_CHECKPOINTS


class History(Sequence[S]):
    """It reads like a list. No state is more than a checkpoint's worth of turns away."""

    def __init__(self, rules: Rules[S], first: S) -> None:
        self._rules = rules
        self._moves: list[tuple[str, ...]] = [()]
        """For each state, the moves that led to it."""
        self._checkpoints = {0: first}
        self._recent: dict[int, S] = {}
        self._last = first

    def __len__(self) -> int:
        return len(self._moves)

    @overload
    def __getitem__(self, index: int) -> S: ...
    @overload
    def __getitem__(self, index: slice) -> list[S]: ...
    def __getitem__(self, index: int | slice) -> S | list[S]:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        number = range(len(self))[index]
        return self._last if number == len(self) - 1 else self._recall(number)

    def __setitem__(self, index: int, state: S) -> None:
        number = range(len(self))[index]
        if number == len(self) - 1:
            self._last = state
        else:  # the next one no longer follows from it
            self._checkpoints[number + 1] = self[number + 1]
        self._checkpoints[number] = state

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, History | list):
            return NotImplemented
        return len(self) == len(other) and all(map(eq, self, other))

    def append(self, state: S, moves: Sequence[str] = ()) -> None:
        """Without the moves that led to it, a state cannot be played again, so it is held."""
        number = len(self)
        self._moves.append(tuple(moves))
        self._last = state
        if moves and number % TURNS_BETWEEN_CHECKPOINTS:
            self._keep_a_while(number, state)
        else:
            self._checkpoints[number] = state

    def pop(self) -> S:
        popped, self._last = self._last, self[-2]
        self._moves.pop()
        self._checkpoints.pop(len(self), None)
        self._recent.pop(len(self), None)
        return popped

    def first(self, count: int) -> "History[S]":
        """A copy that ends after that many states."""
        head = History(self._rules, self[count - 1])
        head._moves = self._moves[:count]
        head._checkpoints = {n: state for n, state in self._checkpoints.items() if n < count}
        head._recent = {n: state for n, state in self._recent.items() if n < count}
        return head

    def copy(self) -> "History[S]":
        return self.first(len(self))

    __copy__ = copy

    def _recall(self, number: int) -> S:
        known = number
        while (state := self._checkpoints.get(known) or self._recent.get(known)) is None:
            known -= 1
        for later in range(known + 1, number + 1):
            state = self._rules.after(state, self._moves[later])
            self._keep_a_while(later, state)
        return state

    def _keep_a_while(self, number: int, state: S) -> None:
        self._recent[number] = state
        if len(self._recent) > RECENT_STATES:
            del self._recent[next(iter(self._recent))]
