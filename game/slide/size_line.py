"""Reading a typed board's size from a line of its own, above its rows: `3`, `3 3` or `3x3`."""

from game.core.errors import BadInput
from game.core.language import _
from game.files.text.cells import SIZE_LINE, is_bare_digits, tile_number
from game.slide.tiles import SIDES

Rows = list[list[str]]


def sides_on_first_line(lines: Rows) -> tuple[int, int] | None:
    """The two sides that the first line states, in the order typed. None if it is a row."""
    head, *body = lines
    found = SIZE_LINE.fullmatch(" ".join(head))
    if not body or not found:
        return None
    first, separator, second = found.groups()
    sides = int(first), int(second or first)
    if not all(side in SIDES for side in sides):
        return None
    if len(head) == 1 and separator:  # `2x3` cannot be a row
        return sides
    if is_bare_digits(body):
        body = [list("".join(row)) for row in body]
    if max(map(len, body)) > len(head) + 1:  # the line is too short to be a row, even with a gap
        return sides
    # `2 3` and `2 x 3` could be rows, but a row's numbers do not come again further down.
    numbers = [tile_number(cell) for row in body for cell in row]
    is_repeated = all(side in numbers for side in sides)
    fits = sides[0] * sides[1] - len(numbers) in (0, 1)
    if is_repeated and (fits or len(head) != len(body[0])):
        return sides
    return None


def resolve_size(sides: tuple[int, int], size_line: list[str], rows: Rows) -> str:
    """The size that a size line means, as `WIDTHxHEIGHT`.

    Some people write the width first and some the height, so the rows decide. Raises BadInput if
    they contradict the line, or are a flat list that could be read either way.
    """
    first, second = sides
    if len(rows) > 1 and len(rows[0]) > 1:
        width, height = len(rows[0]), len(rows)
        size_of_rows = f"{width}x{height}"
        if sorted(sides) != sorted((width, height)):
            message = _("the first line gives the size {}x{}, but the rows make {}")
            raise BadInput(message.format(first, second, size_of_rows))
        return size_of_rows
    if first != second and len(size_line) == 2:
        readings = _("{} wide and {} high, or {} rows of {}").format(first, second, first, second)
        raise BadInput(
            _("the size has two readings: {}; put each row on its own line").format(readings)
        )
    return f"{first}x{second}"


def without_leading_side(cells: list[str]) -> list[str]:
    """A flat list of cells, less its first if that is the side of the square that follows."""
    side = tile_number(cells[0])
    if side is not None and side in SIDES and side * side == len(cells) - 1:
        return cells[1:]
    return cells
