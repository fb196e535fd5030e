"""Finds where a game lost ground: what each move cost, and the moments that cost the most."""

from collections.abc import Callable, Generator, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core.language import _, ngettext
from game.core.search import Solution

MOST_MOMENTS = 5
"""How many moments a review lists, at most."""
NEARLY_PERFECT_MOVES = 2
NEARLY_PERFECT_ONE_IN = 6
"""A game is very well played if it wastes only two moves, or one for every six that it needs."""


class Moment(NamedTuple):
    """One costly move of a game, with what would have been better."""

    move: int
    """The number of the costly move, counted from 1."""
    better: str
    """The move that should have been made."""
    text: str
    """The translated explanation that the player reads."""
    cost: int
    """How much the move lost: moves, or in a scored game, the puzzle's own measure."""
    sequel: Sequence[str] = ()
    """The moves that would have followed the better one."""
    skill: str = ""
    """The puzzle's own name for the drill or lesson that practises this, if it has one."""


class Review(NamedTuple):
    """How well a game was played."""

    lost: Sequence[int]
    """How much each move lost, in the order that they were made."""
    moments: Sequence[Moment]
    """The costliest moments, the worst first."""
    verdict: str
    """A translated sentence that sums up the game."""
    curve: Sequence[int]
    """The distance to the goal, or else the score, at the start and after each move."""
    par: int | None = None
    """The distance from the deal to the goal, or None if the game is judged by score."""
    exact: bool = False
    """Whether the distances are proven, rather than estimates."""
    splits: Sequence[tuple[str, int]] = ()
    """The name of each part of the game, with the milliseconds that it took."""
    method: str = ""
    """A translated sentence on how the game was judged, if not by the shortest way."""
    free_moves: int = 0
    """How many of the moves did not count toward par."""
    measure: str = ""
    """The translated name of what `curve` measures, if it is neither distance nor score."""
    is_by_method: bool = False
    """Whether the taught method was the measure. `par` is then the method's count of moves."""

    @property
    def counted_length(self) -> int:
        return len(self.lost) - self.free_moves


Reviewing = Generator[float, None, Review]
"""A review under way. It yields the share that is done every millisecond or so, then returns."""


class Detour(NamedTuple):
    """The moves from one that lost ground, until the goal is as near as it was before."""

    start: int
    """How many moves had been made before the detour."""
    end: int
    """How many moves had been made when it ended, or when the game did."""
    cost: int
    """How many moves it wasted."""


def moves_wasted(distances: Sequence[int]) -> list[int]:
    """How many moves each move wasted: 0 if it brought the goal one nearer.

    `distances` has the distance to the goal at the start, and after each move.
    """
    return [1 + after - before for before, after in pairwise(distances)]


def worst_detours(
    distances: Sequence[int], may_start_at: Callable[[int], bool] = lambda _start: True
) -> list[Detour]:
    """The `MOST_MOMENTS` costliest detours, the worst first.

    `distances` is as for `moves_wasted`. `may_start_at` is told how many moves came before a
    wasteful one, and can excuse it by returning False.
    """
    detours = _find_detours(distances, may_start_at)
    return sorted(detours, key=lambda detour: detour.cost, reverse=True)[:MOST_MOMENTS]


def _find_detours(
    distances: Sequence[int], may_start_at: Callable[[int], bool]
) -> Iterator[Detour]:
    """Every detour of a game, in order. One that is inside another is not counted."""
    last = len(distances) - 1
    end = 0
    for start in range(last):
        is_wasteful = distances[start + 1] >= distances[start]
        if start >= end and is_wasteful and may_start_at(start):
            end = start + 1
            while end < last and distances[end] > distances[start]:
                end += 1
            yield Detour(start, end, cost=end - start + distances[end] - distances[start])


def verdict_on(lost: int, needed: int) -> str:
    """A translated sentence on a game that wasted `lost` moves, where `needed` would have won."""
    if not lost:
        return _("Perfect: nothing was wasted.")
    if lost <= max(NEARLY_PERFECT_MOVES, needed // NEARLY_PERFECT_ONE_IN):
        return _("Very well played: almost nothing was wasted.")
    return _("Some moves could have been better.")


def review_from_routes(routes: Sequence[Solution]) -> Review:
    """The review of a game, given the best route to the goal at its start and after each move."""
    distances = [len(route.moves) for route in routes]
    moments = []
    for start, _end, cost in worst_detours(distances):
        cause = _("This brought the goal no nearer.")
        effect = ngettext("The detour cost {} move.", "The detour cost {} moves.", cost)
        moments.append(Moment(start + 1, routes[start].moves[0], f"{cause} {effect}", cost))
    lost = moves_wasted(distances)
    par = distances[0]
    is_exact = all(route.optimal for route in routes)
    return Review(lost, moments, verdict_on(sum(lost), par), distances, par, is_exact)


def run_review(reviewing: Reviewing) -> Review:
    """Run a review to its end without pausing, and return it."""
    try:
        while True:
            next(reviewing)
    except StopIteration as finished:
        review: Review = finished.value
        return review
