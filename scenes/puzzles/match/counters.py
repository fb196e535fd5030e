"""The goals, the score and the star meter, as far as the board has shown them."""

from collections import Counter, deque
from itertools import pairwise
from typing import NamedTuple

from game.core.grid import Cell
from game.match.events import Tally
from game.match.goals import SCORE_GOAL, Goal
from game.match.rules import MatchRules
from game.match.state import MatchState
from scenes.board.view import FLIGHT_SECONDS, BoardView
from scenes.puzzles.match.styles import styles_of
from scenes.ui.timeline import Timeline, Tween

SCORE_SECONDS = 0.35
"""How long the score takes to roll up to new points."""
SCORE_STEP = 10
"""The score rolls by this much at a time. All points are multiples of it."""
METER_SECONDS = 1.5
"""The least time in which the star meter can go from empty to full."""
DEPARTURE_GAP_SECONDS = 0.07
"""Pieces that are collected together set off this far apart, so that they land one by one."""
LONGEST_WAIT_SECONDS = 0.6
"""The longest that a collected piece waits for its turn to fly."""


class RollingNumber:
    """A number that moves steadily to each new target, and never jumps."""

    def __init__(self, timeline: Timeline, value: float) -> None:
        self.target = value
        self._start = value
        self._timeline = timeline
        self._roll = timeline.tween(0)

    @property
    def value(self) -> float:
        if self._roll.is_over:
            return self.target
        return self._start + (self.target - self._start) * self._roll.progress

    @property
    def seconds_left(self) -> float:
        return max(0, self._roll.seconds_left)

    def roll_to(self, target: float, seconds: float) -> None:
        if target != self.target:
            self._start = self.value
            self.target = target
            self._roll = self._timeline.tween(seconds)

    def skip_to_end(self) -> None:
        self._roll.skip_to_end()


class Flight(NamedTuple):
    """A collected piece that is on its way to its goal's counter."""

    goal: Goal
    life: Tween


class Counters:
    """What the HUD shows of a game. Its view tells it of each piece and point as that is shown.

    The rules give a tally only at the end of each round. In between, this counts for itself.
    """

    def __init__(self, view: BoardView[MatchRules, MatchState]) -> None:
        self._view = view
        self._level = view.rules.level
        styles = styles_of(view.rules)
        self._goal_styles = {goal: styles.of_goal(goal, self._level) for goal in self._level.goals}
        self._tally = view.state.tally
        self._collected_since_tally: Counter[Goal] = Counter()
        self._flights: deque[Flight] = deque()
        self._score = RollingNumber(view.timeline, self._tally.score)
        self.spare_moves_spent = self._spare_moves_in(view.state)
        """How many spare moves the finale has taken from the HUD's count so far."""
        self._meter = RollingNumber(view.timeline, self._meter_target())

    # What the HUD reads

    @property
    def score(self) -> int:
        return round(self._score.value / SCORE_STEP) * SCORE_STEP

    @property
    def star_share(self) -> float:
        """How full free play's star meter is, from 0 to 1. Each star takes a third."""
        return self._meter.value

    def progress(self, goal: Goal) -> int:
        """How much of a goal is done. A piece counts once it has landed on the counter."""
        if goal.type == SCORE_GOAL:
            return min(self.score, goal.target)
        return self._collected(goal) - sum(flight.goal == goal for flight in self._flights)

    # What the view tells it

    def collect(self, key: str | int, cell: Cell) -> None:
        """Count one from a cell toward the goal with that key, if there is one still unmet."""
        for goal, style in self._goal_styles.items():
            if goal.key == key and self._collected(goal) < goal.target:
                self._collected_since_tally[goal] += 1
                if style.flies:
                    self._fly(goal, style.picture, cell)

    def add_points(self, points: int) -> None:
        self._score.roll_to(self._score.target + points, SCORE_SECONDS)

    def follow(self, tally: Tally) -> None:
        """Take the rules' tally in place of all that was counted since the last one."""
        self._tally = tally
        self._collected_since_tally.clear()
        self._score.roll_to(tally.score, SCORE_SECONDS)

    def spend_spare_move(self) -> None:
        self.spare_moves_spent += 1

    def recount(self, state: MatchState) -> None:
        """Go to a state's counts, with nothing in flight, as after an undo."""
        self._flights.clear()
        self.spare_moves_spent = self._spare_moves_in(state)
        self.follow(state.tally)

    def seconds_to_rest(self) -> float:
        """How long it is until the last piece has landed, and the score and the meter stand."""
        self._aim_meter()
        landings = [flight.life.seconds_left for flight in self._flights]
        return max(self._score.seconds_left, self._meter.seconds_left, *landings)

    def skip_to_end(self) -> None:
        self._flights.clear()
        self._score.skip_to_end()
        self._aim_meter()
        self._meter.skip_to_end()

    def update(self) -> None:
        """Count each piece that has landed, with a sound."""
        while self._flights and self._flights[0].life.is_over:
            self._flights.popleft()
            self._view.play_sound("collect")
        self._aim_meter()

    # Counting

    def _collected(self, goal: Goal) -> int:
        """How much of a goal has left the board, whether it has landed or not."""
        return goal.progress(self._tally) + self._collected_since_tally[goal]

    def _spare_moves_in(self, state: MatchState) -> int:
        if state.status != "won":
            return 0
        return self._view.rules.moves_left(state.length) or 0

    def _fly(self, goal: Goal, picture: str, cell: Cell) -> None:
        view = self._view
        wait = 0.0
        if self._flights:
            last_departure = -self._flights[-1].life.age
            wait = min(LONGEST_WAIT_SECONDS, max(0, last_departure + DEPARTURE_GAP_SECONDS))
        if view.fly_to_counter(picture, view.centre_of(cell), view.cell_size * 3 // 4, wait):
            self._flights.append(Flight(goal, view.timeline.tween(FLIGHT_SECONDS, delay=wait)))

    def _aim_meter(self) -> None:
        target = self._meter_target()
        self._meter.roll_to(target, abs(target - self._meter.value) * METER_SECONDS)

    def _meter_target(self) -> float:
        """Only free play has the meter. A level shows the stars that can still be won."""
        if self._level.goals:
            return 0
        return _stars_reached(self.score, self._level.stars) / 3


def _stars_reached(amount: int, thresholds: tuple[int, ...]) -> float:
    """How many of the rising thresholds an amount has passed, and its share of the next."""
    for passed, (low, high) in enumerate(pairwise((0, *thresholds))):
        if amount < high:
            return passed + (amount - low) / (high - low)
    return len(thresholds)
