from pathlib import Path

from tests.support.monkey import Monkey, make_files


def test_random_events_break_nothing(player, opened):
    monkey = Monkey(player, 1, make_files(Path.home() / "Pictures"))
    monkey.run(4000)
    assert len(monkey.screens) >= 8
