"""Finding a game's par."""

from collections.abc import Iterator

from game.core.session import AnySession


def wants_par(session: AnySession) -> bool:
    """A par that is stored stands, even if a later solver would do better. A race has none."""
    rules = session.rules
    return rules.has_par and session.record.par is None and not rules.is_timed


def find_par(session: AnySession) -> Iterator[None]:
    """Yields between slices of the search, and puts par in the record at its end."""
    length = None
    for solution in session.rules.solve(session.states[0]):
        length = len(solution.moves) if solution else length
        yield
    session.record.par = length
