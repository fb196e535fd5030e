"""Text files of games and replays. A line is `GAME [| MOVES [| milliseconds of each move]]`."""

import errno
import math
import os
import re
from contextlib import suppress
from itertools import groupby, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game import catalog
from game.core.error_causes import cause_of
from game.core.errors import BadInput, in_quotes, quoted
from game.core.fairness import Aid
from game.core.language import _
from game.core.limits import LARGEST_FILE, MOST_MOVES, MOST_ROOMS_IN_FILE
from game.core.notation import WORD, plain
from game.core.record import Record, Turn
from game.core.session import AnySession, Session
from game.files import photo_puzzle

if TYPE_CHECKING:
    from PIL.Image import Image

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


class Entry(NamedTuple):
    """One game of a file, not yet checked."""

    line: int
    text: str
    fault: str = ""
    """Why it cannot be opened, if reading the file has already shown that."""

    @property
    def is_replay(self) -> bool:
        return bool("".join(self.text.split("|", 2)[2:]).replace("|", "").strip())

    @property
    def mode(self) -> str | None:
        """The mode that the game's text names, if it names one."""
        game = self.text.partition("|")[0].lower()
        return next((mode for mode in catalog.PUZZLES if mode in game), None)

    @property
    def cells(self) -> int:
        """The size of a board that may be very large, known without dealing it. Otherwise 0."""
        if self.mode and catalog.PUZZLES[self.mode].has_large_boards:
            with suppress(BadInput):
                return math.prod(catalog.open_game(self.text.partition("|")[0]).typed_kind.size)
        return 0

    @property
    def photo(self) -> "Image | None":
        return None

    def open(self) -> AnySession:
        """The game with its record, still to be loaded."""
        if self.fault:
            raise BadInput(self.fault)
        game, moves_text, times_text, extra = [*self.text.split("|", 3), "", "", ""][:4]
        if extra.replace("|", "").strip():
            raise BadInput(_("a line has at most three parts: GAME | MOVES | milliseconds"))
        rules = catalog.open_game(game)
        moves = rules.parse_moves(moves_text)
        untimed = {move: Turn((move,), 0) for move in set(moves)}
        record = Record(rules.code, [untimed[move] for move in moves])
        if moves:
            record.assist(Aid.FILE)
        if self.is_replay:
            times = _parse_times(times_text, len(moves))
            gestures = groupby(zip(moves, times, strict=False), key=lambda timed: timed[1])
            record.turns = [Turn(tuple(move for move, _ in timed), ms) for ms, timed in gestures]
            record.elapsed_ms = times[-1]
        record.cursor = len(record.turns)
        session = Session(rules, record)
        rules.check_notation(session.state, moves)
        return session


class PhotoEntry(Entry):
    """The game of a `.gridfall` file."""

    image: "Image"

    @property
    def photo(self) -> "Image":
        return self.image


def replay_line(record: Record) -> str:
    """Moves of one gesture share a time. A last, extra time is the clock at the end."""
    times = [turn.ms for turn in record.played for _ in turn.moves]
    if not times or record.elapsed_ms > times[-1]:
        times.append(record.elapsed_ms)
    return f"{record.code} | {' '.join(record.moves)} | {' '.join(map(str, times))}\n"


def read_file(path: Path) -> list[Entry]:
    try:
        if path.is_dir():  # Windows would call it forbidden
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        with path.open("rb") as file:
            return read_bytes(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise BadInput(_("cannot read {}: {}").format(in_quotes(path), cause_of(error))) from None


def read_bytes(data: bytes) -> list[Entry]:
    if data.startswith(photo_puzzle.MARK):
        code, photo = photo_puzzle.unpack(data)
        rules = catalog.open_game(code)
        photo_puzzle.check_takes_photo(rules)
        (entry := PhotoEntry(0, rules.code)).image = photo
        return [entry]
    if len(data) > LARGEST_FILE:
        raise BadInput(_("the file is larger than {} MB").format(LARGEST_FILE >> 20))
    return _read_text(_decode(data))


def read_argument(text: str) -> list[Entry]:
    """A game as it is typed on the command line, where a file's text is welcome too."""
    text = plain(text)
    is_one_game = not re.search("[\r\n·]", text.strip())  # the dot is in a copied average
    if is_one_game or catalog.opens(text.partition("|")[0]):
        return [Entry(0, text)]
    return _read_text(text)


def _read_text(text: str) -> list[Entry]:
    entries = [Entry(*found) for found in catalog.games_in(text)]
    if sum(entry.cells for entry in entries) > MOST_ROOMS_IN_FILE:
        raise BadInput(
            _("the mazes of one file have at most {} rooms in all").format(
                f"{MOST_ROOMS_IN_FILE:,}"
            )
        )
    return entries


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # only reading a file pays for this import

    # With no threshold, since a framed board is mostly symbols and would be rejected as noise.
    best = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf).best()
    if best is None or "\0" in str(best):
        raise BadInput(_("this is not a text file"))
    return str(best).rstrip("\x1a")


def _parse_times(text: str, move_count: int) -> list[int]:
    times = []
    for word in (found[0] for found in WORD.finditer(text)):
        if not re.fullmatch("[0-9]{1,12}", word):
            raise BadInput(
                _("the time {} is not a whole number of milliseconds").format(quoted(word))
            )
        times.append(int(word))
        if len(times) > MOST_MOVES + 1:
            raise BadInput(
                _("a game has at most {} moves, and a time for each").format(f"{MOST_MOVES:,}")
            )
    if not times or len(times) - move_count not in (0, 1):
        raise BadInput(_("there are {} moves but {} times").format(move_count, len(times)))
    for number, (earlier, later) in enumerate(pairwise(times), 2):
        if later < earlier:
            cause = _("times count from the start of the game")
            raise BadInput(
                _("time {} ({}) is before the one ahead of it; {}").format(number, later, cause)
            )
    return times
