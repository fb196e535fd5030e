"""Commands whose standard streams are closed or full."""

import subprocess
import sys

import pytest

from tests.support import DEADLINE, ROOT

MAZE = "maze1-5x5-A"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")


def shell(command):
    """The exit status, standard output and standard error of a command with redirections."""
    line = ["sh", "-c", f'"$0" -m game {command}', sys.executable]
    options = {"cwd": ROOT, "capture_output": True, "text": True}
    done = subprocess.run(line, timeout=DEADLINE, **options)
    return done.returncode, done.stdout, done.stderr


@on_linux
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"show {MAZE} >/dev/full", "write to standard output: No space left on device"),
        ("--help >/dev/full", "write to standard output: No space left on device"),
        (f"solve {MAZE} --json >&-", "write to standard output: it is closed"),
        ("show - <&-", "read standard input: it is closed"),
        ("show - 0>/dev/null", "read standard input: Bad file descriptor"),
    ],
)
def test_a_failed_stream_is_one_line(command, cause):
    assert shell(command) == (2, "", f"gridfall: cannot {cause}\n")


@on_linux
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_with_no_standard_error_the_status_still_tells(redirection):
    assert shell(f"show nonsense {redirection}") == (2, "", "")


@on_linux
def test_export_needs_no_streams(tmp_path):
    assert shell(f"export maze1-50x50-A -o {tmp_path}/a.svg >&- 2>&- <&-")[0] == 0
    assert (tmp_path / "a.svg").read_text().startswith("<svg")
