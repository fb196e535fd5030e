"""The random generator that deals games.

A code must deal the same game for ever, and Python does not promise that its own `shuffle` will
stay the same.
"""

from collections.abc import MutableSequence, Sequence
from typing import TypeVar

T = TypeVar("T")
MASK = (1 << 64) - 1
"""The low 64 bits, to which all the arithmetic is cut."""


class Random:
    """A SplitMix64 generator. Its whole state is one integer, which a game's state can keep."""

    def __init__(self, state: int) -> None:
        self.state = state

    @classmethod
    def from_seed(cls, seed: str) -> "Random":
        """The generator for a code's seed. Its first state is the seed's FNV-1a hash."""
        state = 0xCBF29CE484222325
        for byte in seed.encode():
            state = ((state ^ byte) * 0x100000001B3) & MASK
        return cls(state)

    def next(self) -> int:
        """The next random 64-bit integer."""
        mixed = (self.state + 0x9E3779B97F4A7C15) & MASK
        self.state = mixed
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        """A random integer from 0 to `limit` - 1."""
        return (self.next() * limit) >> 64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        """Put the items in a random order, in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
