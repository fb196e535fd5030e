"""A stored game without its moves."""

from datetime import datetime
from typing import NamedTuple, get_type_hints

from game.core.session import AnySession


class Summary(NamedTuple):
    id: str
    code: str
    mode: str
    kind: str
    daily: str
    status: str
    length: int
    score: int | None
    elapsed_ms: int
    assisted: int
    par: int | None
    stars: int | None
    finished: str | None
    picture: str | None
    cursor: int
    turns: int
    aids: int = 0
    late: int = 0
    aside: int = 0

    @classmethod
    def of(cls, session: AnySession) -> "Summary":
        rules, state, record = session.rules, session.state, session.record
        return cls(
            record.id,
            rules.code,
            rules.mode,
            rules.category,
            record.daily or "",
            state.status,
            state.length,
            rules.score(state),
            session.elapsed_ms,
            record.assisted,
            record.par,
            session.stars,
            None if session.playing else timestamp(),
            record.picture,
            record.cursor,
            len(record.turns),
            record.aids,
            record.late,
            record.aside,
        )

    @property
    def is_sound(self) -> bool:
        """SQLite lets a column hold anything, so a damaged row can."""
        return all(map(isinstance, self, TYPES))


TYPES = list(get_type_hints(Summary).values())
COLUMNS = ", ".join(Summary._fields)


def timestamp() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
