"""What Windows, and a start with no terminal, do differently."""

import errno
import io
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from game.__main__ import main
from game.core.error_causes import cause_of
from game.core.errors import BadInput, last_told, quoted
from game.pictures import loading
from game.system import files, folders
from tests.support import DEADLINE, ROOT


def test_no_folder_that_a_test_can_reach_is_the_players(tmp_path):
    for name in "data", "documents", "pictures", "downloads":
        assert getattr(folders, f"{name}_folder")().is_relative_to(tmp_path)


def test_no_message_doubles_a_backslash(cli, tmp_path):
    missing = tmp_path / "no\\such"
    messages = [
        cli.complaint("show", "a\\b"),
        cli.complaint("sh\\ow"),
        cli.complaint("export", "maze1-5x5-A", "-o", missing / "a.svg"),
        cause_of(FileNotFoundError(errno.ENOENT, "gone", str(missing)), whole=True),
        quoted("C:\\new\n"),
    ]
    assert [("\\" in words, "\\\\" in words) for words in messages] == [(True, False)] * 5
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


@pytest.fixture
def boxes(monkeypatch):
    last_told.clear()
    monkeypatch.setattr("scenes.devices.alert.alert", (shown := []).append)
    return shown


def test_a_crash_from_a_launcher_raises_a_box_that_names_its_log(cli, boxes, monkeypatch):
    monkeypatch.setattr("scenes.app.run", lambda launch: 1 / 0)
    assert cli()[0] == 1
    assert "Traceback" in Path(boxes[0].partition("the log is ")[2]).read_text()


def test_bad_input_raises_a_box_under_pythonw_and_never_in_a_script(cli, boxes, monkeypatch):
    cli.complaint("play", "nonsense")
    assert not boxes
    last_told.clear()
    with monkeypatch.context() as pythonw:
        for name, value in {"platform": "win32", "stdout": None, "stderr": None}.items():
            pythonw.setattr(sys, name, value)
        assert main() == 2
    assert "nonsense" in boxes[0]


def test_a_file_that_is_only_online_is_judged_by_its_name(tmp_path, monkeypatch):
    Image.new("RGB", (4, 4)).save(picture := io.BytesIO(), "PNG")
    (tmp_path / "notes.txt").write_bytes(picture.getvalue())
    (tmp_path / "Beach.JPG").write_text("not here")
    assert [path.name for path in tmp_path.iterdir() if loading.is_picture(path)] == ["notes.txt"]
    monkeypatch.setattr(files, "_windows_attributes", lambda path: files.ONLINE_ONLY)
    assert [path.name for path in tmp_path.iterdir() if loading.is_picture(path)] == ["Beach.JPG"]


def test_a_download_says_what_to_do_with_heic(tmp_path, monkeypatch):
    (photo := tmp_path / "a.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(20))
    monkeypatch.setattr(loading, "_enable_heif", lambda: False)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(BadInput, match="Save it as JPEG"):
        loading.load_picture(photo)


@pytest.mark.parametrize(("flags", "is_online_only"), [(0x40000020, True), (0x20, False)])
def test_a_cloud_only_file_on_macos_is_not_read(tmp_path, monkeypatch, flags, is_online_only):
    (photo := tmp_path / "Beach.jpg").write_text("not here")
    status = SimpleNamespace(st_mode=photo.stat().st_mode, st_flags=flags)
    with monkeypatch.context() as macos:
        macos.setattr(Path, "stat", lambda path, **options: status)
        was_judged_by_name = loading.is_picture(photo)
    assert was_judged_by_name == is_online_only
