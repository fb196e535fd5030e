"""What people put around their games: titles, headers, bullets and further columns."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import ascii_lowercase

from game.core.limits import LONGEST_GAME
from game.core.notation import PADDING, split_row
from game.files.text.blocks import TALLEST_BOARD, Opens, starts_with_game
from game.files.text.cells import number_of
from game.files.text.codes import codes_in, looks_like_code
from game.files.text.lines import Line
from game.files.text.links import link_at_start
from game.files.text.rows import is_row

COLUMN_BREAK = r"[,;\t、]|  "
BULLET = r"^(?:[0-9]{1,6}[.)]|[-*•]) +"
MOST_COLUMNS = 200
TALLEST_CELL = 20
COLUMN_NAMES = {"code", "game", "board", "game code", "maze code"}


def without_headings(lines: list[Line], modes: Sequence[str], opens: Opens) -> list[Line]:
    """A heading is at the top of the text, or stands above a board after an empty line."""
    filled = [line for line in lines if line.text]
    header = _last_heading(filled, modes, opens)
    if header and _names_columns(header):
        lines = list(_whole_records(lines, modes))
    below = {line.number: following for line, following in pairwise(filled)}
    kept: list[Line] = []
    for line in lines:
        if header and line.number <= header.number:
            continue
        follows_gap = kept and not kept[-1].text and line.number in below
        if follows_gap and is_row(below[line.number].text) and _is_heading(line, modes):
            continue
        kept.append(_listed(line, modes) or (header and _board_column(line, header, opens)) or line)
    return kept


def _last_heading(lines: list[Line], modes: Sequence[str], opens: Opens) -> Line | None:
    """Of those at the top. Below the names of columns, a line without a game is a mistake."""
    last = None
    for line in lines:
        is_first = last is None
        if not (_opens_with_title(lines, modes, opens) if is_first else _is_heading(line, modes)):
            break
        last = line
        if _names_columns(line):
            break
    return last


def _names_columns(line: Line) -> bool:
    names = [name.lower() for name in _columns(line.text) if name]
    return len(names) > 1 and not COLUMN_NAMES.isdisjoint(names)


def _whole_records(lines: list[Line], modes: Sequence[str]) -> Iterator[Line]:
    """A spreadsheet's quoted cell may run over several lines."""
    start = 0
    while start < len(lines):
        first, count = lines[start], 1
        if first.text.count('"') % 2:
            ahead = lines[start + 1 : start + TALLEST_CELL]
            count = next((n for n, line in enumerate(ahead, 2) if line.text.count('"') % 2), 1)
        record = lines[start : start + count]
        if count > 1 and sum(bool(_listed(line, modes)) for line in record) != 1:
            record = [first]
        yield Line(first.number, " ".join(line.text for line in record))
        start += len(record)


def _opens_with_title(lines: list[Line], modes: Sequence[str], opens: Opens) -> bool:
    """A first line of words is a title even if it mentions a game, unless others are like it."""
    first, *others = lines
    if not _is_title(first, modes):
        return False
    codes = _codes(first, modes)
    if _listed(first, modes):
        if not others or not all(map(opens, codes)):
            return False
        return not any(_has_game_and_more(line, modes) for line in others)
    if codes:
        # A sentence may name a kind of game, which is a code without its seed.
        if not all(opens(code) or opens(f"{code}-A") for code in codes):
            return False
        unlisted = (line for line in others if not _listed(line, modes))
        return not any(_has_game_and_more(line, modes) for line in unlisted)
    return not _names_gap(first) or starts_with_game(others[:TALLEST_BOARD], opens)


def _codes(line: Line, modes: Sequence[str]) -> list[str]:
    """The words of the line that look like codes. A long list of moves is not read to its end."""
    return codes_in(line.text[:LONGEST_GAME], modes)


def _has_game_and_more(line: Line, modes: Sequence[str]) -> bool:
    """Whether the line has a link, or a code beside a name, a bullet or other words."""
    if link_at_start(line.game):
        return True
    if _codes(line, modes) or _listed(line, modes):
        return len(split_row(line.game, 2)) > 1 or _is_title(line, modes)
    return False


def _is_heading(line: Line, modes: Sequence[str]) -> bool:
    is_game = _listed(line, modes) or _codes(line, modes) or _has_slip(line) or _names_gap(line)
    return not is_game and _is_title(line, modes)


def _names_gap(line: Line) -> bool:
    """A row of two, such as `None 1`."""
    cells = split_row(line.game, 3)
    return len(cells) == 2 and all(number_of(cell) is not None for cell in cells)


def _is_title(line: Line, modes: Sequence[str]) -> bool:
    """Words, or the letters of columns; not a code or a board with a slip in it."""
    mode = "|".join(modes)
    if re.match(rf"\W*+(({mode})([0-9:-]|$)|[a-z]++[0-9]*+-[0-9]++x)", line.text.strip().lower()):
        return False
    cells = split_row(re.sub("[/:]", " ", line.game), MOST_COLUMNS)
    if len(cells) > 1 and cells == list(ascii_lowercase[: len(cells)]):
        return True
    words = [cell for cell in cells if re.search(r"[^\W\d_x]{2}", cell)]
    if words and all(_is_code(word.strip("`*"), modes) for word in words):
        return False
    is_header = len(cells) > 1 and all(re.fullmatch("[a-wyz]+[0-9]{1,2}", cell) for cell in cells)
    return is_header or (bool(words) and (len(words) > 1 or len(cells) < 3))


def _has_slip(line: Line) -> bool:
    """A mistyped game is reported, not passed over as a heading."""
    return bool(re.search(r"(?i)[a-z0-9]-[0-9]{1,4}x[0-9]|[0-9] ?/ ?[0-9]{1,2} [0-9]", line.text))


def _columns(text: str) -> list[str]:
    cells = re.split(COLUMN_BREAK, text.strip(), maxsplit=MOST_COLUMNS)
    return [cell.strip(PADDING + "`") for cell in cells]


def _listed(line: Line, modes: Sequence[str]) -> Line | None:
    """The line with only its link, or its one code, where the game was."""
    game, bar, rest = line.text.partition("|")
    if "://" in game and link_at_start(game):
        return line
    if not re.search(r"(?i)[a-wyz]", game):
        return None
    cells = (re.sub(BULLET, "", cell).strip("`*") for cell in _columns(game))
    codes = [cell for cell in cells if _is_code(cell, modes)]
    return Line(line.number, ",".join(codes) + bar + rest) if codes else None


def _is_code(cell: str, modes: Sequence[str]) -> bool:
    """Whether the whole cell was meant as a code. Opening it will name any mistake."""
    mode = "|".join(modes)
    return bool(re.fullmatch(rf"(?i)({mode})[0-9]+-\S+", cell)) or looks_like_code(cell, modes)


def _board_column(line: Line, header: Line, opens: Opens) -> Line | None:
    """Under a header, a whole board may be one of the columns."""
    if "/" not in line.text or "|" in line.text:
        return None
    cells = _columns(line.text)
    if len(cells) < 2 or len(cells) != len(_columns(header.text[:1000])) or opens(line.text):
        return None
    boards = [cell for cell in cells if "/" in cell and " " in cell and opens(cell)]
    return Line(line.number, boards[0]) if len(boards) == 1 else None
