"""Writing and reading a `.gridfall` file, which sends a game with its photo.

The file is a line that names the format, a line with the game's code, and then a JPEG. It comes
from other people, so it has no names in it, and can point at no path.
"""

import io
from typing import TYPE_CHECKING

from game.core.errors import BadInput
from game.core.language import _
from game.core.limits import MEGABYTE
from game.core.rules import AnyRules

if TYPE_CHECKING:
    from PIL.Image import Image

MARK = b"Gridfall photo puzzle "
"""The bytes that start the file. The format's version follows them."""
VERSION = b"1"
LARGEST_FILE_MB = 12
LONGEST_SIDE = 4096
"""The most pixels along either side of the photo."""
LONGEST_CODE = 1000


def pack(rules: AnyRules, jpeg: bytes) -> bytes:
    """The bytes of a `.gridfall` file. Raises BadInput rather than make one that would not open."""
    check_takes_photo(rules)
    data = b"\n".join([MARK + VERSION, rules.code.encode(), jpeg])
    try:
        unpack(data)
    except BadInput:
        raise BadInput(_("That photo is damaged, so it cannot be sent.")) from None
    return data


def unpack(data: bytes) -> tuple[str, "Image"]:
    """The code, still unchecked, and the photo in a `.gridfall` file. Raises BadInput."""
    if len(data) > LARGEST_FILE_MB * MEGABYTE:
        raise BadInput(_("a .gridfall file is at most {} MB").format(LARGEST_FILE_MB))
    first_line, _line_end, rest = data.partition(b"\n")
    code, _line_end, jpeg = rest.partition(b"\n")
    if first_line != MARK + VERSION:
        raise BadInput(_("this .gridfall file needs a newer Gridfall, or was changed on its way"))
    return code[:LONGEST_CODE].decode("ascii", "replace"), _decode_jpeg(jpeg)


def check_takes_photo(rules: AnyRules) -> None:
    """Raise BadInput if this game is not played with a photo."""
    if not rules.takes_photo:
        raise BadInput(_("{} is not played with a photo").format(rules.kind))


def _decode_jpeg(jpeg: bytes) -> "Image":
    """The JPEG as an RGB image. Raises BadInput if it is damaged, too large or another format."""
    from PIL import Image, JpegImagePlugin  # only pictures pay for importing Pillow

    try:
        with JpegImagePlugin.JpegImageFile(io.BytesIO(jpeg)) as photo:
            if max(photo.size) > LONGEST_SIDE:
                message = _("the photo in a .gridfall file is at most {} pixels a side")
                raise BadInput(message.format(LONGEST_SIDE))
            return photo.convert("RGB")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise BadInput(_("the photo in this .gridfall file is cut off or damaged")) from None
