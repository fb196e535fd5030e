"""Opening a store's bytes in memory, where they can be patched and no lock or full disk matters.

The offsets are those of SQLite's documented file format.
"""

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from game.store import database

UNREADABLE = sqlite3.Error, UnicodeDecodeError, MemoryError, OverflowError

HEADER_SIZE = 100
JOURNAL_KIND, NO_JOURNAL = slice(18, 20), b"\1\1"
PAGE_COUNT, AS_LONG_AS_THE_FILE = slice(28, 32), bytes(4)
LOG_HEADER = struct.Struct(">8xI4x8s8x")
"""The size of a page, and the salt that marks this log's frames."""
FRAME_HEADER = struct.Struct(">II8s8x")
"""The page's number; the store's size in pages, if the frame commits; the salt."""


def readings(path: Path) -> Iterator[sqlite3.Connection]:
    """The file as it is; with a new store's header; and with its whole first page, of tables."""
    try:
        data = _with_its_log(path)
    except OSError:
        return
    with closing(database.connect(None)) as new:
        (page_size,) = new.execute("PRAGMA page_size").fetchone()
        new.execute("DROP TABLE known_deals")  # its page differs from store to store
        first_page = new.serialize()[:page_size]
    data += bytes(-len(data) % page_size or page_size)
    for replaced in 0, HEADER_SIZE, page_size:
        data[:replaced] = first_page[:replaced]
        data[JOURNAL_KIND], data[PAGE_COUNT] = NO_JOURNAL, AS_LONG_AS_THE_FILE
        with closing(sqlite3.connect(":memory:")) as db:
            db.text_factory = database.lenient_text
            db.deserialize(data)
            db.execute("PRAGMA writable_schema = ON")  # so that a bad table hides no other
            yield db


def _with_its_log(path: Path) -> bytearray:
    """The latest commits are in the write-ahead log until the last window closes."""
    data = bytearray(path.read_bytes())
    with suppress(OSError, struct.error):
        log = Path(f"{path}-wal").read_bytes()
        size, salt = LOG_HEADER.unpack_from(log)
        frame_size, uncommitted = FRAME_HEADER.size + size, {}
        for at in range(LOG_HEADER.size, len(log) - frame_size + 1, frame_size):
            page, commits, its_salt = FRAME_HEADER.unpack_from(log, at)
            if its_salt != salt or not 0 < page * size <= len(data) + len(log):
                break
            uncommitted[page] = log[at + FRAME_HEADER.size : at + frame_size]
            while commits and uncommitted:
                page, content = uncommitted.popitem()
                data += bytes(max(0, page * size - len(data)))
                data[(page - 1) * size : page * size] = content
    return data
