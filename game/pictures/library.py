"""The pictures that a game can name, and cutting them to a board's shape."""

from PIL import Image

from assets import ASSETS

ILLUSTRATIONS = ("harbour", "balloons")


def open_named(name: str, side: int) -> Image.Image:
    """The picture, at no less than `side` pixels where it has them."""
    with Image.open(ASSETS / "illustrations" / f"{name}.jpg") as file:
        file.draft("RGB", (side, side))
        return file.convert("RGB")


def fitted(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    """The largest centred part of that shape, at that size."""
    scale = min(picture.width / size[0], picture.height / size[1])
    left = max(0, (picture.width - size[0] * scale) / 2)
    top = max(0, (picture.height - size[1] * scale) / 2)
    box = (left, top, picture.width - left, picture.height - top)
    return picture.resize(size, Image.Resampling.BICUBIC, box, reducing_gap=2)
