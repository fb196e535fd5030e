"""What the operating system and SQLite say went wrong, in the window's language."""

import errno

from game.core.errors import in_quotes
from game.core.language import _, later

SYSTEM = {
    errno.EACCES: later("Permission denied"),
    errno.EPERM: later("Operation not permitted"),
    errno.ENOENT: later("No such file or directory"),
    errno.ENOSPC: later("No space left on device"),
    errno.EROFS: later("Read-only file system"),
    errno.EISDIR: later("Is a directory"),
    errno.ENOTDIR: later("Not a directory"),
    errno.EEXIST: later("File exists"),
    errno.EIO: later("Input/output error"),
    errno.EFBIG: later("File too large"),
    errno.ENAMETOOLONG: later("File name too long"),
    errno.EMFILE: later("Too many open files"),
}
SQLITE = {
    "SQLITE_BUSY": later("database is locked"),
    "SQLITE_LOCKED": later("database is locked"),
    "SQLITE_FULL": later("database or disk is full"),
    "SQLITE_READONLY": later("attempt to write a readonly database"),
    "SQLITE_CANTOPEN": later("unable to open database file"),
    "SQLITE_IOERR": later("disk I/O error"),
}
UNKNOWN = later("system error {}")


def cause_of(error: Exception, whole: bool = False) -> str:
    """`whole` keeps the number and the file name that an OSError puts around its cause."""
    said = getattr(error, "strerror", None) or str(error)
    name = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
    number = getattr(error, "errno", 0)
    known = SYSTEM.get(number) or SQLITE.get(name) or UNKNOWN
    code = errno.errorcode.get(number) or name or type(error).__name__
    # In English the system's own words stand, since they differ from one system to the next.
    cause = _(known).format(code) if _(known) != known else said
    if whole and (file := getattr(error, "filename", None)):
        return str(error).replace(said, cause, 1).replace(repr(file), in_quotes(file))
    return str(error).replace(said, cause, 1) if whole else cause
