from pathlib import Path

from tests.support.monkey import Monkey, make_files


def test_random_events_break_nothing(player, monkeypatch):
    monkeypatch.setattr("scenes.puzzles.maze.printing.open_with_system", lambda path: None)
    monkey = Monkey(player, 1, make_files(Path.home() / "Pictures"))
    monkey.run(4000)
    assert len(monkey.screens) >= 8
