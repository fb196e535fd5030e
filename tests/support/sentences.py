"""What must be true of a sliding board for each of the coach's sentences to be said of it.

Nothing here uses the method's code. Places are (column, row), counted from 0.
"""

import re

from game.slide.tiles import from_grid


class Board:
    """A sliding board, with the facts that the predicates below ask about."""

    def __init__(self, grid):
        self.tiles = from_grid(grid)
        self.width, self.height = grid.width, grid.height

    def at(self, tile):
        """The place that a tile is in. Tile 0 is the gap."""
        row, column = divmod(self.tiles.index(tile), self.width)
        return column, row

    def home(self, tile):
        row, column = divmod(tile - 1, self.width)
        return column, row

    def are_home(self, *tiles):
        return all(self.at(tile) == self.home(tile) for tile in tiles)

    def is_row_pair(self, a, b):
        """Whether `a` and `b` end an upper row, and are the next tiles to bring home."""
        x, y = self.home(b)
        is_row_end = b == a + 1 and x == self.width - 1 and y < self.height - 2
        return is_row_end and self.are_home(*range(1, a)) and not self.are_home(a, b)

    def is_column_pair(self, a, b):
        """Whether `a` and `b` are a column of the last two rows, and are next to bring home."""
        x, y = self.home(a)
        is_column = b == a + self.width and y == self.height - 2 and x < self.width - 2
        earlier = *range(1, a), *range(b - x, b)
        return is_column and self.are_home(*earlier) and not self.are_home(a, b)

    def is_pair(self, a, b):
        return self.is_row_pair(a, b) or self.is_column_pair(a, b)

    def is_parked(self, a, b):
        """Whether `a` and `b` are the next pair, and `a` is in `b`'s home."""
        return self.is_pair(a, b) and self.at(a) == self.home(b)

    def outward(self, tile, a, b, distance):
        """The place that far from a tile's home, away from the line that `a` and `b` end."""
        x, y = self.home(tile)
        return (x, y + distance) if b == a + 1 else (x + distance, y)

    def is_lined_up(self, a, b):
        """Whether `a` is parked with `b` just behind it, ready to turn in."""
        return self.is_parked(a, b) and self.at(b) == self.outward(b, a, b, 1)

    def reachable(self, fixed, most):
        """The boards within `most` moves that leave the fixed tiles alone."""
        boards = {self.tiles}
        for _move in range(most):
            boards |= {
                onward for tiles in boards for onward in self._boards_after_one_move(tiles, fixed)
            }
        return boards

    def _boards_after_one_move(self, tiles, fixed):
        gap = tiles.index(0)
        for place, tile in enumerate(tiles):
            rows = abs(place // self.width - gap // self.width)
            columns = abs(place % self.width - gap % self.width)
            if rows + columns == 1 and tile not in fixed:
                moved = list(tiles)
                moved[gap], moved[place] = tile, 0
                yield tuple(moved)


def can_place(board, row, a):
    """Whether `a` is the next tile to bring home, belongs in this row, and goes in alone."""
    x, y = board.home(a)
    is_next = board.are_home(*range(1, a)) and not board.are_home(a)
    return is_next and y == row - 1 and x < board.width - 2


def can_bring(board, a, b):
    """Whether `a` is parked, and `b` is neither lined up behind it nor trapped."""
    is_shut_in = board.at(b) == board.home(a)
    is_about_to_be = (board.at(0), board.at(b)) == (board.home(a), board.outward(a, a, b, 1))
    return board.is_parked(a, b) and not (board.is_lined_up(a, b) or is_shut_in or is_about_to_be)


def can_clear(board, a, b, row, column):
    """Whether this row and column are where `b` is out of the way, and it is not there yet."""
    place = column - 1, row - 1
    return board.is_pair(a, b) and place == board.outward(a, a, b, 2) and board.at(b) != place


def is_trapped(board, a, b, row, column):
    """Whether `b` is shut in beside the parked `a`, and this row and column would free it."""
    is_shut_in = board.is_parked(a, b) and board.at(b) == board.home(a)
    return is_shut_in and can_clear(board, a, b, row, column)


def is_nearly_home(board, a, b):
    """Whether `a` and `b` are the next pair, and four moves can bring both home."""
    boards = board.reachable(range(1, a), 4)
    return board.is_pair(a, b) and any((t[a - 1], t[b - 1]) == (a, b) for t in boards)


def has_three_left(board):
    """Whether only the last three tiles remain to be brought home."""
    count = board.width * board.height
    last = count - board.width - 1, count - board.width, count - 1
    others = set(range(1, count)) - set(last)
    return board.are_home(*others) and not board.are_home(*last)


SENTENCES = {
    "Row {row} is built from the left. Bring {a} home.": can_place,
    "A row’s last two go in together. Park {a} in the corner, where {b} belongs.": (
        lambda board, a, b: board.is_row_pair(a, b) and not board.is_parked(a, b)
    ),
    "The last two rows go by columns. Park {a} at the bottom, where {b} belongs.": (
        lambda board, a, b: board.is_column_pair(a, b) and not board.is_parked(a, b)
    ),
    "Leave {a} in the corner, and bring {b} just under it.": (
        lambda board, a, b: board.is_row_pair(a, b) and can_bring(board, a, b)
    ),
    "Leave {a} parked, and bring {b} just to its right.": (
        lambda board, a, b: board.is_column_pair(a, b) and can_bring(board, a, b)
    ),
    "{b} is trapped beside {a}. Let {a} move, and take {b} to row {row}, column {column}.": (
        lambda board, a, b, **place: board.is_row_pair(a, b) and is_trapped(board, a, b, **place)
    ),
    "{b} is trapped above {a}. Let {a} move, and take {b} to row {row}, column {column}.": (
        lambda board, a, b, **place: board.is_column_pair(a, b) and is_trapped(board, a, b, **place)
    ),
    "Take {b} out of the way, to row {row}, column {column}, so it cannot get trapped.": (
        lambda board, b, **place: any(
            can_clear(board, a, b, **place) for a in (b - 1, b - board.width) if a > 0
        )
    ),
    "Leave {b} out of the way, and park {a} where {b} belongs.": lambda board, a, b: (
        board.is_pair(a, b)
        and board.at(b) == board.outward(a, a, b, 2)
        and not board.is_parked(a, b)
    ),
    "Take the gap round them to {a}’s home. Then {a} slides in, and {b} follows.": (
        lambda board, a, b: board.is_lined_up(a, b) and board.at(0) != board.home(a)
    ),
    "Slide {a} home, and {b} follows.": (
        lambda board, a, b: board.is_lined_up(a, b) and board.at(0) == board.home(a)
    ),
    "{a} is home. Slide {b} in after it.": lambda board, a, b: (
        board.is_pair(a, b)
        and board.are_home(a)
        and (board.at(0), board.at(b)) == (board.home(b), board.outward(b, a, b, 1))
    ),
    "{a} and {b} are nearly home. Slide them in.": is_nearly_home,
    "Turn the last three tiles round until they are home.": has_three_left,
}
"""Each caption's template, with what must be true of a board for it to be said."""


def check_sentence(text, grid):
    """Assert that a caption has a predicate here and is true of the grid. Returns its template."""
    for template, is_true in SENTENCES.items():
        if found := re.fullmatch(re.sub(r"\\{\w+\\}", r"(\\d+)", re.escape(template)), text):
            numbers = set(zip(re.findall(r"{(\w+)}", template), found.groups(), strict=True))
            named = {name: int(number) for name, number in numbers}
            assert len(named) == len(numbers), text
            assert is_true(Board(grid), **named), (text, from_grid(grid))
            return template
    raise AssertionError(f"no predicate for: {text}")


def states_a_rule(start):
    """Always true: the predicate for a note that claims nothing about the lesson's own board."""
    return True


NOTES = {
    "Slide a tile with a click or an arrow key. To steer a tile, take the gap round in front of "
    "it, slide it, and repeat.": states_a_rule,
    "If 3 goes home alone, 4 cannot get in. So the two line up, and turn in together. Row 2 ends "
    "the same way.": lambda start: start.is_row_pair(3, 4),
    "Whenever 3 and 4 are in each other’s places, 4 is shut in. The cure is to take it away, and "
    "begin the pair again.": lambda start: is_trapped(start, 3, 4, 3, 3),
    "Row 3 cannot be finished alone. So do the last two rows in columns: 9 and 13 are a pair, as "
    "3 and 4 were.": lambda start: start.is_column_pair(9, 13),
    "A column can be trapped too. After it, the last three tiles only need turning round.": (
        lambda start: is_trapped(start, 10, 14, 3, 4)
    ),
    "Finish one row at a time, from the top. Do the last two rows together, from left to right. "
    "This solves any board.": states_a_rule,
    "The goal is the top row. The usual way is to park 3 in the corner, bring 4 under it, and "
    "turn them in.": lambda start: start.is_row_pair(3, 4),
    "The goal is the top row, and 4 starts out trapped. The cure is to take 4 away, park 3, bring "
    "4 under it, and turn them in.": lambda start: is_trapped(start, 3, 4, 3, 3),
    "First 9 and 13, then 10 and 14, and then turn the last three.": (
        lambda start: start.are_home(*range(1, 9))
    ),
}
"""Each lesson's side note, with what must be true of the board that the lesson deals."""


def check_note(text, start):
    """Assert that a side note is true of the deal. It stays up, so it may speak of nothing else."""
    assert NOTES[text](Board(start)), text
