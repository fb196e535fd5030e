"""Writing files without ever harming one that is there."""

import os
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.core.error_causes import cause_of
from game.core.errors import BadInput, in_quotes
from game.core.language import _

WRITE_PERMISSIONS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def write_atomically(path: Path, data: bytes) -> None:
    """Write or replace a file in one step, so that a failure leaves the old one as it was.

    A symbolic link stays, and its target is replaced. Raises BadInput.
    """
    try:
        mode = _file_mode(path)
        if mode is None or stat.S_ISREG(mode):
            _write_and_rename(Path(os.path.realpath(path)), data, mode)
        else:  # a pipe or a device is written to, never replaced
            path.write_bytes(data)
    except OSError as error:
        raise _write_error(path, error) from None


def _write_and_rename(path: Path, data: bytes, mode: int | None) -> None:
    """Write a temporary file beside `path`, and rename it to `path`.

    `mode` is that of the file being replaced, whose permissions are kept, or None if it is new.
    """
    # Renaming asks only the folder's permission, so the file's own is asked here.
    if mode is not None and not (mode & WRITE_PERMISSIONS and os.access(path, os.W_OK)):
        raise PermissionError(0, _("the file is read-only"))
    # The name has no dot in front: Wine and Samba would keep the file hidden under its new name.
    part = path.parent / f"gridfall-{os.urandom(4).hex()}.part"
    try:
        with part.open("xb") as file:
            if mode is not None:
                with suppress(OSError):  # not every disk keeps permissions
                    part.chmod(stat.S_IMODE(mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        with suppress(OSError):
            part.unlink()


def _file_mode(path: Path) -> int | None:
    """The file's type and permission bits, or None if there is no such file."""
    try:
        return path.stat().st_mode
    except FileNotFoundError:
        return None


def write_new(wanted: Path, data: bytes) -> Path:
    """Write a new file, and return its path. Raises BadInput.

    If the wanted name is taken, a number is added to it, as in `maze (2).pdf`.
    """
    path = wanted
    numbers = count(2)
    try:
        wanted.parent.mkdir(parents=True, exist_ok=True)
        while not _create_if_absent(path):
            path = wanted.with_stem(f"{wanted.stem} ({next(numbers)})")
    except OSError as error:
        raise _write_error(path, error) from None
    try:
        write_atomically(path, data)
    except BadInput:
        path.unlink(missing_ok=True)
        raise
    return path


def _create_if_absent(path: Path) -> bool:
    """Create an empty file to reserve its name. Returns False if the name is taken."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _write_error(path: Path, error: OSError) -> BadInput:
    """The BadInput that tells the player why a file could not be written."""
    return BadInput(_("cannot write {}: {}").format(in_quotes(path), cause_of(error)))
