"""A store is damaged at random, many times: python -m tests.bench.damage [TRIES]"""

import random
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from game.store import Store
from tests.support import session, solution

PAGE = 4096
MOST_GAMES = 120


def flip_a_bit_of_the_first_page(data, choices):
    """One that is in use: most of the page is empty."""
    used = [at for at in range(PAGE) if at < 100 or data[at]]
    data[choices.choice(used)] ^= 1 << choices.randrange(8)


def cut_off_the_last_page(data, _choices):
    del data[-PAGE:]


def won_games(count):
    for number in range(count):
        game = session(f"maze1-4x4-{number}")
        game.record.id = random.Random(number).randbytes(12).hex()
        for move in solution(game.rules).moves:
            game.record.elapsed_ms += 300
            game.play([move])
        yield game


def contents(path):
    """What a launch finds: the results, and the moves of each."""
    with closing(Store(path)) as store:
        store.settings()
        return [(r.code, r.status, r.length, r.score) for r in store.results()], store.all_moves()


def experiment(folder, tries, most_games=MOST_GAMES):
    """How many tries of each harm kept every result, and how many every move too."""
    choices, games, kept = random.Random(10), list(won_games(most_games)), Counter()
    path = folder / "store" / "gridfall.db"
    for number in range(tries):
        with closing(Store(path)) as store:
            for game in games[: choices.randint(1, most_games)]:
                store.save(game)
        results, moves = contents(path)
        data = bytearray(path.read_bytes())
        harm = (flip_a_bit_of_the_first_page, cut_off_the_last_page)[number % 2]
        harm(data, choices)
        path.write_bytes(data)
        results_left, moves_left = contents(path)
        kept[harm.__name__, "results"] += results_left == results
        kept[harm.__name__, "moves"] += (results_left, moves_left) == (results, moves)
        shutil.rmtree(path.parent)
    return kept


def main(tries=100):
    with tempfile.TemporaryDirectory() as folder:
        kept = experiment(Path(folder), tries)
    for (harm, what), count in kept.items():
        print(f"{harm.replace('_', ' ')}: {count} of {tries // 2} kept all {what}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
