"""Decides what a game has earned. Bests, averages, stars and dailies all follow these rules."""

from enum import IntFlag
from typing import Protocol

MOST_STARS = 3


class Aid(IntFlag):
    """The kinds of help that mark a game as assisted. The values are stored, so never change."""

    NONE = 0
    HINT = 1
    UNDO = 2
    SHOW_ME = 4
    """The coach made some of the moves."""
    KNOWN_DEAL = 8
    """The player had seen this deal before."""
    FILE = 16
    """Some of the moves came from a file."""
    PAUSE = 32
    """The player went on with a timed game after its clock had been stopped."""
    # 64 was once stored beside SHOW_ME, and is not to be used again.
    PRACTICE = 128
    """The game is a retry: it was taken up from a moment of a review."""
    GHOST = 256
    """The player followed a race's ghost."""


BORROWED_MOVES = Aid.SHOW_ME | Aid.FILE
"""The aids that put moves which are not the player's into a game."""


class Result(Protocol):
    """What these rules need to know of a stored game. The store's `Summary` fits it."""

    @property
    def kind(self) -> str: ...
    @property
    def status(self) -> str: ...
    @property
    def elapsed_ms(self) -> int: ...
    @property
    def stars(self) -> int | None: ...
    @property
    def assisted(self) -> int: ...
    @property
    def aids(self) -> int: ...


def earns_stars(aids: int) -> bool:
    """Whether a game with these aids can earn stars. Borrowed moves and retries cannot."""
    return not aids & (BORROWED_MOVES | Aid.PRACTICE)


def costs_third_star(aids: int, has_hidden_things: bool) -> bool:
    """Whether these aids hold a level to two stars: a hint, or an undo of what showed a secret."""
    return bool(aids & Aid.HINT) or (has_hidden_things and bool(aids & Aid.UNDO))


def is_earned(game: Result) -> bool:
    """Whether a result is the player's own work. Stars that are already stored stand."""
    return earns_stars(game.aids) or bool(game.stars)


def was_given_up(game: Result) -> bool:
    """Whether the player abandoned the game. A lost one has 0 stars; an abandoned one has None."""
    return game.status == "over" and game.stars is None


def earns_daily(game: Result) -> bool:
    """Whether a daily earns its stamp: it was played to its end, won or lost, by the player."""
    return game.status != "playing" and not was_given_up(game) and is_earned(game)


def is_averaged(game: Result) -> bool:
    """Whether a result counts towards the player's averages.

    Assisted games do not, except one that was only paused and then abandoned. That still counts,
    as a DNF (did not finish).
    """
    return not game.assisted or (was_given_up(game) and game.aids == Aid.PAUSE)
