"""Loading players' picture files, good and bad."""

import io
import sys

import pytest
from PIL import EpsImagePlugin, Image

from game.core.errors import BadInput
from game.pictures import loading
from game.pictures.library import picture_for
from scenes.devices.background import BackgroundTask
from tests.game.pictures.helpers import exported, mean_difference, red_over_blue
from tests.support import SHARED, needs_shared

EXPECTED = sorted(path.stem for path in (SHARED / "pictures" / "expected").glob("*.png"))


@needs_shared
@pytest.mark.parametrize("name", EXPECTED)
def test_real_photos_load_as_a_viewer_shows_them(cli, tmp_path, name):
    with Image.open(SHARED / "pictures" / "expected" / f"{name}.png") as expected:
        assert mean_difference(exported(cli, SHARED / "pictures" / name, tmp_path), expected) < 6


@pytest.mark.parametrize("image_format", ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF"])
def test_each_format_loads_whatever_its_name(tmp_path, image_format):
    red_over_blue().save(tmp_path / "photo.TXT", image_format)
    in_thread = BackgroundTask(lambda: loading.load_picture(tmp_path / "photo.TXT"))
    assert mean_difference(in_thread.result(), red_over_blue()) < 6


@pytest.mark.parametrize("image_format", ["JPEG", "TIFF"])
def test_a_sideways_picture_is_turned_once(tmp_path, image_format):
    exif = Image.Exif()
    exif[274] = 6
    red_over_blue().rotate(90).save(tmp_path / "photo", image_format, exif=exif)
    assert mean_difference(loading.load_picture(tmp_path / "photo"), red_over_blue()) < 6


@pytest.mark.parametrize(
    ("mode", "colour", "expected"),
    [
        ("I;16", 32896, (128,) * 3),
        ("RGBA", (0, 0, 0, 0), (255,) * 3),
        ("1", 1, (255,) * 3),
        ("CMYK", (255, 0, 0, 0), (0, 255, 255)),
    ],
)
def test_16_bit_transparent_1_bit_and_cmyk_pictures_become_rgb(tmp_path, mode, colour, expected):
    Image.new(mode, (8, 8), colour).save(tmp_path / "a.tif")
    assert loading.load_picture(tmp_path / "a.tif").getpixel((0, 0)) == expected


def encoded(image_format):
    picture_for("harbour", (1, 1), (200, 200)).save(data := io.BytesIO(), image_format)
    return data.getvalue()


def test_a_bad_file_is_named_with_its_cause(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "_enable_heif", lambda: False)
    huge = bytearray(encoded("BMP"))
    huge[18:26] = (20_000).to_bytes(4, "little") * 2
    files = {
        "is empty": b"",
        "cut off": encoded("JPEG")[:3000],
        "cut off or": encoded("PNG")[:20],
        "not a picture": b"hello",
        "400 megapixels": huge,
        "pip install pillow-heif": b"\0\0\0\x18ftypheic" + bytes(40),
        "does not exist": None,
    }
    for number, (cause, data) in enumerate(files.items()):
        if data is not None:
            (tmp_path / str(number)).write_bytes(data)
        assert cause in cli.complaint("play", "slide1-3x3-A", "--picture", tmp_path / str(number))


@pytest.mark.parametrize("start", [b"%!PS-AdoWEBP", b"%!PSftypavif", b"%!PSftypheic"])
def test_postscript_disguised_as_a_picture_never_reaches_ghostscript(tmp_path, monkeypatch, start):
    calls = []
    monkeypatch.setattr(EpsImagePlugin, "Ghostscript", lambda *args, **options: calls.append(args))
    header = b"\n%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 64 64\n%%EndComments\n"
    (path := tmp_path / "photo.webp").write_bytes(start + header + b"showpage\n%%EOF\n")
    with pytest.raises(BadInput, match=r"not a picture|damaged|HEIC"):
        loading.load_picture(path)
    assert calls == []


def test_a_downloaded_build_says_to_save_heic_as_jpeg(tmp_path, monkeypatch):
    (photo := tmp_path / "a.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(20))
    monkeypatch.setattr(loading, "_enable_heif", lambda: False)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(BadInput, match="Save it as JPEG"):
        loading.load_picture(photo)
