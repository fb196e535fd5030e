"""What happens on an unexpected exception: a log, and one line that names it."""

import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.core.errors import BadInput, print_error
from game.system.folders import data_folder, make_folder
from game.system.writing import write_new


def report_crash(error: Exception) -> int:
    """Write a crash log, tell the player where it is, and return the exit status, 1."""
    log = _write_log(error)
    where = f"the log is {log}" if log else "no log could be written"
    print_error(f"stopped by an unexpected {type(error).__name__}; {where}")
    return 1


def _write_log(error: Exception) -> Path | None:
    """Write the traceback to the data folder, or failing that, to the temporary folder.

    Returns the log's path, or None if neither folder would take it.
    """
    details = f"Gridfall {__version__}, Python {sys.version}\n"
    details += "".join(traceback.format_exception(error))
    name = f"crash-{time.strftime('%Y%m%d-%H%M%S')}.log"
    for folder in data_folder(), Path(tempfile.gettempdir()):
        with suppress(BadInput, OSError):
            make_folder(folder)
            return write_new(folder / name, details.encode(errors="replace"))
    return None
