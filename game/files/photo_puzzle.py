"""A `.gridfall` file: a first line that says so, a game's code, and then its photo as a JPEG.

It comes from other people. It has no names in it, so it can point at no path.
"""

import io
from typing import TYPE_CHECKING

from game.core.errors import BadInput
from game.core.language import _
from game.core.rules import AnyRules

if TYPE_CHECKING:
    from PIL.Image import Image

MARK, VERSION = b"Gridfall photo puzzle ", b"1"
LARGEST_MB, LONGEST_SIDE, LONGEST_CODE = 12, 4096, 1000


def pack(rules: AnyRules, jpeg: bytes) -> bytes:
    """The file's bytes. Raises BadInput rather than make a file that would not open."""
    check_takes_photo(rules)
    data = b"\n".join([MARK + VERSION, rules.code.encode(), jpeg])
    try:
        unpack(data)
    except BadInput:
        raise BadInput(_("That photo is damaged, so it cannot be sent.")) from None
    return data


def unpack(data: bytes) -> tuple[str, "Image"]:
    """The code, and the photo."""
    from PIL import Image, JpegImagePlugin  # only pictures pay for Pillow

    if len(data) > LARGEST_MB << 20:
        raise BadInput(_("a .gridfall file is at most {} MB").format(LARGEST_MB))
    first, code, jpeg = [*data.split(b"\n", 2), b"", b""][:3]
    if first != MARK + VERSION:
        raise BadInput(_("this .gridfall file needs a newer Gridfall, or was changed on its way"))
    try:
        with JpegImagePlugin.JpegImageFile(io.BytesIO(jpeg)) as photo:
            if max(photo.size) <= LONGEST_SIDE:
                return code[:LONGEST_CODE].decode("ascii", "replace"), photo.convert("RGB")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise BadInput(_("the photo in this .gridfall file is cut off or damaged")) from None
    raise BadInput(
        _("the photo in a .gridfall file is at most {} pixels a side").format(LONGEST_SIDE)
    )


def check_takes_photo(rules: AnyRules) -> None:
    if not rules.takes_photo:
        raise BadInput(_("{} is not played with a photo").format(rules.kind))
