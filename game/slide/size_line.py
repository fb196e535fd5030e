"""A board's size on a line of its own, above its rows: `3`, `3 3` or `3x3`."""

from game.core.errors import BadInput
from game.core.language import _
from game.files.text.cells import SIZE_LINE, is_bare_digits, number_of
from game.slide.tiles import SIDES

Rows = list[list[str]]


def sides_given(rows: Rows) -> tuple[int, int] | None:
    """The sides on the first line, unless that is a row."""
    head, *body = rows
    if not body or not (found := SIZE_LINE.fullmatch(" ".join(head))):
        return None
    sides = int(found[1]), int(found[3] or found[1])
    if not all(side in SIDES for side in sides):
        return None
    if len(head) == 1 and found[2]:
        return sides
    if is_bare_digits(body):
        body = [list("".join(row)) for row in body]
    if max(map(len, body)) > len(head) + 1:
        return sides
    # `2 3` and `2 x 3` could be rows, but a row's numbers do not come again further down.
    numbers = [number_of(cell) for row in body for cell in row]
    is_repeated = all(side in numbers for side in sides)
    fits = sides[0] * sides[1] - len(numbers) in (0, 1)
    return sides if is_repeated and (fits or len(head) != len(body[0])) else None


def size_meant(sides: tuple[int, int], head: list[str], rows: Rows) -> str:
    """Some write the width first and some the height, so the rows decide."""
    first, second = sides
    if len(rows) > 1 and len(rows[0]) > 1:
        made = f"{len(rows[0])}x{len(rows)}"
        if sorted(sides) != sorted((len(rows[0]), len(rows))):
            message = _("the first line gives the size {}x{}, but the rows make {}")
            raise BadInput(message.format(first, second, made))
        return made
    if first != second and len(head) == 2:
        readings = _("{} wide and {} high, or {} rows of {}").format(first, second, first, second)
        raise BadInput(
            _("the size has two readings: {}; put each row on its own line").format(readings)
        )
    return f"{first}x{second}"


def without_side(cells: list[str]) -> list[str]:
    """A flat list, less the square's side if that was run together with it."""
    side = number_of(cells[0])
    return cells[1:] if side and side in SIDES and side * side == len(cells) - 1 else cells
