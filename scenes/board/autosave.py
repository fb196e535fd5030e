"""Keeping one seat's game in the store as it is played."""

from datetime import datetime

from game.core.session import AnySession
from game.player import daily, records
from scenes.shell.player import Player

CLOCK_SAVE_MS = 3000
"""Between moves, the clock is saved this often."""
PAR_DELAY_SECONDS = 0.9
"""Loading a solver would make the opening fall stutter, so the search for par waits for it."""


class Autosave:
    """Saves a game after every move, and whenever its clock, aids or par are worth saving.

    It also keeps up the facts of the record that the rules cannot know: whether a daily is on
    time, and whether its deal has been given away.
    """

    def __init__(self, player: Player, game: AnySession, waits_for_a_move: bool) -> None:
        """With `waits_for_a_move`, a game that is only looked at leaves nothing in the store."""
        self._player = player
        self._game = game
        self._is_waiting = waits_for_a_move
        self._was_resumed = bool(game.record.turns)
        self._saved: tuple[object, ...] = ()
        self._age = 0.0

    def note_move(self, is_first: bool) -> None:
        """Update the record for a move that the player has just made."""
        day = daily.day_of(self._game.record)
        if day and not daily.is_on_time(day, datetime.now(), is_first):
            self._game.record.mark_late()
        if self._was_resumed:  # not before now, since merely resuming changes nothing
            records.mark_if_given_away(self._game, self._player.store)
            self._was_resumed = False

    def save_change(self) -> None:
        """Save the game, whose state has just changed."""
        self._is_waiting = False
        self.save()
        if not self._game.playing:
            self._player.want_par(self._game)

    def save(self) -> None:
        if not self._is_waiting:
            self._player.store.save(self._game)
        self._saved = self._facts_between_moves()

    def update(self, dt: float) -> None:
        self._age += dt
        if self._age > PAR_DELAY_SECONDS:
            self._player.want_par(self._game)
        if self._saved != self._facts_between_moves():
            self.save()

    def _facts_between_moves(self) -> tuple[object, ...]:
        """The parts of the record that can change without a move, for comparing."""
        record = self._game.record
        return self._game.elapsed_ms // CLOCK_SAVE_MS, record.aids, record.par
