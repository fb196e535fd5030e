"""A position in a relay."""

from dataclasses import dataclass

from game.core.rules import State


@dataclass(frozen=True, slots=True)
class RelayState(State):
    """The lamp, and the board in play. The relay's grid is that board's."""

    oil: int
    leg: int
    """The number of the leg in play, from 0. Once the relay has ended, that of the last played."""
    board: State
    """The state of that leg, by its own rules."""

    @property
    def legs_finished(self) -> int:
        return self.leg + 1 if self.board.status == "won" else self.leg
