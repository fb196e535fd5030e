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
SQLITE = {
    "SQLITE_BUSY": N_("database is locked"),
    "SQLITE_LOCKED": N_("database is locked"),
    "SQLITE_FULL": N_("database or disk is full"),
    "SQLITE_READONLY": N_("attempt to write a readonly database"),
    "SQLITE_CANTOPEN": N_("unable to open database file"),
    "SQLITE_IOERR": N_("disk I/O error"),
}
UNKNOWN = N_("system error {}")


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
