"""What happens on an unexpected exception: a log, and one line that names it."""

import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.core.errors import BadInput, tell
from game.system.folders import data_folder, make_folder
from game.system.writing import write_new


def report(error: Exception) -> int:
    details = f"Gridfall {__version__}, Python {sys.version}\n"
    details += "".join(traceback.format_exception(error))
    name, where = f"crash-{time.strftime('%Y%m%d-%H%M%S')}.log", "no log could be written"
    for folder in data_folder(), Path(tempfile.gettempdir()):
        with suppress(BadInput, OSError):
            make_folder(folder)
            where = f"the log is {write_new(folder / name, details.encode(errors='replace'))}"
            break
    tell(f"stopped by an unexpected {type(error).__name__}; {where}")
    return 1
