"""A game as it is kept. A save, a result and a replay are all this one record."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.fairness import Aid


class Turn(NamedTuple):
    """The moves of one gesture, such as sliding a row. They are undone together."""

    moves: tuple[str, ...]
    ms: int
    """The clock's reading when the turn was made."""


@dataclass
class Record:
    """All that is stored of one game. Its states are remade from the code and the turns.

    Its `Session` keeps the turns, the cursor and the clock in step with the states, so nothing
    else should change those.
    """

    code: str
    turns: list[Turn] = field(default_factory=list)
    cursor: int = 0
    """How many of the turns are played. The rest were undone, and can be redone."""
    elapsed_ms: int = 0
    """The clock's reading when it last stopped. `Session.elapsed_ms` adds the time since then."""
    assisted: bool = False
    picture: str | None = None
    """The name of the picture that the game shows, if it has one."""
    daily: str | None = None
    """The ISO date of the daily that this game is, if it is one."""
    par: int | None = None
    id: str = field(default_factory=lambda: os.urandom(12).hex())
    aids: Aid = Aid.NONE
    """Why the game is assisted. One from store format 1 may be assisted and have no aids."""
    late: bool = False
    """Whether the game is a daily that was not played on time, and so keeps no streak."""
    aside: bool = False
    """Whether the game is a race or a retry, which never replaces the game in progress."""

    @property
    def played(self) -> list[Turn]:
        """The turns that have been made and not undone."""
        return self.turns[: self.cursor]

    @property
    def moves(self) -> list[str]:
        """The single moves of the played turns, in order."""
        return [move for turn in self.played for move in turn.moves]

    @property
    def last_turn_ms(self) -> int:
        """The clock's reading at the last played turn, or 0 if none is played."""
        return self.turns[self.cursor - 1].ms if self.cursor else 0

    @property
    def has_next_turn(self) -> bool:
        """Whether there is a turn after the played ones, which could be redone."""
        return self.cursor < len(self.turns)

    @property
    def next_turn(self) -> Turn:
        """The first turn after the played ones. Ask `has_next_turn` first."""
        return self.turns[self.cursor]

    def add_turn(self, turn: Turn) -> None:
        """Add a turn after the played ones, and forget any that could have been redone."""
        del self.turns[self.cursor :]
        self.turns.append(turn)
        self.cursor += 1

    def move_cursor(self, cursor: int) -> None:
        """Count that many of the turns as played."""
        self.cursor = cursor

    def forget_moves_after(self, length: int) -> None:
        """Keep only the first `length` single moves, whether they are played or not."""
        self.turns = _first_moves(self.turns, length)
        self.cursor = min(self.cursor, len(self.turns))

    def set_clock(self, ms: int) -> None:
        self.elapsed_ms = ms

    def set_par(self, par: int | None) -> None:
        self.par = par

    def set_picture(self, name: str) -> None:
        self.picture = name

    def assist(self, aid: Aid) -> None:
        """Mark the game as assisted, and add that aid to the reasons."""
        self.assisted = True
        self.aids |= aid

    def mark_daily(self, iso_date: str) -> None:
        """Note that the game is the daily of that date."""
        self.daily = iso_date

    def mark_late(self) -> None:
        """Note that this daily was not played on time."""
        self.late = True

    def retry_from(self, length: int) -> "Record":
        """A new record for a retry, which has only this game's first `length` single moves."""
        turns = _first_moves(self.played, length)
        record = Record(self.code, turns, cursor=len(turns), picture=self.picture, aside=True)
        record.set_clock(record.last_turn_ms)
        record.assist(Aid.PRACTICE)
        return record


def _first_moves(turns: Iterable[Turn], count: int) -> list[Turn]:
    """The turns that hold the first `count` single moves. The last may be cut short."""
    kept = []
    for turn in turns:
        if count <= 0:
            break
        kept.append(Turn(turn.moves[:count], turn.ms))
        count -= len(turn.moves)
    return kept
