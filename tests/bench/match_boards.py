"""Check the board after random moves in every kind of game: python -m tests.bench.match_boards"""

from itertools import count

from game.catalog import open_game
from game.match.rules import VARIANTS
from tests.support import LEVELS
from tests.support.gems import MATCH2_LEVELS, play_at_random
from tests.support.random_levels import random_level

SIZES = ("5x5", "6x6", "8x8", "12x5", "5x12", "12x12")
MOVES_A_VERSION = 100_000
LONGEST_GAME = 200
COMPOSED_LEVELS = 2000


def check_version(version, levels):
    """Share the moves among a version's free play and its levels, and report how many were made."""
    kinds = [f"match{version}-{size}-{variant}" for variant in VARIANTS for size in SIZES]
    kinds += [f"match{version}-level{number}" for number in levels]
    moves = 0
    games = 0
    for kind in kinds:
        enough = moves + MOVES_A_VERSION / len(kinds)
        for seed in count():
            moves += play_at_random(open_game(f"{kind}-{seed}"), LONGEST_GAME)
            games += 1
            if moves > enough:
                break
    report(f"match{version}", moves, f"{games:,} games of {len(kinds)} kinds")


def check_composed_levels():
    moves = sum(play_at_random(random_level(seed), LONGEST_GAME) for seed in range(COMPOSED_LEVELS))
    report("match2", moves, f"{COMPOSED_LEVELS:,} levels composed by chance")


def report(mode, moves, games):
    print(f"{mode}: {moves:,} random moves in {games}: no broken board", flush=True)


def main():
    check_version(2, MATCH2_LEVELS)
    check_composed_levels()
    check_version(1, LEVELS)


if __name__ == "__main__":
    main()
