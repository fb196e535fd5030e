"""The pictures that a game can name: illustrations, plain colours, and copies of photos."""

import io
import math
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

from PIL import Image

from assets import ASSETS
from game.core.error_causes import cause_of
from game.core.errors import BadInput
from game.core.grid import Size
from game.core.language import _
from game.pictures.cutting import CENTRED, Crop, board_size, cut
from game.system.folders import make_folder, player_folder
from game.system.writing import write_whole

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
"""Its digits are a hash of the picture, and then its player's id."""
HASH_DIGITS, KEPT_SIDE = 24, 2000
JPEG = ["JPEG"]
"""Pillow is told the format, or it would hand some files to other programs."""

_unsaved: dict[str, bytes] = {}
"""Photos that the data folder would not take. They last until the game is closed."""


def picture_for(name: str, shape: Size, size: Size) -> Image.Image:
    """The named picture for a board of that shape. One that is gone gives an illustration."""
    if name in PLAIN:
        return _bands(name, shape).resize(size, Image.Resampling.NEAREST)
    if PHOTO.fullmatch(name):
        with suppress(OSError, BadInput):
            return _open(io.BytesIO(jpeg_of(name)), size)
    return _open(
        ASSETS / "illustrations" / f"{name if name in ILLUSTRATIONS else ILLUSTRATIONS[0]}.jpg",
        size,
    )


def is_photo(name: str) -> bool:
    """One that is still there."""
    return bool(PHOTO.fullmatch(name)) and (name in _unsaved or os.path.exists(_photo_path(name)))  # noqa: PTH110


def jpeg_of(name: str) -> bytes:
    try:
        return _unsaved.get(name) or _photo_path(name).read_bytes()
    except OSError:
        raise BadInput(_("that photo is no longer in the Album")) from None


def board_for(name: str, sides: Sequence[int], wanted: Size) -> Size:
    """The board nearest in size to the one wanted that shows all of a photo, as it was cropped."""
    with suppress(OSError, BadInput), Image.open(io.BytesIO(jpeg_of(name)), formats=JPEG) as photo:

        def misfit(board: Size) -> tuple[float, float]:
            lost = abs(board[0] / board[1] * photo.height / photo.width - 1)
            return round(lost, 2), math.dist(board, wanted)

        return min(product(sides, sides), key=misfit)
    return wanted


def cropped_jpeg(photo: Image.Image, shape: Size, crop: Crop = CENTRED) -> bytes:
    """Only its pixels: not where or when it was taken, nor any comment."""
    encoded, pixels = io.BytesIO(), cut(photo, board_size(shape, KEPT_SIDE), crop)
    pixels.info = {}
    pixels.save(encoded, "JPEG", quality=92)
    return encoded.getvalue()


def keep(jpeg: bytes, player_id: str = "") -> str:
    """Put a cropped photo in the player's folder, so that its file may move. Returns its name."""
    from hashlib import sha256  # slow to import

    name = f"photo-{sha256(jpeg).hexdigest()[:HASH_DIGITS]}{player_id}"
    try:
        make_folder(_photo_path(name).parent)
        write_whole(_photo_path(name), jpeg)
    except (OSError, BadInput):
        _unsaved[name] = jpeg
    return name


def remove(name: str) -> None:
    try:
        _unsaved.pop(name, None)
        _photo_path(name).unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(_("The photo could not be removed: {}").format(cause_of(error))) from None


def photos(player_id: str = "") -> list[str]:
    """Those that were kept, the newest first."""
    added: dict[str, float] = {}
    with suppress(OSError):
        for path in (player_folder(player_id) / "pictures").glob("*.jpg"):
            with suppress(OSError):  # one that cannot be looked at hides no other
                if path.is_file():
                    added[path.stem] = path.stat().st_mtime
    names = dict.fromkeys(reversed([*sorted(added, key=added.__getitem__), *_unsaved]))
    return [name for name in names if PHOTO.fullmatch(name) and _owner(name) == player_id]


def _owner(name: str) -> str:
    return name.removeprefix("photo-")[HASH_DIGITS:]


def _photo_path(name: str) -> Path:
    return player_folder(_owner(name)) / "pictures" / f"{name}.jpg"


def _open(source: Path | io.BytesIO, size: Size) -> Image.Image:
    with Image.open(source, formats=JPEG) as file:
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
