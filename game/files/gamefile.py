"""Reading files of games, and writing replays.

A line of a text file is `GAME [| MOVES [| milliseconds of each move]]`. With times, it is a replay.
"""

import errno
import math
import os
import re
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

from game import catalog
from game.core.error_causes import cause_of
from game.core.errors import BadInput, in_quotes, quoted
from game.core.fairness import Aid
from game.core.language import _, format_number
from game.core.limits import LARGEST_FILE, MEGABYTE, MOST_CELLS_IN_FILE, MOST_MOVES
from game.core.notation import WORD, to_plain_text
from game.core.record import Record, Turn
from game.core.session import AnySession, Session
from game.files import photo_puzzle

if TYPE_CHECKING:
    from PIL.Image import Image

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
DOS_END_OF_FILE = "\x1a"
SOLVE_SEPARATOR = "·"
"""The dot between a time and its board in a copied average: `1. 9.870 · 1 2/0 3`."""
LINE_END = re.compile("[\r\n]")
"""A character that ends a line, on any system."""
SIGNATURE = re.compile("# Played by ([^\r\n]{1,60})")
LETTERS = re.compile("[a-z]+")
"""A run of lower-case letters. The first in `maze2-9x9-a` or `match:1 2 3` is the mode."""
MILLISECONDS = re.compile("[0-9]{1,12}")
"""The time of one move in a replay, such as `1250`."""


@dataclass(frozen=True)
class Entry:
    """One game of a file, as text that has not yet been checked.

    The `read_` functions return these to the command line and the window, which `open` those that
    they want. So one bad line does not stop the others.
    """

    line: int
    """The number of the game's first line, counted from 1. It is 0 if there are no lines."""
    text: str
    """The game, with any moves and times."""
    fault: str = ""
    """Why the game cannot be opened, if reading the file has already shown that."""
    photo: "Image | None" = None
    """The photo that came with the game in a `.gridfall` file."""
    player: str = ""
    """Who the text says played it."""

    @property
    def game(self) -> str:
        """The code or the typed board, without moves or times."""
        return self.text.partition("|")[0]

    @property
    def is_replay(self) -> bool:
        """Whether anything follows the moves, where a replay has its times."""
        _game, _moves, times, extra = self._parts()
        return bool(times.strip() or extra)

    @property
    def mode(self) -> str | None:
        """The mode that is the first word of the game's text, or None if that is no mode."""
        word = LETTERS.search(self.game.lower())
        if word and word[0] in catalog.PUZZLES:
            return word[0]
        return None

    @property
    def cells(self) -> int:
        """The board's width times its height, found without dealing it, for limits on size.

        It is 0 if the puzzle has only small boards, or the game cannot be opened.
        """
        mode = self.mode
        if mode is None or not catalog.PUZZLES[mode].has_large_boards:
            return 0
        try:
            return math.prod(catalog.open_game(self.game).typed_kind.size)
        except BadInput:
            return 0

    def open(self) -> AnySession:
        """A session with the entry's moves in its record, still to be loaded. Raises BadInput."""
        if self.fault:
            raise BadInput(self.fault)
        game, moves_text, times_text, extra = self._parts()
        if extra:
            raise BadInput(_("a line has at most three parts: GAME | MOVES | milliseconds"))
        rules = catalog.open_game(game)
        moves = rules.parse_moves(moves_text)
        if times_text.strip():
            record = _timed_record(rules.code, moves, _parse_times(times_text, len(moves)))
        else:
            record = _untimed_record(rules.code, moves)
        if moves:
            record.assist(Aid.FILE)
        session = Session(rules, record)
        rules.check_notation(session.state, moves)
        return session

    def _parts(self) -> tuple[str, str, str, str]:
        """The game, the moves, the times, and any further text but bars. A missing part is ""."""
        game, _bar, rest = self.text.partition("|")
        moves, _bar, rest = rest.partition("|")
        times, _bar, rest = rest.partition("|")
        return game, moves, times, rest.replace("|", "").strip()


def replay_line(record: Record) -> str:
    """The record as one line of a replay file: `CODE | MOVES | TIMES`.

    The moves of one turn share a time. One extra time is added if the clock ran on after them.
    """
    times = [turn.ms for turn in record.played for _move in turn.moves]
    if not times or record.elapsed_ms > times[-1]:
        times.append(record.elapsed_ms)
    return f"{record.code} | {' '.join(record.moves)} | {' '.join(map(str, times))}\n"


def signed_replay(record: Record, player: str) -> str:
    """The record's line, and a comment that says who played it, unless that is ""."""
    return replay_line(record) + (f"# Played by {player}\n" if player else "")


def signature_in(text: str) -> str:
    """The name that `signed_replay` put in a text, with only what can be shown of it, or ""."""
    found = SIGNATURE.search(text)
    return "".join(filter(str.isprintable, found[1])).strip() if found else ""


def read_file(path: Path) -> list[Entry]:
    """The games in a text file or a `.gridfall` file. Raises BadInput if there are none."""
    try:
        if path.is_dir():  # Windows would report a folder as "Permission denied"
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        with path.open("rb") as file:
            return read_bytes(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise BadInput(_("cannot read {}: {}").format(in_quotes(path), cause_of(error))) from None


def read_bytes(data: bytes) -> list[Entry]:
    """The games in the contents of a text or `.gridfall` file. Raises BadInput for none."""
    if data.startswith(photo_puzzle.MARK):
        code, photo = photo_puzzle.unpack(data)
        rules = catalog.open_game(code)
        photo_puzzle.check_takes_photo(rules)
        return [Entry(0, rules.code, photo=photo)]
    if len(data) > LARGEST_FILE:
        raise BadInput(_("the file is larger than {} MB").format(LARGEST_FILE // MEGABYTE))
    return _read_text(_decode(data))


def read_argument(text: str) -> list[Entry]:
    """The games in a command-line argument, which is one game or the text of a whole file."""
    text = to_plain_text(text)
    whole = Entry(0, text)
    may_be_several = SOLVE_SEPARATOR in text or LINE_END.search(text.strip()) is not None
    if may_be_several and not catalog.can_open(whole.game):
        return _read_text(text)
    return [whole]


def split_into_entries(text: str) -> list[Entry]:
    """An entry for each game in the text, in order. Raises BadInput if there are none."""
    from game.files.text.reading import find_games  # the title menu does not wait for this import

    games = find_games(text, catalog.modes(), catalog.can_open)
    player = signature_in(text)
    return [Entry(game.line, game.text, game.fault, player=player) for game in games]


def _read_text(text: str) -> list[Entry]:
    """The games in a file's text. Raises BadInput for none, or for too many cells in all."""
    entries = split_into_entries(text)
    if sum(entry.cells for entry in entries) > MOST_CELLS_IN_FILE:
        message = _("the games of one file have at most {} cells in all")
        raise BadInput(message.format(format_number(MOST_CELLS_IN_FILE)))
    return entries


def _decode(data: bytes) -> str:
    """The bytes as text, in the likeliest of ENCODINGS. Raises BadInput if they are not text."""
    from charset_normalizer import from_bytes  # only reading a file pays for this import

    # There is no threshold, since a framed board is mostly symbols and would be rejected as noise.
    best = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf).best()
    if best is None or "\0" in str(best):
        raise BadInput(_("this is not a text file"))
    return str(best).rstrip(DOS_END_OF_FILE)


def _untimed_record(code: str, moves: list[str]) -> Record:
    """A record in which each move is a turn of its own, made at time 0."""
    # Equal moves share one Turn, since a game may have millions.
    turn_of = {move: Turn((move,), 0) for move in set(moves)}
    return Record(code, [turn_of[move] for move in moves], cursor=len(moves))


def _timed_record(code: str, moves: list[str], times: list[int]) -> Record:
    """A record in which moves with the same time are one turn, and the last time is the clock."""
    turns = []
    for ms, timed_moves in groupby(zip(moves, times, strict=False), key=itemgetter(1)):
        turns.append(Turn(tuple(move for move, _ms in timed_moves), ms))
    return Record(code, turns, cursor=len(turns), elapsed_ms=times[-1])


def _parse_times(text: str, move_count: int) -> list[int]:
    """A replay's times in milliseconds: one for each move, and perhaps one for the game's end.

    Raises BadInput if they are not whole numbers, not that many, or not in order.
    """
    times = []
    for found in WORD.finditer(text):
        word = found[0]
        if not MILLISECONDS.fullmatch(word):
            message = _("the time {} is not a whole number of milliseconds")
            raise BadInput(message.format(quoted(word)))
        times.append(int(word))
        if len(times) > MOST_MOVES + 1:
            message = _("a game has at most {} moves, and a time for each")
            raise BadInput(message.format(format_number(MOST_MOVES)))
    if not times or len(times) not in (move_count, move_count + 1):
        raise BadInput(_("there are {} moves but {} times").format(move_count, len(times)))
    for number, (earlier, later) in enumerate(pairwise(times), 2):
        if later < earlier:
            cause = _("times count from the start of the game")
            message = _("time {} ({}) is before the one ahead of it; {}")
            raise BadInput(message.format(number, later, cause))
    return times
