"""A position in Night flight."""

from dataclasses import dataclass
from typing import NamedTuple

from game.core.grid import Cell
from game.relay.flight.lamp import Gain, Lamp
from game.relay.flight.routes import Route
from game.relay.legs import Leg
from game.relay.state import RelayState


class Stop(NamedTuple):
    """A board that has been flown."""

    route: Route
    had_bonus: bool = False
    by_kite: bool = False


class Visit(NamedTuple):
    """The board in play, or between two boards the one just left, and how it has gone."""

    route: Route
    leg: Leg
    start: int
    """How many moves the flight had had when the board was dealt."""
    counted_moves: int = 0
    """How many of its moves count against the bonus. Tools and walks in Roads do not."""
    rooms_seen: frozenset[Cell] = frozenset()
    """In a maze, the rooms that Pip has left."""
    gains: tuple[Gain, ...] = ()
    """All that has been earned on the board, in order."""

    @property
    def spare_moves(self) -> int:
        """How many more moves still earn the bonus. It is negative once that is lost."""
        return self.leg.bonus_moves - self.counted_moves


class Perch(NamedTuple):
    """The pause between two boards: first a gift is chosen, and then a route."""

    gifts: tuple[str, ...]
    """The names of the charms and tools on offer. There are none once one is taken."""
    routes: tuple[Route, ...]
    rolls: int = 0
    """How many times the dice have been rolled here."""


@dataclass(frozen=True, slots=True)
class FlightState(RelayState):
    """A relay's state, with the lamp's charms, the way so far and any choice that waits."""

    lamp: Lamp
    visit: Visit
    way: tuple[Stop, ...] = ()
    perch: Perch | None = None

    @property
    def legs_finished(self) -> int:
        return len(self.way)
