"""Writing files without ever harming one that is there."""

import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.core.errors import BadInput
from game.core.language import _


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one as it was."""
    draft = path.parent / f".gridfall-{os.urandom(4).hex()}.part"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise _cannot_write(path, error) from None


def write_new(wanted: Path, data: bytes) -> Path:
    """Write under the name, or if that is taken, under the name with a number."""
    path, numbers = wanted, count(2)
    try:
        wanted.parent.mkdir(parents=True, exist_ok=True)
        while not _claim(path):
            path = wanted.with_stem(f"{wanted.stem} ({next(numbers)})")
    except OSError as error:
        raise _cannot_write(path, error) from None
    try:
        write_whole(path, data)
    except BadInput:
        path.unlink(missing_ok=True)
        raise
    return path


def _claim(path: Path) -> bool:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _cannot_write(path: Path, error: OSError) -> BadInput:
    return BadInput(_("cannot write {}: {}").format(repr(str(path)), error.strerror))


def open_with_system(path: Path) -> None:
    """Show a file in the desktop's own viewer. Raises OSError if there is none."""
    import subprocess  # slow to import

    if sys.platform == "win32":
        os.startfile(path)
    else:
        opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
        command = [opener, str(path.absolute())]
        subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
