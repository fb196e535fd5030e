"""Walking by keyboard: a tap is one room, holding walks on, and a turn can be pressed early."""

from collections.abc import Container

from game.core.grid import OPPOSITE

HOLD_DELAY = 0.2
GRACE = 0.12
"""A walk survives this long between one key going up and the next going down."""


class Walking:
    def __init__(self) -> None:
        self.held: list[str] = []
        self.heading: str | None = None
        """The way of a walk that is going on."""
        self.turn: str | None = None
        """Pressed early, and waiting for its opening."""
        self.wait = 0.0

    def press(self, way: str, open_ways: Container[str]) -> str | None:
        """The step to take at once, if there is one."""
        under_way = self.heading or next(reversed(self.held), None)
        self.held = [*(other for other in self.held if other != way), way]
        self.wait = 0 if self.heading and self.heading != way else HOLD_DELAY
        self.turn = way if under_way and way not in open_ways else None
        if way not in open_ways:
            return None
        self.heading, self.wait = None, HOLD_DELAY if len(self.held) == 1 else 0
        return way

    def release(self, way: str) -> None:
        self.held = [other for other in self.held if other != way]
        if not self.held:
            self.wait = GRACE

    def pass_time(self, dt: float) -> None:
        self.wait -= dt
        if not self.held and self.wait <= 0:
            self.heading = self.turn = None

    def next_step(self, open_ways: Container[str]) -> str | None:
        if not self.held or self.wait > 0:
            return None
        wishes = [self.turn, *reversed(self.held), self.turn and self.heading]
        backward = OPPOSITE[self.held[-1]]
        self.heading = next((w for w in wishes if w and w != backward and w in open_ways), None)
        if self.heading in (self.turn, None):
            self.turn = None
        return self.heading
