"""Telling the rows of one board from games that have a line each.

A block is a run of lines that could all be rows of one board, or any other line by itself.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from game.core.notation import split_row
from game.files.text.cells import SIZE_LINE, shows_no_gap
from game.files.text.lines import Line
from game.files.text.rows import BOARD_PREFIX, CELLS_TO_READ, MOST_ROWS, is_row

TALLEST_BOARD = 101
"""The most lines in one board: its size, and then a hundred tiles in one column."""
MOST_WORDS_IN_SIZE = 3
"""The most words in a line that states a size, as `4 x 4` does."""
STARTS_WITH_TILES = re.compile(r"[\W_x]*+[0-9]")
"""A number with only brackets, separators or a gap before it: `[x, 1` in `[x, 1, 3, 2]`."""

CanOpen = Callable[[str], bool]
"""A function that says whether a text is a valid code or board."""
Block = list[Line]


def join_boards(lines: Iterable[Line], can_open: CanOpen) -> Iterator[Line]:
    """Yield one Line for each game, with the rows of a board joined. Empty lines are dropped."""
    blocks = list(_split_into_blocks(lines))
    start = 0
    while start < len(blocks):
        ahead = blocks[start : start + MOST_ROWS + 1]
        count = 2 if _is_size_above_flat_board(ahead) else _count_blocks_in_board(ahead, can_open)
        if count:
            yield _join_rows([line for block in ahead[:count] for line in block])
            start += count
        else:
            yield from _games_in_block(blocks[start], can_open)
            start += 1


def starts_with_game(lines: list[Line], can_open: CanOpen) -> bool:
    """Whether some of the first lines make a valid game that shows its gap, if it has one."""
    for count in range(1, len(lines) + 1):
        game = _join_rows(lines[:count]).game
        if can_open(game) and not shows_no_gap(_all_cells(game)):
            return True
    return False


def _split_into_blocks(lines: Iterable[Line]) -> Iterator[Block]:
    """Yield each run of rows as a block, and each other line that is not empty as its own.

    An empty line ends a run, as does a row with moves. A prefix such as `match:` starts one.
    """
    block: Block = []
    for line in lines:
        could_be_row = bool(line.text) and is_row(line.text)
        if block and (not could_be_row or _has_board_prefix(line)):
            yield block
            block = []
        if not line.text:
            continue
        block.append(line)
        if not could_be_row or "|" in line.text:
            yield block
            block = []
    if block:
        yield block


def _games_in_block(block: Block, can_open: CanOpen) -> list[Line]:
    """The games in a block that starts no valid board of several lines.

    A block with many repeated cells is stacked boards, or else a game on each line. Any other is
    one game, whose fault, if it has one, is named when it is opened.
    """
    if len(block) > 1 and _looks_like_several_boards(block):
        return _split_stacked_boards(block, can_open) or block
    return [_join_rows(block)]


def _is_size_above_flat_board(blocks: list[Block]) -> bool:
    """Whether the first block is a line with a size, and the second a whole board on one line."""
    if len(blocks) < 2 or len(blocks[0]) > 1:
        return False
    first_line = blocks[0][0].text
    second_line = blocks[1][0].text
    if is_row(second_line):
        return False
    size = " ".join(split_row(first_line, MOST_WORDS_IN_SIZE + 1))
    return bool(SIZE_LINE.fullmatch(size) and STARTS_WITH_TILES.match(second_line))


def _has_board_prefix(line: Line) -> bool:
    """Whether the line starts with a word and a colon, such as `match:`."""
    return bool(BOARD_PREFIX.match(line.text.lstrip()))


def _count_blocks_in_board(blocks: list[Block], can_open: CanOpen) -> int:
    """How many of the first blocks make one valid board of several lines, or 0 if none do.

    A board takes more than one block if there are empty lines between its rows.
    """
    rows: list[Line] = []
    for count, block in enumerate(blocks, 1):
        if len(rows) + len(block) > TALLEST_BOARD or not is_row(block[0].text):
            break
        rows += block
        if _has_too_many_repeats(rows):
            break
        is_board = len(rows) > 1 and can_open(_join_rows(rows).game)
        if is_board and not _continues_below(rows, blocks[count:]):
            return count
    return 0


def _has_too_many_repeats(rows: list[Line]) -> bool:
    """Whether rows with no prefix repeat too many cells to be a board, so need not be opened.

    A board with no prefix numbers its tiles, so only its size line can repeat anything.
    """
    cells = _leading_cells(rows)
    repeats = len(cells) - len(set(cells))
    return repeats > MOST_WORDS_IN_SIZE and not any(":" in cell for cell in cells)


def _continues_below(rows: list[Line], later_blocks: list[Block]) -> bool:
    """Whether rows that already make a board are only the top of a taller one.

    `1 2/3 4` is a board whose gap is 4, but not if `5 0` comes next.
    """
    if not later_blocks or "|" in rows[-1].text:
        return False
    next_block = later_blocks[0]
    if not is_row(next_block[0].text):
        return False
    cells = _all_cells(_join_rows(rows).game)
    next_cells = (cell for line in next_block for cell in split_row(line.game))
    return set(cells).isdisjoint(next_cells) and shows_no_gap(cells)


def _split_stacked_boards(rows: Block, can_open: CanOpen) -> list[Line]:
    """The boards in rows that have no empty line between them, or [] if any row is left over."""
    boards = []
    start = 0
    while start < len(rows):
        single_rows = [[row] for row in rows[start : start + MOST_ROWS]]
        count = _count_blocks_in_board(single_rows, can_open)
        if not count:
            return []
        boards.append(_join_rows(rows[start : start + count]))
        start += count
    return boards


def _looks_like_several_boards(rows: Block) -> bool:
    """Whether the rows have no prefix, and at least a third of their cells are repeats.

    Several boards share their numbers, and the rows of one faulty board hardly do.
    """
    cells = _leading_cells(rows)
    return not _has_board_prefix(rows[0]) and len(set(cells)) * 3 <= len(cells) * 2


def _leading_cells(rows: list[Line]) -> list[str]:
    """The cells of all the rows in one list, with at most CELLS_TO_READ from each row."""
    return [cell for row in rows for cell in split_row(row.game, CELLS_TO_READ)]


def _all_cells(board: str) -> list[str]:
    """The cells of a board whose rows end in slashes, in one list."""
    return split_row(board.replace("/", " "))


def _join_rows(rows: list[Line]) -> Line:
    """The rows as one Line, with slashes. The line ends stay, to show that the columns line up."""
    return Line(rows[0].number, "/\n".join(row.text for row in rows))
