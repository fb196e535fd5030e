"""Walking by keyboard: a tap is one room, holding walks on, and a turn can be pressed early."""

from collections.abc import Container

from game.core.grid import OPPOSITE

HOLD_SECONDS = 0.2
"""A key must be held this long before the walk goes on by itself."""
GRACE_SECONDS = 0.12
"""A walk survives this long between one key going up and the next going down."""


class KeyboardWalk:
    """Owns the held direction keys, and chooses the moves that they make.

    `MazeControls` tells it of each press and release, and asks for a move whenever the walker is
    ready for one. It knows nothing of the maze but the directions that are open.
    """

    def __init__(self) -> None:
        self.early_turn: str | None = None
        """A direction that was pressed while it was barred, and waits for its opening."""
        self._held: list[str] = []
        """The directions whose keys are down, the latest last."""
        self._heading: str | None = None
        """The direction of a walk that is going on by itself."""
        self._seconds_to_wait = 0.0
        """The time until a held key walks on, or with none held, until the walk is forgotten."""

    def press(self, direction: str, open_directions: Container[str]) -> str | None:
        """Note that a key went down. Returns the move to make at once, or None if it is barred."""
        was_walking = self._heading is not None or bool(self._held)
        if direction in self._held:
            self._held.remove(direction)
        self._held.append(direction)

        if direction in open_directions:
            self.early_turn = None
            self._heading = None
            self._seconds_to_wait = HOLD_SECONDS if len(self._held) == 1 else 0
            return direction
        self.early_turn = direction if was_walking else None
        is_turning_off_a_walk = self._heading is not None and self._heading != direction
        self._seconds_to_wait = 0 if is_turning_off_a_walk else HOLD_SECONDS
        return None

    def release(self, direction: str) -> None:
        """Note that a key went up."""
        if direction in self._held:
            self._held.remove(direction)
        if not self._held:
            self._seconds_to_wait = GRACE_SECONDS

    def update(self, dt: float) -> None:
        """Let time pass. A walk ends once no key has been held for GRACE_SECONDS."""
        self._seconds_to_wait -= dt
        if not self._held and self._seconds_to_wait <= 0:
            self._heading = None
            self.early_turn = None

    def next_move(self, open_directions: Container[str]) -> str | None:
        """The move that the held keys make now, or None. The caller must make it.

        An early turn comes first, and then the latest key. Until an early turn's opening comes, the
        walk keeps its heading. It never goes against the latest key.
        """
        if not self._held or self._seconds_to_wait > 0:
            return None
        wishes = self._held[::-1]
        if self.early_turn:
            wishes.insert(0, self.early_turn)
            if self._heading:
                wishes.append(self._heading)
        backward = OPPOSITE[self._held[-1]]
        possible = [wish for wish in wishes if wish != backward and wish in open_directions]
        self._heading = possible[0] if possible else None
        if self._heading is None or self._heading == self.early_turn:
            self.early_turn = None
        return self._heading
