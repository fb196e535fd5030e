"""`.gridfall` files, which come from other people."""

import io

import pytest
from PIL import Image

from game import cli as command_line
from game.files import photo_puzzle
from game.pictures.library import photo_names, picture_for

CODE = "slide1-4x3-A"


def jpeg(size=(40, 30), form="JPEG"):
    Image.new("RGB", size, "red").save(data := io.BytesIO(), form)
    return data.getvalue()


@pytest.fixture
def sent(cli, tmp_path):
    exif = Image.Exif()
    exif[270] = "12 Secret Street"
    photo = tmp_path / "private name.jpg"
    Image.new("RGB", (600, 600), "blue").save(photo, exif=exif, comment=b"Secret comment")
    assert cli("export", CODE, "--picture", photo, "-o", tmp_path / "a.gridfall") == (0, "", "")
    return tmp_path / "a.gridfall"


def test_the_file_holds_the_code_and_the_cropped_photo_and_nothing_else(sent):
    code, photo = photo_puzzle.unpack(data := sent.read_bytes())
    assert (code, photo.width * 3) == (CODE, photo.height * 4)
    assert not any(secret in data for secret in (b"Secret", b"private", b"Exif"))


def test_the_file_is_a_game_for_every_command(cli, sent, tmp_path):
    for command in "show", "solve", "review":
        assert cli.json(command, sent)[0]["code"] == CODE
    assert cli.json("show", "-", stdin=sent.read_bytes())[0]["code"] == CODE
    assert cli("export", sent, "-o", tmp_path / "b.png", "--solution")[0] == 0
    assert Image.open(tmp_path / "b.png").getpixel((9, 9)) == pytest.approx((0, 0, 255), abs=4)
    assert photo_names() == []
    launch = command_line.run(["play", str(sent), "--player", "Bo"])
    assert (photo_names(), photo_names(launch.player.id)) == ([], [launch.picture])
    assert picture_for(launch.picture, (4, 3), (8, 6)).getpixel((1, 1))[2] > 250


START = photo_puzzle.MARK + b"1\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (START + b"slide1-3x3-A\n" + jpeg()[:200], "cut off or damaged"),
        (START + b"slide1-3x3-A\n" + jpeg(form="PNG"), "cut off or damaged"),
        (START + b"slide1-3x3-A", "cut off or damaged"),
        (START + b"slide1-3x3-A\n" + jpeg((4097, 8)), "at most 4096 pixels"),
        (START + b"slide1-3x3-A\n" + jpeg() + bytes(12 << 20), "at most 12 MB"),
        (START + b"../pictures/x\n" + jpeg(), "not a game code"),
        (START + b"maze2-9x9-A\n" + jpeg(), "not played with a photo"),
        (photo_puzzle.MARK + b"2\nslide1-3x3-A\n" + jpeg(), "newer Gridfall"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_cause(cli, data, cause):
    assert cause in cli.complaint("show", "-", stdin=data)


def test_there_is_nothing_to_send_without_a_photo(cli, tmp_path):
    assert "--picture" in cli.complaint("export", CODE, "-o", tmp_path / "a.gridfall")
