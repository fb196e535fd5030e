"""Writing files without ever harming one that is there."""

import os
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.core.error_causes import cause_of
from game.core.errors import BadInput, in_quotes
from game.core.language import _

WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one as it was. Links stay."""
    try:
        mode = _mode_of(path)
        if mode is None or stat.S_ISREG(mode):
            _replace(Path(os.path.realpath(path)), data, mode)
        else:  # a pipe or a device is written to, never replaced
            path.write_bytes(data)
    except OSError as error:
        raise _cannot_write(path, error) from None


def _replace(path: Path, data: bytes, mode: int | None) -> None:
    # Renaming asks only the folder's permission, so the file's own is asked here.
    if mode is not None and not (mode & WRITABLE and os.access(path, os.W_OK)):
        raise PermissionError(0, _("the file is read-only"))
    # No dot in front: Wine and Samba would keep the file hidden under its new name.
    draft = path.parent / f"gridfall-{os.urandom(4).hex()}.part"
    try:
        with draft.open("xb") as file:
            if mode is not None:
                with suppress(OSError):  # not every disk keeps permissions
                    draft.chmod(stat.S_IMODE(mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _mode_of(path: Path) -> int | None:
    try:
        return path.stat().st_mode
    except FileNotFoundError:
        return None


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
    return BadInput(_("cannot write {}: {}").format(in_quotes(path), cause_of(error)))
