"""A stored game without its moves."""

from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple, get_type_hints

if TYPE_CHECKING:
    from game.core.session import AnySession


class Summary(NamedTuple):
    """One row of the `games` table: all that lists and records need, without loading the game.

    The fields are named after the columns, and their order is the table's. Flags are 0 or 1.
    """

    id: str
    code: str
    mode: str
    kind: str
    """What the game is filed under: its kind, or the whole code of a typed board."""
    daily: str
    """The ISO date of the daily that this game is, or "" if it is none."""
    status: str
    length: int
    """The number of moves played, less any that the rules do not count."""
    score: int | None
    elapsed_ms: int
    assisted: int
    par: int | None
    stars: int | None
    finished: str | None
    """When the game ended, in ISO format."""
    picture: str | None
    cursor: int
    """The number of turns played. Any after those were undone, and can be redone."""
    turns: int
    """The number of turns stored."""
    aids: int = 0
    late: int = 0
    aside: int = 0

    @classmethod
    def of(cls, session: "AnySession") -> "Summary":
        """The summary of a game as it is now."""
        rules = session.rules
        state = session.state
        record = session.record
        return cls(
            id=record.id,
            code=rules.code,
            mode=rules.mode,
            kind=rules.category,
            daily=record.daily or "",
            status=state.status,
            length=rules.counted_length(state),
            score=rules.score(state),
            elapsed_ms=session.elapsed_ms,
            assisted=record.assisted,
            par=record.par,
            stars=session.stars,
            finished=None if session.playing else timestamp(),
            picture=record.picture,
            cursor=record.cursor,
            turns=len(record.turns),
            aids=record.aids,
            late=record.late,
            aside=record.aside,
        )

    @property
    def is_sound(self) -> bool:
        """Whether every field has its type. SQLite lets a damaged row's columns hold anything."""
        return all(map(isinstance, self, FIELD_TYPES))


FIELD_TYPES = list(get_type_hints(Summary).values())
COLUMNS = ", ".join(Summary._fields)
"""The columns of a `Summary`, as an SQL list."""


def timestamp() -> str:
    """The local time now, in ISO format with its offset, to the second."""
    return datetime.now().astimezone().isoformat(timespec="seconds")
