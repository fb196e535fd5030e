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
from game.pictures.cutting import CENTRED, Crop, board_size, crop_and_scale
from game.system.folders import make_folder, player_folder
from game.system.writing import write_atomically

ILLUSTRATIONS = (
    "harbour",
    "balloons",
    "koi",
    "glass",
    "fox",
    "rocket",
    "whale",
    "owl",
    "panda",
    "train",
    "peacock",
    "robot",
    "penguins",
    "dragon",
    "carousel",
    "lens-harbour",
    "lens-woodland",
    "lens-pond",
    "lens-hills",
    "lens-hall",
    "lens-space",
)
PLAIN_PICTURES = ("rows", "fringe")
"""The names of the pictures that are only bands of colour."""
BAND_COLOURS = (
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
PHOTO_NAME = re.compile("photo-[0-9a-f]+")
"""The pattern of a photo's name. Its digits are a hash of the picture, then its player's id."""
HASH_DIGITS = 24
KEPT_SIDE = 2000
"""The most pixels along the longer side of the copy that is kept of a photo."""
ONLY_JPEG = ["JPEG"]
"""The formats that Pillow may try. Left to itself, it would hand some files to other programs."""

_unsaved: dict[str, bytes] = {}
"""Photos that the data folder would not take. They last until the game is closed."""


def picture_for(name: str, shape: Size, size: Size) -> Image.Image:
    """The named picture at `size` pixels, for a board of `shape` tiles.

    If the name is unknown or its photo is gone, the first illustration is returned instead.
    """
    if name in PLAIN_PICTURES:
        return _colour_bands(name, shape).resize(size, Image.Resampling.NEAREST)
    if PHOTO_NAME.fullmatch(name):
        with suppress(OSError, BadInput):
            return _load_jpeg(io.BytesIO(jpeg_of(name)), size)
    if name not in ILLUSTRATIONS:
        name = ILLUSTRATIONS[0]
    return _load_jpeg(ASSETS / "illustrations" / f"{name}.jpg", size)


def is_photo(name: str) -> bool:
    """Whether the name is that of a player's photo which is still there."""
    if not PHOTO_NAME.fullmatch(name):
        return False
    return name in _unsaved or os.path.exists(_photo_path(name))  # noqa: PTH110 - never raises


def jpeg_of(name: str) -> bytes:
    """The JPEG data of a kept photo. Raises BadInput if the photo is gone."""
    try:
        return _unsaved.get(name) or _photo_path(name).read_bytes()
    except OSError:
        raise BadInput(_("that photo is no longer in the Album")) from None


def board_that_fits_photo(name: str, sides: Sequence[int], wanted: Size) -> Size:
    """The board, in tiles, that best fits a photo's proportions, so as to show all of it.

    Its width and height are both among `sides`. Of boards that fit equally well, it is the nearest
    to `wanted`. If the photo cannot be read, `wanted` is returned.
    """
    try:
        with Image.open(io.BytesIO(jpeg_of(name)), formats=ONLY_JPEG) as photo:
            width, height = photo.size
    except (OSError, BadInput):
        return wanted

    def misfit(board: Size) -> tuple[float, float]:
        share_lost = abs(board[0] / board[1] * height / width - 1)
        return round(share_lost, 2), math.dist(board, wanted)

    return min(product(sides, sides), key=misfit)


def cropped_jpeg(photo: Image.Image, shape: Size, crop: Crop = CENTRED) -> bytes:
    """A photo cropped for a board of `shape` tiles, as JPEG data.

    Only the pixels are kept: not where or when it was taken, nor any comment.
    """
    pixels = crop_and_scale(photo, board_size(shape, KEPT_SIDE), crop)
    pixels.info = {}
    encoded = io.BytesIO()
    pixels.save(encoded, "JPEG", quality=92)
    return encoded.getvalue()


def keep_photo(jpeg: bytes, player_id: str = "") -> str:
    """Copy a cropped photo into the player's folder, and return the copy's name.

    The original file is then free to move. If the folder cannot be written, the copy is kept in
    memory until the game is closed.
    """
    from hashlib import sha256  # slow to import

    name = f"photo-{sha256(jpeg).hexdigest()[:HASH_DIGITS]}{player_id}"
    try:
        make_folder(_photo_path(name).parent)
        write_atomically(_photo_path(name), jpeg)
    except (OSError, BadInput):
        _unsaved[name] = jpeg
    return name


def remove_photo(name: str) -> None:
    """Delete the kept copy of a photo. Raises BadInput if it cannot."""
    try:
        _unsaved.pop(name, None)
        _photo_path(name).unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(_("The photo could not be removed: {}").format(cause_of(error))) from None


def photo_names(player_id: str = "") -> list[str]:
    """The names of a player's kept photos, the newest first."""
    oldest_first = _photo_names_on_disk(player_id) + list(_unsaved)
    names = dict.fromkeys(reversed(oldest_first))  # a photo may be in both lists
    return [name for name in names if PHOTO_NAME.fullmatch(name) and _owner_id(name) == player_id]


def _photo_names_on_disk(player_id: str) -> list[str]:
    """The names, without .jpg, of the JPEG files in a player's pictures folder, oldest first."""
    time_added: dict[str, float] = {}
    with suppress(OSError):
        for path in (player_folder(player_id) / "pictures").glob("*.jpg"):
            with suppress(OSError):  # a file that cannot be looked at hides no other
                if path.is_file():
                    time_added[path.stem] = path.stat().st_mtime
    return sorted(time_added, key=lambda name: time_added[name])


def _owner_id(name: str) -> str:
    """The id of the player whose photo has this name."""
    return name.removeprefix("photo-")[HASH_DIGITS:]


def _photo_path(name: str) -> Path:
    return player_folder(_owner_id(name)) / "pictures" / f"{name}.jpg"


def _load_jpeg(source: Path | io.BytesIO, size: Size) -> Image.Image:
    """A JPEG, cropped about its centre and scaled to `size` pixels."""
    with Image.open(source, formats=ONLY_JPEG) as file:
        file.draft("RGB", size)
        return crop_and_scale(file, size)


def _colour_bands(name: str, shape: Size) -> Image.Image:
    """The plain picture "rows" or "fringe", with one pixel for each tile.

    "rows" has a colour for each row. "fringe" has one for each row together with its column,
    working inward from the top left.
    """
    columns, rows = shape
    is_small = max(shape) <= len(BAND_COLOURS) // 2
    colours = BAND_COLOURS[::2] if is_small else BAND_COLOURS  # fewer bands can differ more
    picture = Image.new("RGB", shape)
    for y in range(rows):
        for x in range(columns):
            band = y if name == "rows" else min(x, y)
            picture.paste(colours[band], (x, y, x + 1, y + 1))
    return picture
