"""The pictures that a game can name: illustrations, plain colours, and copies of photos."""

import io
import os
import re
from contextlib import suppress
from pathlib import Path

from PIL import Image

from assets import ASSETS
from game.core.errors import BadInput
from game.core.grid import Size
from game.files import write_whole
from game.folders import data_folder
from game.pictures.cutting import CENTRED, Crop, board_size, cut

ILLUSTRATIONS = (
    *("harbour", "balloons", "koi", "glass", "fox", "rocket"),
    *("whale", "owl", "panda", "train", "peacock", "robot"),
)
PLAIN = ("rows", "fringe")
BANDS = (
    "#ff7b7b",
    "#ffb347",
    "#ffe566",
    "#8ee36b",
    "#4fdcc0",
    "#62c1ff",
    "#9d9bff",
    "#d48cff",
    "#ff92d0",
    "#d9d4f0",
)
PHOTO = re.compile("photo-[0-9a-f]+")
KEPT_SIDE = 2000

_unsaved: dict[str, bytes] = {}
"""Photos that the data folder would not take. They last until the game is closed."""


def picture_for(name: str, shape: Size, size: Size) -> Image.Image:
    """The named picture for a board of that shape. One that is gone gives an illustration."""
    if name in PLAIN:
        return _bands(name, shape).resize(size, Image.Resampling.NEAREST)
    if PHOTO.fullmatch(name):
        with suppress(OSError):
            return _open(io.BytesIO(_unsaved.get(name) or _photo_path(name).read_bytes()), size)
    return _open(
        ASSETS / "illustrations" / f"{name if name in ILLUSTRATIONS else ILLUSTRATIONS[0]}.jpg",
        size,
    )


def keep(photo: Image.Image, shape: Size, crop: Crop = CENTRED) -> str:
    """Copy the cropped photo into the data folder, so that its file may move. Gives its name."""
    from hashlib import sha256  # slow to import

    encoded = io.BytesIO()
    cut(photo, board_size(shape, KEPT_SIDE), crop).save(encoded, "JPEG", quality=92)
    name = f"photo-{sha256(encoded.getvalue()).hexdigest()[:24]}"
    try:
        _photo_path(name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(_photo_path(name), encoded.getvalue())
    except (OSError, BadInput):
        _unsaved[name] = encoded.getvalue()
    return name


def photos() -> list[str]:
    """Those that were kept, the newest first."""
    kept: list[Path] = []
    with suppress(OSError):
        kept = sorted(_photo_path("any").parent.glob("*.jpg"), key=os.path.getmtime)
    names = [*(path.stem for path in kept), *_unsaved]
    return list(dict.fromkeys(filter(PHOTO.fullmatch, reversed(names))))


def _photo_path(name: str) -> Path:
    return data_folder() / "pictures" / f"{name}.jpg"


def _open(source: Path | io.BytesIO, size: Size) -> Image.Image:
    with Image.open(source) as file:
        file.draft("RGB", size)
        return cut(file, size)


def _bands(name: str, shape: Size) -> Image.Image:
    """One pixel a tile. A fringe is a row with its column, working inward."""
    picture, stride = Image.new("RGB", shape), 2 if max(shape) <= 5 else 1
    for y in range(shape[1]):
        for x in range(shape[0]):
            picture.paste(
                BANDS[stride * (y if name == "rows" else min(x, y))], (x, y, x + 1, y + 1)
            )
    return picture
