"""What commands print, on terminals and pipes that differ from system to system."""

import errno
import subprocess
import sys

import pytest

from game.core.error_causes import cause_of
from game.core.errors import quoted
from tests.support import DEADLINE, ROOT


def test_no_message_doubles_a_backslash(cli, tmp_path):
    missing = tmp_path / "no\\such"
    messages = [
        cli.complaint("show", "a\\b"),
        cli.complaint("sh\\ow"),
        cli.complaint("export", "maze1-5x5-A", "-o", missing / "a.svg"),
        cause_of(FileNotFoundError(errno.ENOENT, "gone", str(missing)), whole=True),
        quoted("C:\\new\n"),
    ]
    assert [("\\" in message, "\\\\" in message) for message in messages] == [(True, False)] * 5
    assert "\n" not in messages[-1]


def test_a_reader_that_has_had_enough_is_no_error():
    command = [sys.executable, "-m", "game", "show", "maze1-200x200-A"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as process:
        assert process.stdout.readline().strip() == b"maze1-200x200-A"
        process.stdout.close()
        assert (process.stderr.read(), process.wait(DEADLINE)) == (b"", 0)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_character_that_the_output_cannot_hold_is_escaped(tmp_path, monkeypatch, encoding):
    for name in "XDG_DATA_HOME", "APPDATA", "HOME":
        monkeypatch.setenv(name, str(tmp_path / "数据"))
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    command = [sys.executable, "-m", "game", "desktop", "install"]
    assert b"\\u6570\\u636e" in subprocess.check_output(command, cwd=ROOT)
