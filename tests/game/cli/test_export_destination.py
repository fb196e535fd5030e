"""Exporting to a link, a pipe or a read-only file."""

import os
import sys

import pytest

from game.core.errors import BadInput
from game.system.writing import write_atomically

MAZE = "maze1-5x5-A"
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")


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
        write_atomically(tmp_path / "loop", b"new")
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(tmp_path / "pipe", b"new")
        assert reader.read() == b"new"


def test_export_refuses_a_read_only_file(cli, tmp_path):
    path = tmp_path / "a.svg"
    path.write_text("mine")
    path.chmod(0o444)
    assert "read-only" in cli.complaint("export", MAZE, "-o", path)
    assert path.read_text() == "mine"
