"""The bot of `match2`, which plans for the goal by sampling the refills that it cannot see."""

from collections.abc import Generator
from dataclasses import replace
from heapq import nlargest

from game.core.rng import Random
from game.match.board import Board
from game.match.bot import Appraisal, foresee, look_one_move_ahead, worth
from game.match.cascade import Cascade
from game.match.hiding import with_picture_guessed
from game.match.level import Level
from game.match.state import MatchState
from game.match.swaps import Swap, is_pairing, legal_moves

CANDIDATES = 3
"""How many of the moves that look best are tried with sampled refills."""
SAMPLES = 2
MANY_MOVES = 22
"""A board with more moves than this has one sample, since each costs it so much."""
SAMPLES_WEIGHT = 0.6
"""How far the samples are trusted, against what can be foreseen for certain. They are few."""
SEQUEL_WEIGHT = 0.6
"""What a gain that is on offer for the next move counts for, against one that is made now."""
MOST_FROM_A_SEQUEL = 2000
"""So that a win which is only likely next move is never put before a win now."""


def plan(level: Level, state: MatchState, including: Swap | None = None) -> Appraisal:
    """What the best few moves, and `including`, are worth with the best move after each."""
    foreseen = yield from look_one_move_ahead(level, state, including)
    level = with_picture_guessed(level, state)
    candidates = nlargest(CANDIDATES, foreseen, key=lambda move: foreseen[move])
    if including and including not in candidates:
        candidates.append(including)
    samples = 1 if len(foreseen) > MANY_MOVES else SAMPLES
    worths = {}
    for move in candidates:
        total = 0.0
        for sample in range(samples):
            imagined = replace(state, random=Random.from_seed(f"{state.length} {sample}").state)
            total += yield from _worth_with_sequel(level, imagined, move)
        worths[move] = SAMPLES_WEIGHT * total / samples + (1 - SAMPLES_WEIGHT) * foreseen[move]
    return worths


def _worth_with_sequel(level: Level, state: MatchState, move: Swap) -> Generator[None, None, float]:
    """What a move is worth with this state's refills, and the best that could be done next."""
    cascade = Cascade(Board(level, state), state.aims)
    cascade.resolve_move(*move, state.length + 1)
    now = worth(cascade.board, state)
    after = cascade.state("playing", state.length + 1)
    yield
    if level.is_won(after.tally) or after.length == level.moves:
        return now
    standing = worth(cascade.board, after)
    best = standing
    for sequel in _sequels(level, after):
        best = max(best, worth(foresee(level, after, sequel).board, after))
        yield
    return now + SEQUEL_WEIGHT * min(best - standing, MOST_FROM_A_SEQUEL)


def _sequels(level: Level, state: MatchState) -> list[Swap]:
    """The legal moves, less those that swap a special with a gem. Its press stands for them."""
    table = level.table
    sequels = []
    for origin, target in legal_moves(state.grid, table):
        first, second = state.grid.pieces[origin], state.grid.pieces[target]
        has_special = first.type in table.specials or second.type in table.specials
        if origin == target or not has_special or is_pairing(first, second, table):
            sequels.append((origin, target))
    return sequels
