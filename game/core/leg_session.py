"""One leg of a relay as a game of its own, so that its puzzle's view and controls can play it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.core.rules import LegInPlay
from game.core.session import AnySession, Session
from game.core.steps import Step


class LegSession(Session[Any]):
    """Follows a relay through one of its legs. To a view it is a session like any other.

    Moves are made on the relay, whose record is the only one that is stored. Whoever makes them
    then calls `catch_up`.
    """

    def __init__(self, relay: AnySession, leg: LegInPlay) -> None:
        super().__init__(leg.rules)
        self.relay = relay
        self.number = leg.number
        self._leg = leg
        self.catch_up()

    def catch_up(self) -> list[Step]:
        """Make those of the relay's moves that are this leg's and are new. Returns their steps."""
        if leg := self._leg_if_in_play():
            self._leg = leg
        steps = []
        for move in self.relay.record.moves[self._leg.start + self.state.length : self._leg.end]:
            if self.state.status != "playing":
                break
            steps += self.play([move])
        if self.playing and not self.relay.playing:
            self.states.replace_last(replace(self.state, status="over"))
        return steps

    def _apply(self, moves: Sequence[str]) -> list[Step]:
        """Make one move. Its state is pinned, since the leg's rules could not replay a tool."""
        (move,) = moves
        state, steps = self._leg.play(self.state, move)
        self.states.append(state, moves)
        self.states.replace_last(state)
        return steps

    def follow_jump(self) -> None:
        """Go to wherever in this leg the relay now is, as when a replay is wound back."""
        self.states = self.states.copy_first(1)
        self.record.forget_moves_after(0)
        self.catch_up()

    @property
    def playing(self) -> bool:
        return super().playing and self._leg.end is None

    @property
    def is_passed(self) -> bool:
        """Whether the relay is now at another leg."""
        return self._leg_if_in_play() is None

    @property
    def is_left(self) -> bool:
        """Whether the relay is at another leg, or between this one and the next."""
        return self.is_passed or self._leg.end is not None

    def _leg_if_in_play(self) -> LegInPlay | None:
        leg = self.relay.rules.leg_in_play(self.relay.state)
        return leg if leg and leg.number == self.number else None


def board_in_play(game: AnySession) -> AnySession:
    """What a view shows of a game: the leg that a relay has reached, or else the game itself."""
    leg = game.rules.leg_in_play(game.state)
    return LegSession(game, leg) if leg else game
