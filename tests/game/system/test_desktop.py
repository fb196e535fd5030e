"""Adding and removing the launcher on each system."""

import os
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.system import desktop
from tests.support.desktop import eventually

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
needs_freedesktop = pytest.mark.skipif(
    not (shutil.which("desktop-file-validate") and shutil.which("gio")),
    reason="desktop-file-validate or gio is not installed",
)


@pytest.fixture
def awkward_python(tmp_path, monkeypatch):
    """A folder with an awkward name, whose stand-in for Python notes how it was started."""
    (folder := tmp_path / "my 100% 游戏 $HOME \"q\" 'a' \\ %f=1").mkdir()
    (python := folder / "python").write_text('#!/bin/sh\necho "$@" > part && mv part started\n')
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    monkeypatch.setattr(desktop, "PACKAGES_FOLDER", folder)
    return folder


def started(folder):
    eventually((folder / "started").exists)
    return (folder / "started").read_text()


@needs_freedesktop
def test_the_desktop_file_is_valid_starts_the_game_and_goes_cleanly(
    cli, awkward_python, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_DATA_HOME", str(data := tmp_path / "xdg"))
    (data / "applications").mkdir(parents=True)
    (other := data / "applications" / "other.desktop").touch()
    assert cli("desktop", "install")[0] == 0
    entry = data / "applications" / "gridfall.desktop"
    assert (
        subprocess.run(["desktop-file-validate", entry], capture_output=True, check=True).stdout
        == b""
    )
    subprocess.run(["gio", "launch", entry], check=True, env=os.environ | {"LC_ALL": "C.UTF-8"})
    assert started(awkward_python) == "-m game\n"
    assert cli("desktop", "remove")[0] == 0
    assert [path for path in data.rglob("*") if path.is_file()] == [other]
    assert "no launcher" in cli("desktop", "remove")[1]


@pytest.mark.skipif(sys.platform == "win32", reason="needs sh")
def test_the_app_bundles_script_starts_the_game(awkward_python, monkeypatch):
    with monkeypatch.context() as macos:
        macos.setattr(sys, "platform", "darwin")
        desktop.install()
        contents = Path.home() / "Applications/Gridfall.app/Contents"
        info = plistlib.loads((contents / "Info.plist").read_bytes())
        subprocess.run([contents / "MacOS" / info["CFBundleExecutable"]], check=True)
        desktop.remove()
    assert started(awkward_python) == "-m game\n"
    assert info["LSArchitecturePriority"][0] == "arm64"
    assert not list((Path.home() / "Applications").iterdir())


@on_windows
def test_the_windows_shortcut_starts_the_game_without_a_console(cli, tmp_path, monkeypatch):
    (folder := tmp_path / "my 100% 游戏 $HOME 'a'").mkdir()
    script = "import os, sys; open('part', 'w').write(sys.executable); os.rename('part', 'started')"
    (folder / "game.py").write_text(script)
    monkeypatch.setattr(desktop, "PACKAGES_FOLDER", folder)
    monkeypatch.setenv("APPDATA", str(folder))
    assert cli("desktop", "install")[0] == 0
    (link,) = folder.rglob("*.lnk")
    os.startfile(link)
    assert started(folder).endswith("pythonw.exe")
    assert cli("desktop", "remove")[0] == 0
    assert not link.exists()


def test_a_launcher_that_was_not_written_is_not_called_added(cli, monkeypatch):
    monkeypatch.setattr(desktop, "write_atomically", lambda path, data: None)
    assert "cannot add the launcher" in cli.complaint("desktop", "install")
