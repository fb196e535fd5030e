"""Check the board after random moves in every kind of game: python -m tests.bench.match_boards"""

from itertools import count

from game.catalog import open_game
from game.match.rules import VARIANTS
from tests.support import LEVELS
from tests.support.gems import level_kind, play_at_random

SIZES = ("5x5", "6x6", "8x8", "12x5", "5x12", "12x12")
KINDS = [f"match1-{size}-{variant}" for variant in VARIANTS for size in SIZES]
KINDS += [level_kind(number) for number in LEVELS]
MOVES_A_KIND = 2100
LONGEST_GAME = 200


def main():
    moves = 0
    games = 0
    for kind in KINDS:
        enough = moves + MOVES_A_KIND
        for seed in count():
            moves += play_at_random(open_game(f"{kind}-{seed}"), LONGEST_GAME)
            games += 1
            if moves >= enough:
                break
    print(f"{moves:,} random moves in {games:,} games of {len(KINDS)} kinds: no broken board")


if __name__ == "__main__":
    main()
