"""A game against the ghost of a replay, on the same deal."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from game.core.fairness import Aid, earns_stars
from game.core.playback import Playback
from game.core.session import AnySession
from game.core.steps import Step

TRAILING = 4
"""A player who is in the ghost's footprints for this many turns has been shown the way."""


class Outcome(NamedTuple):
    """Each lead is the player's. One is None if the race was not decided by it."""

    has_won: bool
    points: int | None = None
    ms: int | None = None


class Race:
    def __init__(self, session: AnySession, replay: AnySession) -> None:
        self.session, self.replay, self.ghost = session, replay, Playback(replay)
        rules = session.rules
        self.by_turns = rules.score(session.state) is not None and rules.time_limit is None
        """Where time does not count, the ghost moves when the player does."""
        self._first: dict[Hashable, bool] = {rules.footprint(session.state): False}
        """For each footprint, whether the ghost made it first."""
        self._trailed = 0

    def note_move(self) -> None:
        if (footprint := self.session.rules.footprint(self.session.state)) is not None:
            self._trailed = self._trailed + 1 if self._first.setdefault(footprint, False) else 0
            if self._trailed >= TRAILING:
                self.session.record.assist(Aid.GHOST)

    def catch_up(self) -> Iterator[list[Step]]:
        """The steps of the ghost's turns that are due. It starts with the player's first move."""
        session, ghost = self.session, self.ghost
        if not self.by_turns:
            for steps in ghost.run_to(session.elapsed_ms) if session.record.turns else ():
                self._first.setdefault(session.rules.footprint(ghost.state), True)
                yield steps
            return
        turns = len(ghost.record.turns)
        wanted = min(session.record.cursor, turns) if session.playing else turns
        if wanted != ghost.record.cursor:
            yield [ghost.seek_turn(wanted)]

    def outcome(self) -> Outcome | None:
        """Who won. A game with no end is raced for the ghost's moves.

        None until it is decided, and for good once the player has borrowed moves.
        """
        own, rival = self.session, self.replay
        if not earns_stars(own.record.aids):
            return None
        if own.playing and not (
            self.by_turns and rival.playing and own.state.length == rival.state.length
        ):
            return None
        won, rival_won = (game.state.status == "won" for game in (own, rival))
        score, rival_score = (game.rules.score(game.state) for game in (own, rival))
        if won == rival_won and score is not None and rival_score is not None:
            return Outcome(score > rival_score, points=score - rival_score)
        if won and rival_won:
            lead = rival.elapsed_ms - own.elapsed_ms
            return Outcome(lead > 0, ms=lead)
        return Outcome(won)
