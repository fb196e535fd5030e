"""Giving memory back to the system."""

import ctypes
import gc
import sys
from contextlib import suppress


def release() -> None:
    """Collect garbage, and hand the freed memory back to the system.

    A closed screen is a reference cycle that holds megabytes of art, and glibc keeps what is freed.
    """
    gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)
