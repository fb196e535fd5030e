"""The long monkey run: python -m tests.bench.monkey [EVENTS [SEED]]"""

import sys
from pathlib import Path
from unittest.mock import patch

from tests.bench.sandbox import sandbox


def main(events=200_000, seed=1):
    with sandbox(), patch("scenes.shell.saved.open_with_system"):
        from tests.support.monkey import Monkey, make_files
        from tests.support.player import Player

        monkey = Monkey(Player(), seed, make_files(Path.home() / "Pictures"))
        try:
            monkey.run(events)
        finally:
            monkey.player.close()
            print(monkey.screens.total(), "events:", dict(monkey.screens.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
