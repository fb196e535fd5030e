from pathlib import Path

import pytest

from game import catalog
from game.core.search import best_solution
from game.core.session import Session
from game.player import daily

ROOT = Path(__file__).parents[2]
LEVELS = range(1, 31)
"""The numbers of the levels of `slide1`, `match1` and `maze2`."""
LEVELS_PER_WORLD = 5
SHARED = ROOT.parent / "shared"
DEADLINE = 180
"""Seconds after which any one wait has failed. It is far more than a busy machine needs."""
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is not beside the project")


def daily_game(mode, day):
    return daily.game_of(catalog.PUZZLES[mode].daily_kind(day), day)


def session(game, moves=""):
    started = Session(catalog.open_game(game))
    for move in started.rules.parse_moves(moves):
        started.play([move])
    return started


def stop_clock(game):
    """From now on only the test moves the game's clock, by setting `record.elapsed_ms`."""
    moment = game._now()
    game._now = lambda: moment
    return game


def solution(rules, state=None, seconds=None):
    rules.prepare()
    return best_solution(rules.solve(state or rules.deal()[0], seconds), seconds)
