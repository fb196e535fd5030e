"""A player's file, as an upright sRGB picture."""

import io
import math
import stat
import sys
import threading
import warnings
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import cast

from PIL import ExifTags, Image

from assets import ASSETS
from game.core.error_causes import cause_of
from game.core.errors import BadInput, quoted
from game.core.language import _
from game.system.files import is_online_only

MOST_MEGAPIXELS = 260
DETAIL = 1700
"""Pictures are shrunk toward the area of a square with this side."""
FORMATS = ("JPEG", "PNG", "GIF", "BMP", "TIFF", "WEBP", "AVIF")
"""The decoders that Pillow may try. Left to itself, it would run PostScript in Ghostscript."""
HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")
SIGNATURES = (b"\xff\xd8", b"\x89PNG", b"GIF8", b"BM", b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".avif", ".heic", ".gif", ".bmp", ".tif", ".tiff")
UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

Image.MAX_IMAGE_PIXELS = None  # ours is checked instead, and lets a phone's largest photo in
warnings.filterwarnings("ignore", module="PIL")


class NotAPicture(BadInput):
    pass


def load_picture(path: Path, detail: int = DETAIL) -> Image.Image:
    name, start = quoted(path.name), _first_bytes(path)
    if not starts_like_picture(start):
        formats = "JPEG, PNG, WebP, AVIF, HEIC, GIF, BMP, TIFF"
        raise NotAPicture(_("{} is not a picture ({})").format(name, formats))
    is_heif = start[8:12] in HEIF_BRANDS and b"avif" not in start
    if is_heif and not _enable_heif():
        if getattr(sys, "frozen", False):  # a download, to which nothing can be added
            message = _("{} is HEIC. Save it as JPEG from your photo app, and open that")
            raise BadInput(message.format(name))
        message = _("{} is HEIC, which needs one more package: {}")
        raise BadInput(message.format(name, f'"{sys.executable}" -m pip install pillow-heif'))
    try:
        with Image.open(path, formats=(*FORMATS, "HEIF") if is_heif else FORMATS) as file:
            if (megapixels := file.width * file.height / 1e6) > MOST_MEGAPIXELS:
                message = _("{} has {} megapixels, and the limit is {}")
                raise BadInput(message.format(name, math.ceil(megapixels), MOST_MEGAPIXELS))
            # These decoders keep the GIL, which from a thread would still stop the window.
            if file.format in ("WEBP", "AVIF") and threading.current_thread().daemon:
                return _decode_in_child(path, detail)
            return _decode(file, detail)
    except MemoryError:
        raise BadInput(_("there is not enough memory to open {}").format(name)) from None
    except BadInput:
        raise
    except Exception:  # each decoder has its own kinds of error
        raise BadInput(_("{} is cut off or damaged").format(name)) from None


def starts_like_picture(start: bytes) -> bool:
    """By a file's first 32 bytes: its name says nothing."""
    is_boxed = start[4:8] == b"ftyp" and start[8:12] in (b"avif", b"avis", *HEIF_BRANDS)
    is_webp = start.startswith(b"RIFF") and start[8:12] == b"WEBP"
    return start.startswith(SIGNATURES) or is_webp or is_boxed


def is_picture(path: Path) -> bool:
    if is_online_only(path):
        return path.suffix.lower() in SUFFIXES
    try:
        return starts_like_picture(_first_bytes(path))
    except BadInput:
        return False


def _first_bytes(path: Path) -> bytes:
    name = quoted(path.name)
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadInput(_("{} is a folder or a device, not a picture").format(name))
        with path.open("rb") as file:
            start = file.read(32)
    except FileNotFoundError:
        raise BadInput(_("{} does not exist").format(name)) from None
    except OSError as error:
        raise BadInput(_("cannot read {}: {}").format(name, cause_of(error))) from None
    if not start:
        raise BadInput(_("{} is empty").format(name))
    return start


@cache
def _enable_heif() -> bool:
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        return False
    register_heif_opener()
    return True


def _decode_in_child(path: Path, detail: int) -> Image.Image:
    import subprocess  # slow to import

    command = [sys.executable, "-m", __name__, str(path.absolute()), str(detail)]
    pixmap = subprocess.run(command, cwd=ASSETS.parent, capture_output=True, check=True).stdout
    return Image.open(io.BytesIO(pixmap), formats=["PPM"]).convert("RGB")


def _decode(file: Image.Image, detail: int) -> Image.Image:
    def excess() -> int:
        return max(1, math.isqrt(file.width * file.height) // detail)

    # A JPEG can be decoded at a fraction of its size, and so of the memory.
    file.draft(None, (max(1, file.width // excess()), max(1, file.height // excess())))
    file.load()
    turn = None
    with suppress(Exception):  # broken EXIF need not spoil a good picture
        # Only now: a TIFF turns itself while it loads.
        turn = UPRIGHT.get(file.getexif().get(ExifTags.Base.Orientation, 1))
    picture = _to_srgb(_eight_bit(file).reduce(excess()), file.info.get("icc_profile"))
    return picture if turn is None else picture.transpose(turn)


def _eight_bit(picture: Image.Image) -> Image.Image:
    """In a mode that can be resized. Converting deep grey directly would clip it to white."""
    if picture.mode.startswith(("I", "F")):
        deep = picture.convert("I").convert("F") if picture.mode != "F" else picture
        brightest = max(cast("tuple[float, float]", deep.getextrema()))
        white = 65535 if picture.mode != "F" else 1 if brightest <= 1 else 255
        return deep.point(lambda value: value * (255 / max(white, brightest))).convert("L")
    is_grey = picture.mode in ("1", "L", "LA")
    mode = "CMYK" if picture.mode == "CMYK" else "L" if is_grey else "RGB"
    mode += "A" * picture.has_transparency_data
    return picture if picture.mode == mode else picture.convert(mode)


def _to_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    alpha = picture.getchannel("A") if picture.mode.endswith("A") else None
    if alpha:
        picture = picture.convert(picture.mode[:-1])
    if profile:
        from PIL import ImageCms  # slow to import, and seldom needed

        with suppress(ImageCms.PyCMSError, OSError):  # a broken profile is as good as none
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, source, srgb, outputMode="RGB") or picture
    picture = picture if picture.mode == "RGB" else picture.convert("RGB")
    return (
        Image.composite(picture, Image.new("RGB", picture.size, "white"), alpha)
        if alpha
        else picture
    )


if __name__ == "__main__":
    load_picture(Path(sys.argv[1]), int(sys.argv[2])).save(sys.stdout.buffer, "PPM")
