"""Silences Linux's C libraries, which print complaints if there is no sound card or display."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """On Linux, discard all that is written to standard error in the `with` block, even by C."""
    if sys.platform != "linux":
        yield
        return
    saved = os.dup(2)
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
