"""What the operating system and SQLite say went wrong, in the window's language."""

import errno

from game.core.errors import in_quotes
from game.core.language import N_, _

SYSTEM = {
    errno.EACCES: N_("Permission denied"),
    errno.EPERM: N_("Operation not permitted"),
    errno.ENOENT: N_("No such file or directory"),
    errno.ENOSPC: N_("No space left on device"),
    errno.EROFS: N_("Read-only file system"),
    errno.EISDIR: N_("Is a directory"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.EEXIST: N_("File exists"),
    errno.EIO: N_("Input/output error"),
    errno.EFBIG: N_("File too large"),
    errno.ENAMETOOLONG: N_("File name too long"),
    errno.EMFILE: N_("Too many open files"),
}
"""The message for each of the operating system's error numbers."""
SQLITE = {
    "SQLITE_BUSY": N_("database is locked"),
    "SQLITE_LOCKED": N_("database is locked"),
    "SQLITE_FULL": N_("database or disk is full"),
    "SQLITE_READONLY": N_("attempt to write a readonly database"),
    "SQLITE_CANTOPEN": N_("unable to open database file"),
    "SQLITE_IOERR": N_("disk I/O error"),
}
"""The message for each of SQLite's primary error names."""
UNKNOWN = N_("system error {}")


def cause_of(error: Exception, whole: bool = False) -> str:
    """The cause of an OSError or an SQLite error, in the window's language: "Is a directory".

    `whole` keeps the number and the file name that an OSError puts around its cause.
    """
    original = getattr(error, "strerror", None) or str(error)
    cause = _translated_cause(error) or original
    if not whole:
        return cause
    message = str(error).replace(original, cause, 1)
    if file := getattr(error, "filename", None):
        message = message.replace(repr(file), in_quotes(file))
    return message


def _translated_cause(error: Exception) -> str | None:
    """The error's cause in the window's language, or None if there is no translation.

    English has none: the system's own message stands, since it differs between systems.
    """
    extended_name = getattr(error, "sqlite_errorname", "")  # such as SQLITE_IOERR_READ
    sqlite_name = "_".join(extended_name.split("_")[:2])
    number = getattr(error, "errno", 0)
    english = SYSTEM.get(number) or SQLITE.get(sqlite_name) or UNKNOWN
    translated = _(english)
    if translated == english:
        return None
    return translated.format(errno.errorcode.get(number) or sqlite_name or type(error).__name__)
