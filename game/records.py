"""Bests and totals, from finished games."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.clock import stopwatch
from game.core.fairness import counts as counts
from game.store.summary import Summary


class Totals(NamedTuple):
    games: int
    won: int
    stars: int
    ms: int


def totals(games: Sequence[Summary]) -> Totals:
    won = sum(game.status == "won" for game in games)
    stars, ms = sum(game.stars or 0 for game in games), sum(game.elapsed_ms for game in games)
    return Totals(len(games), won, stars, ms)


def by_kind(games: Sequence[Summary]) -> dict[str, list[Summary]]:
    """The kind that was played last comes first; its games stay in order."""
    kinds: dict[str, list[Summary]] = {game.kind: [] for game in reversed(games)}
    for game in games:
        kinds[game.kind].append(game)
    return kinds


def merit(game: Summary) -> int:
    """Higher is better: the score where there is one, and otherwise the time."""
    return -game.elapsed_ms if game.score is None else game.score


def best(games: Iterable[Summary], assisted: bool) -> Summary | None:
    rivals = (game for game in games if counts(game) and bool(game.assisted) == assisted)
    return max(rivals, key=merit, default=None)


def is_new_best(game: Summary, of_its_kind: Iterable[Summary]) -> bool:
    """It beats an earlier best."""
    before = best((other for other in of_its_kind if other.id != game.id), bool(game.assisted))
    return before is not None and counts(game) and merit(game) > merit(before)


def headline(game: Summary) -> str:
    return (
        f"{stopwatch(game.elapsed_ms)} ({game.length})" if game.score is None else f"{game.score:,}"
    )
