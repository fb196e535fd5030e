"""Large input is read or refused. Where the work would be quadratic, these would never end."""

import os
import subprocess
import sys

import pytest

from game import catalog
from game.core.errors import BadInput
from game.files.gamefile import read_bytes
from game.system.writing import write_whole
from tests.support import DEADLINE, ROOT

BOARD = "1 2/0 3"
MAZE = "maze1-5x5-A"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")


@pytest.mark.parametrize("padding", [" ", ",", " ,", "\t"])
def test_a_padded_board_opens(cli, padding):
    text = f"1 2{padding * (60_000 // len(padding))}0 3"
    assert cli.json("show", text)[0]["code"] == catalog.find_game(text).code == BOARD


@pytest.mark.parametrize(
    "unit", ["a", "1", "|", "-", "| ", "[", "1,", "maze", "maze1-", "http://", "\u0301\u0316", "ﷺ"]
)
@pytest.mark.parametrize("length", [90_000, 400_000])
def test_a_long_line_is_refused(cli, unit, length):
    text = unit * (length // len(unit))
    assert len(cli.complaint("show", "-", stdin=text.encode())) < 200
    with pytest.raises(BadInput):
        catalog.find_game(text)


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: "\n" * 1_000_000, "250,000 lines"),
        (lambda: "#\r" * 250_001, "250,000 lines"),
        (lambda: "1 2" + " " * 100_000 + "0 3", "100,000 characters"),
        (lambda: f"{MAZE} | " + "U1000" * 20_000, "2,000,000 moves"),
        (lambda: "maze1-1000x1000-A\n" * 51, "50,000,000 rooms"),
    ],
)
def test_a_limit_is_stated_in_the_message_and_the_manual(cli, make, limit):
    assert limit in cli.complaint("show", "-", stdin=make().encode())
    assert limit in (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")


def test_a_replay_of_100_000_moves_opens():
    times = " ".join(str(number * 700) for number in range(100_000))
    (entry,) = read_bytes(f"{BOARD} | {'D U ' * 50_000} | {times}".encode())
    assert entry.open().loaded().state.length == 100_000


@pytest.mark.parametrize(
    ("code", "count", "limit"), [(MAZE, 500, "1 to 100"), ("maze1-1000x1000-A", 5, "4,000,000")]
)
def test_a_file_of_codes_is_a_set_and_has_its_limits(cli, tmp_path, code, count, limit):
    codes = f"{code}\n".encode() * count
    assert limit in cli.complaint("export", "-", "-o", tmp_path / "a.pdf", stdin=codes)
    assert not (tmp_path / "a.pdf").exists()


def shell(command):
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


@needs_links
@pytest.mark.parametrize("exists", [True, False])
def test_export_writes_through_a_link(cli, tmp_path, exists):
    link, target = tmp_path / "link.svg", tmp_path / "target.svg"
    if exists:
        target.touch(0o600)
    link.symlink_to(target.name)
    assert cli("export", MAZE, "-o", link)[0] == 0
    assert link.is_symlink()
    assert target.read_text().startswith("<svg")
    assert not exists or target.stat().st_mode & 0o777 == 0o600


@needs_links
def test_a_loop_of_links_is_refused_and_a_pipe_stays_a_pipe(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(BadInput, match="symbolic links"):
        write_whole(tmp_path / "loop", b"new")
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(tmp_path / "pipe", b"new")
        assert reader.read() == b"new"


def test_export_refuses_a_read_only_file(cli, tmp_path):
    path = tmp_path / "a.svg"
    path.write_text("mine")
    path.chmod(0o444)
    assert "read-only" in cli.complaint("export", MAZE, "-o", path)
    assert path.read_text() == "mine"
