"""What a game has earned. Bests, averages, stars and the daily all ask here."""

from enum import IntFlag
from typing import Protocol


class Aid(IntFlag):
    """Why a game is assisted. The values are stored, so they never change."""

    NONE = 0
    HINT = 1
    UNDO = 2
    SHOW_ME = 4
    KNOWN_DEAL = 8
    FILE = 16
    PAUSE = 32
    # 64 was once stored beside SHOW_ME, and is not to be used again.
    PRACTICE = 128
    """It was taken up from a moment of a review."""
    GHOST = 256


BORROWED_MOVES = Aid.SHOW_ME | Aid.FILE
"""The aids that put moves which are not the player's into a game."""


class Result(Protocol):
    """A game that is no longer being played."""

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
    return not aids & (BORROWED_MOVES | Aid.PRACTICE)


def is_earned(game: Result) -> bool:
    """Whether a result is the player's own work. Stars that are already stored stand."""
    return earns_stars(game.aids) or bool(game.stars)


def was_given_up(game: Result) -> bool:
    """Whether the player abandoned the game. A lost one has 0 stars; an abandoned one has None."""
    return game.status == "over" and game.stars is None


def earns_daily(game: Result) -> bool:
    return game.status != "playing" and not was_given_up(game) and is_earned(game)


def is_averaged(game: Result) -> bool:
    """Assisted solves stay out. Pausing and then giving up is still a DNF."""
    return not game.assisted or (was_given_up(game) and game.aids == Aid.PAUSE)
