"""What a crash or bad input shows when there is no terminal."""

import sys
from pathlib import Path

import pytest

from game.__main__ import main
from game.core.errors import recent_errors


@pytest.fixture
def boxes(monkeypatch):
    recent_errors.clear()
    monkeypatch.setattr("scenes.devices.alert.alert", (shown := []).append)
    return shown


def test_a_crash_from_a_launcher_raises_a_box_that_names_its_log(cli, boxes, monkeypatch):
    monkeypatch.setattr("scenes.app.run", lambda launch: 1 / 0)
    assert cli()[0] == 1
    assert "Traceback" in Path(boxes[0].partition("the log is ")[2]).read_text()


def test_bad_input_raises_a_box_under_pythonw_and_never_in_a_script(cli, boxes, monkeypatch):
    cli.complaint("play", "nonsense")
    assert not boxes
    recent_errors.clear()
    with monkeypatch.context() as pythonw:
        for name, value in {"platform": "win32", "stdout": None, "stderr": None}.items():
            pythonw.setattr(sys, name, value)
        assert main() == 2
    assert "nonsense" in boxes[0]
