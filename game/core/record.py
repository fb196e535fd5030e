"""A game as it is kept. A save, a result and a replay are all this one record."""

import os
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.fairness import Aid


class Turn(NamedTuple):
    """One gesture, such as a row slide. It is undone as a whole."""

    moves: tuple[str, ...]
    ms: int
    """The clock's reading when it was made."""


@dataclass
class Record:
    code: str
    turns: list[Turn] = field(default_factory=list)
    cursor: int = 0
    """Turns before it are played; those from it on can be redone."""
    elapsed_ms: int = 0
    assisted: bool = False
    picture: str | None = None
    daily: str | None = None
    par: int | None = None
    id: str = field(default_factory=lambda: os.urandom(12).hex())
    aids: Aid = Aid.NONE
    """Why it is assisted. Games from store format 1 do not say."""
    late: bool = False
    """A daily that was played on after its date. It keeps no streak."""

    def assist(self, aid: Aid) -> None:
        self.assisted, self.aids = True, self.aids | aid

    @property
    def played(self) -> list[Turn]:
        return self.turns[: self.cursor]

    @property
    def moves(self) -> list[str]:
        return [move for turn in self.played for move in turn.moves]
