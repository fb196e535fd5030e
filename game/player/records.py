"""Bests and totals, from finished games."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from game import catalog
from game.core.clock import format_stopwatch
from game.core.errors import BadInput
from game.core.fairness import Aid, is_averaged, is_earned, was_given_up
from game.core.kind import Kind
from game.core.language import format_number
from game.store import Store
from game.store.summary import Summary

if TYPE_CHECKING:
    from game.core.session import AnySession


class Totals(NamedTuple):
    """The sums over some results: how many, how many won, their stars and their milliseconds."""

    games: int
    won: int
    stars: int
    ms: int


def totals(games: Sequence[Summary]) -> Totals:
    return Totals(
        games=len(games),
        won=sum(1 for game in games if game.status == "won"),
        stars=sum(game.stars or 0 for game in games),
        ms=sum(game.elapsed_ms for game in games),
    )


def by_kind(games: Sequence[Summary]) -> dict[str, list[Summary]]:
    """The games grouped by kind. The kind played last comes first; its games keep their order."""
    kinds: dict[str, list[Summary]] = {game.kind: [] for game in reversed(games)}
    for game in games:
        kinds[game.kind].append(game)
    return kinds


def can_be_best(game: Summary) -> bool:
    """Whether a result competes for bests: the player's own win, or score in a finished game."""
    if game.status == "playing" or not is_earned(game):
        return False
    if game.status == "won":
        return True
    kind = Kind.parse(game.kind)
    if game.score is None or (kind and kind.level):  # only a win counts in these
        return False
    if not was_given_up(game):
        return True
    puzzle = catalog.PUZZLES.get(game.mode)
    return bool(puzzle and kind and puzzle.is_endless(kind))


def merit(game: Summary) -> int:
    """A number to rank a result by, higher being better: its score, or else minus its time."""
    return -game.elapsed_ms if game.score is None else game.score


def best(games: Iterable[Summary], assisted: bool) -> Summary | None:
    """The best of the assisted results, or of the unassisted ones. None if none can be a best."""
    candidates = (game for game in games if can_be_best(game) and bool(game.assisted) == assisted)
    return max(candidates, key=merit, default=None)


def without_outdated_scores(games: Sequence[Summary]) -> list[Summary]:
    """One puzzle's results, less the scores from before the latest rules under which it has a best.

    Each rules version scores in its own way, so scores from two cannot be compared.
    """
    latest = max((_rules_version(game) for game in games if can_be_best(game)), default=1)
    return [game for game in games if game.score is None or _rules_version(game) >= latest]


def _rules_version(game: Summary) -> int:
    """The version of the rules that played a game. A typed board is played by the first."""
    kind = Kind.parse(game.kind)
    return kind.version if kind else 1


def is_new_best(game: Summary, of_its_kind: Iterable[Summary]) -> bool:
    """Whether a result beats an earlier best among the results of its kind.

    A first result beats nothing. An assisted one must beat the unassisted best as well as the
    assisted one.
    """
    others = [other for other in of_its_kind if other.id != game.id]
    earlier_best = best(others, assisted=bool(game.assisted))
    if earlier_best is None or not can_be_best(game) or merit(game) <= merit(earlier_best):
        return False
    unassisted_best = best(others, assisted=False)
    return unassisted_best is None or merit(game) > merit(unassisted_best)


def mark_if_deal_known(session: AnySession, store: Store) -> None:
    """Mark a new game as assisted if its deal has been played before, under any option."""
    mark_if_given_away(session, store)
    if store.has_played(session.rules.code):
        session.record.assist(Aid.KNOWN_DEAL)


def mark_if_given_away(session: AnySession, store: Store) -> None:
    """Mark a game as assisted if its deal has been played under another option.

    That may have happened since this game was begun.
    """
    if any(map(store.has_played, session.rules.codes_with_same_deal)):
        session.record.assist(Aid.KNOWN_DEAL)


def wins_awaiting_stars(store: Store) -> Iterator[AnySession]:
    """Yield each win whose par was still being sought when the program was killed.

    The sessions are as `Store.load` returns them, with their moves not yet replayed.
    """
    for sample in store.one_win_without_stars_per_kind():
        with suppress(BadInput):
            if catalog.open_game(sample.code).is_timed:  # a timed kind never has stars
                continue
        for game in store.wins_without_stars(sample.kind):
            with suppress(BadInput):  # a damaged record is passed over
                yield store.load(game.id)


def headline(game: Summary) -> str:
    """A result in brief: its score, or if it has none, its time with its moves in brackets."""
    if game.score is None:
        return f"{format_stopwatch(game.elapsed_ms)} ({game.length})"
    return format_number(game.score)


def averaged_since(results: Sequence[Summary], begun_after: str | None) -> list[Summary]:
    """The results that count toward averages, from after the one whose id is `begun_after`.

    If no result has that id, they are taken from the start.
    """
    ids = [game.id for game in results]
    if begun_after in ids:
        results = results[ids.index(begun_after) + 1 :]
    return [game for game in results if is_averaged(game)]
