"""Two players' games at one screen, and who wins them."""

from collections.abc import Sequence

from game.core.session import AnySession


def is_decided(games: Sequence[AnySession]) -> bool:
    """Whether one of the games has been won, or all have ended."""
    return any(game.state.status == "won" for game in games) or not any(g.playing for g in games)


def winner_of(games: Sequence[AnySession]) -> int | None:
    """The number of the game that has just decided the contest, or None for a dead heat.

    It is the one that is won; or if neither or both are, the one with the higher score.
    """
    first, second = (
        (game.state.status == "won", game.rules.score(game.state) or 0) for game in games
    )
    if first == second:
        return None
    return 0 if first > second else 1
