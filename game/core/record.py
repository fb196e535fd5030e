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
    """A daily that was not played on time. It keeps no streak."""
    aside: bool = False
    """A race or a practice. It stands beside the game in progress, and never replaces it."""

    def assist(self, aid: Aid) -> None:
        self.assisted, self.aids = True, self.aids | aid

    def mark_late(self) -> None:
        self.late = True

    def set_picture(self, name: str) -> None:
        self.picture = name

    @property
    def played(self) -> list[Turn]:
        return self.turns[: self.cursor]

    @property
    def moves(self) -> list[str]:
        return [move for turn in self.played for move in turn.moves]

    def practice_from(self, length: int) -> "Record":
        """A new game that begins after that many of its moves."""
        turns: list[Turn] = []
        for moves, ms in self.played:
            if length > 0:
                turns.append(Turn(moves[:length], ms))
            length -= len(moves)
        clock = turns[-1].ms if turns else 0
        record = Record(self.code, turns, len(turns), clock, picture=self.picture, aside=True)
        record.assist(Aid.PRACTICE)
        return record
