"""The states that a game has been through, kept in little memory."""

from collections.abc import Iterator, Sequence
from typing import Generic

from game.core.rules import Rules, S

TURNS_BETWEEN_CHECKPOINTS = 64
RECENT_STATES = 2 * TURNS_BETWEEN_CHECKPOINTS
"""How many states are cached besides the checkpoints, so that a run of undos is quick."""


class History(Generic[S]):
    """A session's first state, and its state after each turn. It is indexed like a list.

    Only checkpoints and recent states are held. Any other state is made when it is asked for, by
    playing the turns again from an earlier one, which is at most `TURNS_BETWEEN_CHECKPOINTS` away.
    """

    def __init__(self, rules: Rules[S], first: S) -> None:
        self._rules = rules
        self._moves: list[tuple[str, ...]] = [()]
        """For each state, the moves that led to it."""
        self._checkpoints = {0: first}
        """The states that are always held, by index."""
        self._recent: dict[int, S] = {}
        """The states that were made most recently, by index, oldest first."""
        self._last = first

    def __len__(self) -> int:
        return len(self._moves)

    def __iter__(self) -> Iterator[S]:
        for index in range(len(self)):
            yield self[index]

    def __getitem__(self, index: int) -> S:
        """The state after that many turns. A negative index counts from the end."""
        length = len(self._moves)
        if index < 0:
            index += length
        if not 0 <= index < length:
            raise IndexError("the game has no such state")
        if index == length - 1:
            return self._last
        return self._replay_to(index)

    def append(self, state: S, moves: Sequence[str]) -> None:
        """Add the state to which those moves lead from the last one."""
        index = len(self)
        self._moves.append(tuple(moves))
        self._last = state
        if index % TURNS_BETWEEN_CHECKPOINTS == 0:
            self._checkpoints[index] = state
        else:
            self._cache(index, state)

    def replace_last(self, state: S) -> None:
        """Put another state in the last one's place, as when time runs out.

        It becomes a checkpoint, since playing the moves again would not lead to it.
        """
        self._last = state
        self._checkpoints[len(self) - 1] = state

    def pop(self) -> S:
        """Remove the last state, and return it."""
        popped = self._last
        self._last = self[-2]
        self._moves.pop()
        self._checkpoints.pop(len(self), None)
        self._recent.pop(len(self), None)
        return popped

    def copy(self) -> "History[S]":
        return self.copy_first(len(self))

    def copy_first(self, count: int) -> "History[S]":
        """A new history of only the first `count` states."""
        copy = History(self._rules, self[0])
        copy._last = self[count - 1]
        copy._moves = self._moves[:count]
        copy._checkpoints = {n: state for n, state in self._checkpoints.items() if n < count}
        copy._recent = {n: state for n, state in self._recent.items() if n < count}
        return copy

    def _replay_to(self, index: int) -> S:
        """The state at that index, played forward from the nearest one that is held."""
        held = index
        while held not in self._checkpoints and held not in self._recent:
            held -= 1
        state = self._checkpoints[held] if held in self._checkpoints else self._recent[held]
        for later in range(held + 1, index + 1):
            state = self._rules.after(state, self._moves[later])
            self._cache(later, state)
        return state

    def _cache(self, index: int, state: S) -> None:
        """Hold a state among the recent ones, and drop the oldest if there are too many."""
        self._recent[index] = state
        if len(self._recent) > RECENT_STATES:
            oldest = next(iter(self._recent))
            del self._recent[oldest]
