"""What the tests of pictures share."""

from PIL import Image, ImageChops, ImageStat

RED = (220, 30, 30)


BLUE = (30, 30, 220)


def red_over_blue(size=(64, 64)):
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0], size[1] // 2))
    return picture


def mean_difference(first, second):
    small = [
        image.convert("RGB").resize((32, 32), Image.Resampling.BOX) for image in (first, second)
    ]
    return sum(ImageStat.Stat(ImageChops.difference(*small)).mean) / 3


def exported(cli, source, tmp_path, game="slide1-4x4-A"):
    target = tmp_path / "out.png"
    assert cli("export", game, "--picture", source, "--solution", "-o", target) == (0, "", "")
    with Image.open(target) as image:
        return image.copy()
