"""Finds a game's par: the solver's number of moves for its deal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.core.session import AnySession


def wants_par(session: AnySession) -> bool:
    """Whether the game should have a par, and has none yet.

    A stored par stands, even if a later solver would do better. A timed game has no par.
    """
    rules = session.rules
    return rules.has_par and session.record.par is None and not rules.is_timed


def find_par(session: AnySession) -> Iterator[None]:
    """Solve the game's deal, yielding between slices of the search, and then record its par."""
    par = None
    for solution in session.rules.solve(session.states[0]):
        if solution:
            par = session.rules.count(solution.moves)
        yield
    session.record.set_par(par)
