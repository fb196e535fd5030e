"""Where a game was lost: what each move cost, and the few moments that cost the most."""

from collections.abc import Callable, Generator, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core.language import _, ngettext
from game.core.search import Solution

MOST_MOMENTS = 5


class Moment(NamedTuple):
    move: int
    """Counted from 1."""
    better: str
    words: str
    cost: int
    sequel: Sequence[str] = ()
    """How the better way goes on."""


class Review(NamedTuple):
    lost: Sequence[int]
    """For each move."""
    moments: Sequence[Moment]
    """The worst first."""
    verdict: str
    curve: Sequence[int]
    """At the start and after each move: the distance to the goal, or else the score."""
    par: int | None = None
    exact: bool = False
    splits: Sequence[tuple[str, int]] = ()
    """The milliseconds that each part of the game took."""


Reviewing = Generator[float, None, Review]
"""Yields the share that is done, every millisecond or so."""


class Detour(NamedTuple):
    """From a move that lost ground, until the goal is as near as it was."""

    start: int
    end: int
    """Both count the moves made."""
    cost: int


def losses(distances: Sequence[int]) -> list[int]:
    return [1 + after - before for before, after in pairwise(distances)]


def worst_detours(
    distances: Sequence[int], counts: Callable[[int], bool] = lambda _start: True
) -> list[Detour]:
    return sorted(_detours(distances, counts), key=lambda detour: -detour.cost)[:MOST_MOMENTS]


def _detours(distances: Sequence[int], counts: Callable[[int], bool]) -> Iterator[Detour]:
    end, last = 0, len(distances) - 1
    for start in range(last):
        if start >= end and distances[start + 1] >= distances[start] and counts(start):
            end = next(
                (n for n in range(start + 1, last) if distances[n] <= distances[start]), last
            )
            yield Detour(start, end, end - start + distances[end] - distances[start])


def verdict_on(lost: int, needed: int) -> str:
    if not lost:
        return _("Perfect: not one move was wasted.")
    if lost <= max(2, needed // 6):
        return _("Very well played: almost nothing was wasted.")
    return _("These moments cost the most.")


def review_of_ways(ways: Sequence[Solution]) -> Review:
    """From the best way to the goal at the start, and after each move."""
    distances, moments = [len(way.moves) for way in ways], []
    for start, _end, cost in worst_detours(distances):
        cause = _("This brought the goal no nearer.")
        words = (
            cause + " " + ngettext("The detour cost {} move.", "The detour cost {} moves.", cost)
        )
        moments.append(Moment(start + 1, ways[start].moves[0], words, cost))
    lost, exact = losses(distances), all(way.optimal for way in ways)
    return Review(
        lost, moments, verdict_on(sum(lost), distances[0]), distances, distances[0], exact
    )


def run_review(reviewing: Reviewing) -> Review:
    try:
        while True:
            next(reviewing)
    except StopIteration as finished:
        review: Review = finished.value
        return review
