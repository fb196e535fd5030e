"""Cutting a box into smaller ones."""

from pygame import FRect as Box

from scenes.devices.events import Point

GAP = 8


def box_at(centre: Point, width: float, height: float) -> Box:
    """A box of that size, centred on a point."""
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def spread(middle: float, count: int, pitch: float) -> list[float]:
    """`count` positions along a line, `pitch` apart, and centred as a group on `middle`."""
    return [middle + (index - (count - 1) / 2) * pitch for index in range(count)]


def columns(box: Box, count: int, gap: float = GAP) -> list[Box]:
    """Divide a box into equal boxes from left to right, with gaps between them."""
    width = (box.width - gap * (count - 1)) / count
    return [Box(box.x + i * (width + gap), box.y, width, box.height) for i in range(count)]


def rows(box: Box, count: int, gap: float = GAP) -> list[Box]:
    """Divide a box into equal boxes from top to bottom, with gaps between them."""
    height = (box.height - gap * (count - 1)) / count
    return [Box(box.x, box.y + i * (height + gap), box.width, height) for i in range(count)]


def cut_top(box: Box, height: float, gap: float = GAP) -> Box:
    """Return a strip off the top of `box`, which shrinks in place by the strip and a gap."""
    strip = Box(box.x, box.y, box.width, height)
    box.y += height + gap
    box.height -= height + gap
    return strip


def cut_bottom(box: Box, height: float, gap: float = GAP) -> Box:
    """Return a strip off the bottom of `box`, which shrinks in place by the strip and a gap."""
    strip = Box(box.x, box.bottom - height, box.width, height)
    box.height -= height + gap
    return strip


def cut_left(box: Box, width: float, gap: float = GAP) -> Box:
    """Return a strip off the left of `box`, which shrinks in place by the strip and a gap."""
    strip = Box(box.x, box.y, width, box.height)
    box.x += width + gap
    box.width -= width + gap
    return strip


def cut_right(box: Box, width: float, gap: float = GAP) -> Box:
    """Return a strip off the right of `box`, which shrinks in place by the strip and a gap."""
    strip = Box(box.right - width, box.y, width, box.height)
    box.width -= width + gap
    return strip


def table(box: Box, across: int, down: int, gap: float = GAP) -> list[Box]:
    """Divide a box into equal cells, which are returned row by row."""
    return [cell for line in rows(box, down, gap) for cell in columns(line, across, gap)]
