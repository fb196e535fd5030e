"""Random moves in every way to play, checking each board: python -m tests.bench.match_boards"""

from itertools import count

from game.catalog import open_game
from game.match.level_files import level_kind
from game.match.rules import WAYS
from tests.support import LEVELS
from tests.support.gems import play_at_random

SIZES = ("5x5", "6x6", "8x8", "12x5", "5x12", "12x12")
KINDS = [f"match1-{size}-{way}" for way in WAYS for size in SIZES]
KINDS += [level_kind(number) for number in LEVELS]
MOVES_A_KIND = 2100
LONGEST_GAME = 200


def main():
    moves = games = 0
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
