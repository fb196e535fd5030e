"""Loading a player's file as an upright sRGB picture."""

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

MAX_MEGAPIXELS = 260
DETAIL = 1700
"""The side, in pixels, of a square toward whose area a larger picture is shrunk."""
HEADER_BYTES = 32
FORMATS = ("JPEG", "PNG", "GIF", "BMP", "TIFF", "WEBP", "AVIF")
"""The decoders that Pillow may try. Left to itself, it would run PostScript in Ghostscript."""
HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")
SIGNATURES = (b"\xff\xd8", b"\x89PNG", b"GIF8", b"BM", b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".avif", ".heic", ".gif", ".bmp", ".tif", ".tiff")
TRANSPOSE_FOR_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""What turns a picture upright, for each value of EXIF's Orientation."""

# MAX_MEGAPIXELS is checked instead of Pillow's limit, and lets a phone's largest photo in.
Image.MAX_IMAGE_PIXELS = None
warnings.filterwarnings("ignore", module="PIL")


class NotAPicture(BadInput):
    """The file is in none of the picture formats, rather than being a damaged picture."""


def load_picture(path: Path, detail: int = DETAIL) -> Image.Image:
    """Load a file as an upright RGB picture, shrunk toward `detail` × `detail` pixels in area.

    Raises NotAPicture if the file is of another format, and BadInput for any other fault.
    """
    name = quoted(path.name)
    header = _read_header(path)
    if not _is_picture_header(header):
        formats = "JPEG, PNG, WebP, AVIF, HEIC, GIF, BMP, TIFF"
        raise NotAPicture(_("{} is not a picture ({})").format(name, formats))
    is_heif = header[8:12] in HEIF_BRANDS and b"avif" not in header
    if is_heif and not _enable_heif():
        raise _missing_heif_error(name)
    decoders = (*FORMATS, "HEIF") if is_heif else FORMATS
    try:
        with Image.open(path, formats=decoders) as file:
            megapixels = file.width * file.height / 1e6
            if megapixels > MAX_MEGAPIXELS:
                message = _("{} has {} megapixels, and the limit is {}")
                raise BadInput(message.format(name, math.ceil(megapixels), MAX_MEGAPIXELS))
            # These decoders keep the GIL, which from a thread would still stop the window.
            if file.format in ("WEBP", "AVIF") and threading.current_thread().daemon:
                return _decode_in_subprocess(path, detail)
            return _decode(file, detail)
    except MemoryError:
        raise BadInput(_("there is not enough memory to open {}").format(name)) from None
    except BadInput:
        raise
    except Exception:  # each decoder has its own kinds of error
        raise BadInput(_("{} is cut off or damaged").format(name)) from None


def _missing_heif_error(name: str) -> BadInput:
    """The BadInput that tells the player what to do with a HEIC file that cannot be decoded."""
    if getattr(sys, "frozen", False):  # no package can be added to a downloaded build
        message = _("{} is HEIC. Save it as JPEG from your photo app, and open that")
        return BadInput(message.format(name))
    message = _("{} is HEIC, which needs one more package: {}")
    return BadInput(message.format(name, f'"{sys.executable}" -m pip install pillow-heif'))


def _is_picture_header(header: bytes) -> bool:
    """Whether a file's first bytes are those of a picture format that Gridfall knows."""
    is_avif_or_heif = header[4:8] == b"ftyp" and header[8:12] in (b"avif", b"avis", *HEIF_BRANDS)
    is_webp = header.startswith(b"RIFF") and header[8:12] == b"WEBP"
    return header.startswith(SIGNATURES) or is_webp or is_avif_or_heif


def is_picture(path: Path) -> bool:
    """Whether a file is a picture, judged by its first bytes, since its name proves nothing.

    A file that is only on a cloud drive is judged by its name, so that it is not downloaded.
    """
    if is_online_only(path):
        return path.suffix.lower() in SUFFIXES
    try:
        return _is_picture_header(_read_header(path))
    except BadInput:
        return False


def _read_header(path: Path) -> bytes:
    """The first bytes of a file. Raises BadInput if it is missing, empty or cannot be read."""
    name = quoted(path.name)
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadInput(_("{} is a folder or a device, not a picture").format(name))
        with path.open("rb") as file:
            header = file.read(HEADER_BYTES)
    except FileNotFoundError:
        raise BadInput(_("{} does not exist").format(name)) from None
    except OSError as error:
        raise BadInput(_("cannot read {}: {}").format(name, cause_of(error))) from None
    if not header:
        raise BadInput(_("{} is empty").format(name))
    return header


@cache
def _enable_heif() -> bool:
    """Teach Pillow to read HEIC. Returns False if pillow-heif is not installed."""
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        return False
    register_heif_opener()
    return True


def _decode_in_subprocess(path: Path, detail: int) -> Image.Image:
    """Load a picture as `load_picture` does, but in another process, so the GIL stays free."""
    import subprocess  # slow to import

    command = [sys.executable, "-m", __name__, str(path.absolute()), str(detail)]
    pixmap = subprocess.run(command, cwd=ASSETS.parent, capture_output=True, check=True).stdout
    return Image.open(io.BytesIO(pixmap), formats=["PPM"]).convert("RGB")


def _decode(file: Image.Image, detail: int) -> Image.Image:
    """The pixels of an opened file: shrunk toward `detail`, in sRGB, and turned upright."""
    # A JPEG can be decoded at a fraction of its size, and so with a fraction of the memory.
    factor = _shrink_factor(file, detail)
    file.draft(None, (max(1, file.width // factor), max(1, file.height // factor)))
    file.load()
    transpose = None
    with suppress(Exception):  # broken EXIF need not spoil a good picture
        # The orientation is read only after loading, because a TIFF turns itself while it loads.
        orientation = file.getexif().get(ExifTags.Base.Orientation, 1)
        transpose = TRANSPOSE_FOR_ORIENTATION.get(orientation)
    picture = _to_eight_bit(file).reduce(_shrink_factor(file, detail))  # `draft` may have shrunk it
    picture = _to_srgb(picture, file.info.get("icc_profile"))
    return picture if transpose is None else picture.transpose(transpose)


def _shrink_factor(picture: Image.Image, detail: int) -> int:
    """The whole number, at least 1, to divide both sides by to approach `detail` squared pixels."""
    return max(1, math.isqrt(picture.width * picture.height) // detail)


def _to_eight_bit(picture: Image.Image) -> Image.Image:
    """The picture in a mode that can be resized: 8-bit grey, RGB or CMYK, with any alpha kept."""
    if picture.mode.startswith(("I", "F")):
        return _deep_grey_to_eight_bit(picture)
    if picture.mode == "CMYK":
        mode = "CMYK"
    elif picture.mode in ("1", "L", "LA"):
        mode = "L"
    else:
        mode = "RGB"
    if picture.has_transparency_data:
        mode += "A"
    return picture if picture.mode == mode else picture.convert(mode)


def _deep_grey_to_eight_bit(picture: Image.Image) -> Image.Image:
    """Scale integer or floating-point grey to 8 bits. Converting it directly clips it to white."""
    is_float = picture.mode == "F"
    deep = picture if is_float else picture.convert("I").convert("F")
    brightest = max(cast("tuple[float, float]", deep.getextrema()))
    if not is_float:
        white = 65535
    elif brightest <= 1:
        white = 1
    else:
        white = 255
    scale = 255 / max(white, brightest)
    return deep.point(lambda value: value * scale).convert("L")


def _to_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """The picture as RGB, converted from its ICC profile if it has one, and laid over white."""
    alpha = None
    if picture.mode.endswith("A"):
        alpha = picture.getchannel("A")
        picture = picture.convert(picture.mode.removesuffix("A"))
    if profile:
        from PIL import ImageCms  # slow to import, and seldom needed

        with suppress(ImageCms.PyCMSError, OSError):  # a broken profile is as good as none
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, source, srgb, outputMode="RGB") or picture
    if picture.mode != "RGB":
        picture = picture.convert("RGB")
    if alpha is None:
        return picture
    return Image.composite(picture, Image.new("RGB", picture.size, "white"), alpha)


if __name__ == "__main__":  # `_decode_in_subprocess` runs this
    load_picture(Path(sys.argv[1]), int(sys.argv[2])).save(sys.stdout.buffer, "PPM")
