import io

import pytest
from PIL import EpsImagePlugin, Image, ImageChops, ImageStat

from game.core.errors import BadInput
from game.pictures import loading
from game.pictures.cutting import Crop, lookalikes
from game.pictures.library import ILLUSTRATIONS, cropped_jpeg, keep, picture_for
from scenes.devices.background import BackgroundTask
from tests.support import SHARED, needs_shared

EXPECTED = sorted(path.stem for path in (SHARED / "pictures" / "expected").glob("*.png"))
RED, BLUE = (220, 30, 30), (30, 30, 220)


def red_over_blue(size=(64, 64)):
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0], size[1] // 2))
    return picture


def error(first, second):
    small = [
        image.convert("RGB").resize((32, 32), Image.Resampling.BOX) for image in (first, second)
    ]
    return sum(ImageStat.Stat(ImageChops.difference(*small)).mean) / 3


def exported(cli, source, tmp_path, game="slide1-4x4-A"):
    target = tmp_path / "out.png"
    assert cli("export", game, "--picture", source, "--solution", "-o", target) == (0, "", "")
    with Image.open(target) as image:
        return image.copy()


@needs_shared
@pytest.mark.parametrize("name", EXPECTED)
def test_pictures_as_players_bring_them(cli, tmp_path, name):
    with Image.open(SHARED / "pictures" / "expected" / f"{name}.png") as expected:
        assert error(exported(cli, SHARED / "pictures" / name, tmp_path), expected) < 6


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF"])
def test_each_format_loads_whatever_its_name(tmp_path, kind):
    red_over_blue().save(tmp_path / "photo.TXT", kind)
    in_thread = BackgroundTask(lambda: loading.load_picture(tmp_path / "photo.TXT"))
    assert error(in_thread.result(), red_over_blue()) < 6


@pytest.mark.parametrize("kind", ["JPEG", "TIFF"])
def test_a_sideways_picture_is_turned_once(tmp_path, kind):
    exif = Image.Exif()
    exif[274] = 6
    red_over_blue().rotate(90).save(tmp_path / "photo", kind, exif=exif)
    assert error(loading.load_picture(tmp_path / "photo"), red_over_blue()) < 6


@pytest.mark.parametrize(
    ("mode", "colour", "expected"),
    [
        ("I;16", 32896, (128,) * 3),
        ("RGBA", (0, 0, 0, 0), (255,) * 3),
        ("1", 1, (255,) * 3),
        ("CMYK", (255, 0, 0, 0), (0, 255, 255)),
    ],
)
def test_deep_clear_and_inked_pictures(tmp_path, mode, colour, expected):
    Image.new(mode, (8, 8), colour).save(tmp_path / "a.tif")
    assert loading.load_picture(tmp_path / "a.tif").getpixel((0, 0)) == expected


def encoded(kind):
    picture_for("harbour", (1, 1), (200, 200)).save(data := io.BytesIO(), kind)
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


def test_a_crop_has_the_boards_shape_and_stays_inside(cli, tmp_path):
    assert Crop().area((400, 100), (2, 1)) == (100, 0, 300, 100)
    assert Crop(9, -9, 2).area((400, 100), (1, 1)) == (350, 0, 400, 50)
    red_over_blue().save(tmp_path / "a.png")
    width, height = exported(cli, tmp_path / "a.png", tmp_path, "slide1-7x3-A").size
    assert width * 3 == height * 7


def test_blank_tiles_look_alike_and_no_illustration_has_any():
    sky = picture_for("harbour", (3, 3), (300, 300))
    sky.paste("skyblue", (0, 0, 300, 100))
    assert lookalikes(sky, (3, 3)) == {1, 2, 3}
    for name in ILLUSTRATIONS:
        assert not lookalikes(picture_for(name, (5, 5), (300, 300)), (5, 5))


def test_a_photo_is_kept_even_if_the_folder_will_not_take_it(home):
    home.write_text("a file where the folder should be")
    name = keep(cropped_jpeg(red_over_blue(), (3, 3)))
    assert error(picture_for(name, (3, 3), (90, 90)), red_over_blue()) < 6


@pytest.mark.parametrize("start", [b"%!PS-AdoWEBP", b"%!PSftypavif", b"%!PSftypheic"])
def test_postscript_disguised_as_a_picture_never_reaches_ghostscript(tmp_path, monkeypatch, start):
    calls = []
    monkeypatch.setattr(EpsImagePlugin, "Ghostscript", lambda *args, **options: calls.append(args))
    header = b"\n%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 64 64\n%%EndComments\n"
    (path := tmp_path / "photo.webp").write_bytes(start + header + b"showpage\n%%EOF\n")
    with pytest.raises(BadInput, match=r"not a picture|damaged|HEIC"):
        loading.load_picture(path)
    assert calls == []
