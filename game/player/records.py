"""Bests and totals, from finished games."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from game import catalog
from game.core.clock import stopwatch
from game.core.errors import BadInput
from game.core.fairness import Aid, is_averaged, is_earned, was_given_up
from game.core.kind import Kind
from game.core.session import AnySession
from game.store import Store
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


def can_be_best(game: Summary) -> bool:
    """Whether a result competes for bests: the player's own win, or score in a finished game."""
    if game.status == "playing" or not is_earned(game):
        return False
    if game.status == "won":
        return True
    kind = Kind.parse(game.kind)
    if kind and kind.level:  # it was lost
        return False
    if not was_given_up(game):
        return True
    puzzle = catalog.PUZZLES.get(game.mode)
    return bool(puzzle and kind and puzzle.is_endless(kind))


def merit(game: Summary) -> int:
    """Higher is better: the score where there is one, and otherwise the time."""
    return -game.elapsed_ms if game.score is None else game.score


def best(games: Iterable[Summary], assisted: bool) -> Summary | None:
    rivals = (game for game in games if can_be_best(game) and bool(game.assisted) == assisted)
    return max(rivals, key=merit, default=None)


def is_new_best(game: Summary, of_its_kind: Iterable[Summary]) -> bool:
    """It beats an earlier best. With help, it must beat the one without help too."""
    others = [other for other in of_its_kind if other.id != game.id]
    bests = best(others, bool(game.assisted)), best(others, False)
    return bool(bests[0]) and can_be_best(game) and all(merit(game) > merit(b) for b in bests if b)


def mark_if_known(session: AnySession, store: Store) -> None:
    """A new game is assisted if its deal has been played before, under any option."""
    mark_if_given_away(session, store)
    if store.has_played(session.rules.code):
        session.record.assist(Aid.KNOWN_DEAL)


def mark_if_given_away(session: AnySession, store: Store) -> None:
    """Its deal has been played under another option, perhaps since this game was begun."""
    if any(map(store.has_played, session.rules.codes_with_same_deal)):
        session.record.assist(Aid.KNOWN_DEAL)


def wins_awaiting_stars(store: Store) -> Iterator[AnySession]:
    """The wins whose par was still being sought when the game was killed, yet to be loaded."""
    for sample in store.kinds_won_without_stars():
        with suppress(BadInput):
            if catalog.open_game(sample.code).is_timed:  # it never has stars
                continue
        for game in store.wins_without_stars(sample.kind):
            with suppress(BadInput):  # a damaged record is passed over
                yield store.load(game.id)


def headline(game: Summary) -> str:
    return (
        f"{stopwatch(game.elapsed_ms)} ({game.length})" if game.score is None else f"{game.score:,}"
    )


def in_session(results: Sequence[Summary], begun_after: str | None) -> list[Summary]:
    """The solves that are averaged, after the result with that id."""
    start = next((n for n, game in enumerate(results, 1) if game.id == begun_after), 0)
    return list(filter(is_averaged, results[start:]))
