"""Text files of games and replays. A line is `GAME [| MOVES [| milliseconds of each move]]`."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from game import catalog
from game.core.errors import BadInput, quoted
from game.core.fairness import Aid
from game.core.notation import split_row
from game.core.record import Record, Turn
from game.core.session import AnySession, Session

LARGEST_FILE = 64 << 20
MOST_ROWS = 12
BOARD_PREFIX = re.compile(r"[a-z]+:", re.IGNORECASE)
CELL = re.compile(r"-?[0-9.][0-9a-z.*]{0,4}|[a-z_-]x?\**")


class Entry(NamedTuple):
    """One game of a file, not yet checked."""

    line: int
    text: str

    @property
    def is_replay(self) -> bool:
        return bool("".join(self.text.split("|")[2:]).strip())

    def open(self) -> AnySession:
        """The game with its record, still to be loaded."""
        game, moves_text, times_text, *extra = [*self.text.split("|"), "", ""]
        if "".join(extra).strip():
            raise BadInput("a line has at most three parts: GAME | MOVES | milliseconds")
        rules = catalog.open_game(game.strip(" \t,;\"'"))
        moves = rules.parse_moves(moves_text)
        record = Record(rules.code, [Turn((move,), 0) for move in moves])
        if moves:
            record.assist(Aid.FILE)
        if self.is_replay:
            times = _parse_times(times_text, len(moves))
            gestures = groupby(zip(moves, times, strict=False), key=lambda timed: timed[1])
            record.turns = [Turn(tuple(move for move, _ in timed), ms) for ms, timed in gestures]
            record.elapsed_ms = times[-1]
        record.cursor = len(record.turns)
        return Session(rules, record)


def replay_line(record: Record) -> str:
    """Moves of one gesture share a time. A last, extra time is the clock at the end."""
    times = [turn.ms for turn in record.played for _ in turn.moves]
    if not times or record.elapsed_ms > times[-1]:
        times.append(record.elapsed_ms)
    return f"{record.code} | {' '.join(record.moves)} | {' '.join(map(str, times))}\n"


def read_file(path: Path) -> list[Entry]:
    try:
        with path.open("rb") as file:
            return read_bytes(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise BadInput(f"cannot read {str(path)!r}: {error.strerror}") from None


def read_bytes(data: bytes) -> list[Entry]:
    if len(data) > LARGEST_FILE:
        raise BadInput(f"the file is larger than {LARGEST_FILE >> 20} MB")
    numbered = enumerate(re.split(r"\r\n|\r|\n", _decode(data)), 1)
    lines = [
        Entry(number, catalog.tidy(text).partition("#")[0].strip())
        for number, text in numbered
        if not text.lstrip('" \t').startswith("#")  # a comment does not part a block
    ]
    blocks = [list(block) for filled, block in groupby(lines, _is_filled) if filled]
    if blocks and _is_title(blocks[0][0].text):
        blocks = [block for block in (blocks[0][1:], *blocks[1:]) if block]
    if not blocks:
        raise BadInput("the file holds no game")
    return list(_entries([part for block in blocks for part in _parts(block)]))


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    if "\0" in text:
        raise BadInput("this is not a text file")
    return text.rstrip("\x1a")


def _is_filled(line: Entry) -> bool:
    return bool(split_row(line.text)) and not line.text.startswith("```")


def _is_row(text: str) -> bool:
    """Could this line be one row of a board?"""
    text = text.partition("|")[0].rstrip("/ ")
    cells = split_row(BOARD_PREFIX.sub("", text, count=1))
    short = len(cells) <= MOST_ROWS + 1 and "/" not in text
    return short and sum(bool(CELL.fullmatch(cell)) for cell in cells) * 2 >= len(cells)


def _is_title(text: str) -> bool:
    """Words, and not a code or a board with a slip in it."""
    if re.match(
        rf"\W*(({'|'.join(catalog.modes())})([0-9:-]|$)|[a-z]+[0-9]*-[0-9]+x)", text.lower()
    ):
        return False
    cells = split_row(re.sub("[/:]", " ", text.partition("|")[0]))
    words = [cell for cell in cells if re.search(r"[^\W\d_x]{2}", cell)]
    return bool(words) and (len(words) > 1 or len(cells) < 3)


def _parts(block: list[Entry]) -> Iterator[list[Entry]]:
    """Runs of rows, and every other line alone."""
    rows: list[Entry] = []
    for line in block:
        if rows and (not _is_row(line.text) or BOARD_PREFIX.match(line.text)):
            yield rows
            rows = []
        rows.append(line)
        if not _is_row(line.text) or "|" in line.text:
            yield rows
            rows = []
    if rows:
        yield rows


def _entries(parts: list[list[Entry]]) -> Iterator[Entry]:
    start = 0
    while start < len(parts):
        count = _parts_in_board(parts[start : start + MOST_ROWS])
        lines = [line for part in parts[start : start + (count or 1)] for line in part]
        yield from [_joined(lines)] if count or not _repeats_itself(lines) else lines
        start += count or 1


def _parts_in_board(parts: list[list[Entry]]) -> int:
    """How many parts make the first board, whose rows may have empty lines between them."""
    lines: list[Entry] = []
    for count, part in enumerate(parts, 1):
        lines += part
        if not _is_row(part[0].text):
            break
        if len(lines) > 1:
            with suppress(BadInput):
                catalog.open_game(_joined(lines).text.partition("|")[0])
                return count
    return 0


def _repeats_itself(lines: list[Entry]) -> bool:
    """Small boards, one a line, share their numbers; the rows of one faulty board hardly do."""
    cells = [cell for line in lines for cell in split_row(line.text.partition("|")[0])]
    return not BOARD_PREFIX.match(lines[0].text) and len(set(cells)) * 3 <= len(cells) * 2


def _joined(lines: list[Entry]) -> Entry:
    return Entry(lines[0].line, "/".join(line.text for line in lines))


def _parse_times(text: str, move_count: int) -> list[int]:
    words = split_row(text)
    for word in words:
        if not re.fullmatch("[0-9]{1,12}", word):
            raise BadInput(f"the time {quoted(word)} is not a whole number of milliseconds")
    times = [int(word) for word in words]
    if not times or len(times) - move_count not in (0, 1):
        raise BadInput(f"there are {move_count} moves but {len(times)} times")
    for number, (earlier, later) in enumerate(pairwise(times), 2):
        if later < earlier:
            cause = "times count from the start of the game"
            raise BadInput(f"time {number} ({later}) is before the one ahead of it; {cause}")
    return times
