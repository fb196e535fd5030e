"""A game against the ghost of a replay, on the same deal."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from game.core.fairness import Aid, earns_stars
from game.core.playback import Playback
from game.core.session import AnySession
from game.core.steps import Step

TURNS_TO_BE_LED = 4
"""A player who follows the ghost's footprints for this many turns in a row has been helped."""


class Outcome(NamedTuple):
    """Who won a race, and by how much. A lead is negative if it is the ghost's."""

    has_won: bool
    """Whether the player won."""
    points: int | None = None
    """The player's lead in score, or None if score did not decide the race."""
    ms: int | None = None
    """The player's lead in time, or None if time did not decide the race."""


class Race:
    """Keeps a ghost in step with the player's game, notices if it is followed, and names a winner.

    It owns the ghost's `Playback`. The seat calls `note_move` after each of the player's turns,
    and its `Rival` calls `catch_up` in every frame.
    """

    def __init__(self, session: AnySession, replay: AnySession) -> None:
        rules = session.rules
        self.session = session
        self.replay = replay
        self.ghost = Playback(replay)
        self._is_turn_for_turn = rules.score(session.state) is not None and rules.time_limit is None
        """Whether the ghost moves only when the player does, because time does not count."""
        self._ghost_was_first: dict[Hashable, bool] = {rules.footprint(session.state): False}
        """For each footprint that either side has made, whether the ghost made it first."""
        self._turns_following = 0
        for _steps in self.catch_up():  # a race that was left goes on from where it stood
            pass

    def note_move(self) -> None:
        """Note where the player has moved, and mark the game as assisted if the ghost led there."""
        footprint = self.session.rules.footprint(self.session.state)
        if footprint is None:
            return
        if self._ghost_was_first.setdefault(footprint, False):
            self._turns_following += 1
        else:
            self._turns_following = 0
        if self._turns_following >= TURNS_TO_BE_LED:
            self.session.record.assist(Aid.GHOST)

    def catch_up(self) -> Iterator[list[Step]]:
        """Play the ghost's turns that are due, yielding the steps of each."""
        if self._is_turn_for_turn:
            return self._catch_up_by_turns()
        return self._catch_up_by_clock()

    def _catch_up_by_clock(self) -> Iterator[list[Step]]:
        """Run the ghost to the player's time. It waits for the player's first move."""
        if not self.session.record.turns:
            return
        for steps in self.ghost.run_to(self.session.elapsed_ms):
            footprint = self.session.rules.footprint(self.ghost.state)
            self._ghost_was_first.setdefault(footprint, True)
            yield steps

    def _catch_up_by_turns(self) -> Iterator[list[Step]]:
        """Jump the ghost to the player's turn, or to its own end once the player has finished."""
        cursor = len(self.ghost.record.turns)
        if self.session.playing:
            cursor = min(cursor, self.session.record.cursor)
        if cursor != self.ghost.record.cursor:
            yield [self.ghost.seek_turn(cursor)]

    def outcome(self) -> Outcome | None:
        """Who won. None until that is decided, and for good once the player has borrowed moves."""
        session = self.session
        replay = self.replay
        if not earns_stars(session.record.aids) or not self._is_finished():
            return None
        player_won = session.state.status == "won"
        ghost_won = replay.state.status == "won"
        player_score = session.rules.score(session.state)
        ghost_score = replay.rules.score(replay.state)
        if player_won == ghost_won and player_score is not None and ghost_score is not None:
            lead = player_score - ghost_score
            if not lead:
                lead = session.rules.tie_break(session.state) - replay.rules.tie_break(replay.state)
            return Outcome(lead > 0, points=lead)
        if player_won and ghost_won:
            lead = replay.elapsed_ms - session.elapsed_ms
            return Outcome(lead > 0, ms=lead)
        return Outcome(player_won)

    def _is_finished(self) -> bool:
        """Whether the race is over. A game with no end lasts as many moves as the ghost made."""
        if not self.session.playing:
            return True
        has_equal_moves = self.session.state.length == self.replay.state.length
        return self._is_turn_for_turn and self.replay.playing and has_equal_moves
