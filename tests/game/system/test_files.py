"""Files that are only on a cloud drive, which must not be downloaded by a look."""

import io
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from game.pictures import loading
from game.system import files


def test_a_file_that_is_only_online_is_judged_by_its_name(tmp_path, monkeypatch):
    Image.new("RGB", (4, 4)).save(picture := io.BytesIO(), "PNG")
    (tmp_path / "notes.txt").write_bytes(picture.getvalue())
    (tmp_path / "Beach.JPG").write_text("not here")
    assert [path.name for path in tmp_path.iterdir() if loading.is_picture(path)] == ["notes.txt"]
    monkeypatch.setattr(files, "_windows_attributes", lambda path: files.ONLINE_ONLY)
    assert [path.name for path in tmp_path.iterdir() if loading.is_picture(path)] == ["Beach.JPG"]


@pytest.mark.parametrize(("flags", "is_online_only"), [(0x40000020, True), (0x20, False)])
def test_a_cloud_only_file_on_macos_is_not_read(tmp_path, monkeypatch, flags, is_online_only):
    (photo := tmp_path / "Beach.jpg").write_text("not here")
    status = SimpleNamespace(st_mode=photo.stat().st_mode, st_flags=flags)
    with monkeypatch.context() as macos:
        macos.setattr(Path, "stat", lambda path, **options: status)
        was_judged_by_name = loading.is_picture(photo)
    assert was_judged_by_name == is_online_only
