"""The one frame: a smooth gold rail, round a panel or along the edge of a board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Surface, Vector2

from game.core.grid import Cell, Grid, Size
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.ui import shapes, svg
from scenes.ui.colours import SHADOW, WHITE, brighter, darker

MARGIN_IN_RAILS = 2.6
"""The room that a frame and its shadow take on each side, as a multiple of the rail's width."""
RAIL_LAYERS = (
    (shapes.GOLD_EDGE, 1.16, 0, 0.34),
    (shapes.GOLD_EDGE, 1.16, 0, 0),
    (shapes.GOLD_LIP, 0.98, 0, 0.34),
    ("#ea8f0c", 0.98, 0, 0),
    ("#f9ac18", 0.86, -0.02, -0.05),
    ("#ffc62c", 0.66, -0.05, -0.1),
    ("#ffdb4e", 0.42, -0.09, -0.16),
    ("#fff3a8", 0.15, -0.13, -0.22),
)
"""The strokes that make the rail look round: each one's colour, and its width, x and y in rails."""
SHADOW_WIDTHS = (3.0, 2.6, 2.2, 1.8, 1.4)
LARGEST_QUICK_PANEL = 100_000
SOFT_RAIL = 6
"""What is soft in a frame is drawn with a rail of about this many pixels, and then enlarged."""


class FrameStyle(NamedTuple):
    """What lies inside a frame."""

    top: str
    bottom: str
    """The colours between which the inside is shaded."""
    high_contrast: bool
    """Whether the frame is only a white line."""


def margin_of(rail: int) -> int:
    """The pixels on each side of a frame's picture that lie outside what it frames."""
    return round(rail * MARGIN_IN_RAILS)


def _with_margins(inside: Size, rail: int) -> Size:
    return inside[0] + 2 * margin_of(rail), inside[1] + 2 * margin_of(rail)


def framed(style: FrameStyle, inside: Size, rail: int, radius: int) -> Art:
    """The art of a framed rectangle of the size `inside`, whose corners have that radius."""
    proportions = inside[0] // rail // 6, inside[1] // rail // 6
    panel = _framed((style, proportions), rail, radius, _with_margins(inside, rail))
    # A small one is quick to draw, so it does not wait for a thread.
    return panel._replace(slow=inside[0] * inside[1] > LARGEST_QUICK_PANEL)


@slow_art
def _framed(family: tuple[FrameStyle, Size], rail: int, radius: int, size: Size) -> Surface:
    """Draw a framed rectangle. Only one of about the same proportions may stand in for it."""
    margin = margin_of(rail)
    width = min(size[0], 2 * (margin + radius + rail))
    left, top, right, bottom = margin, margin, width - margin, size[1] - margin
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    path = _rounded_path([Vector2(corner) for corner in corners], rail / 2, radius)
    return shapes.widened(_draw_frame(family[0], path, rail, (width, size[1])), size)


def chequered(style: FrameStyle, grid: Grid, cell: int, rail: int) -> Art:
    """The art of a board's chequered floor, framed along the outline of its open cells."""
    size = _with_margins((grid.width * cell, grid.height * cell), rail)
    return _chequered((style, (grid.width, grid.height), grid.terrain), cell, rail, size)


@slow_art
def _chequered(plan: tuple[FrameStyle, Size, bytes], cell: int, rail: int, size: Size) -> Surface:
    style, (width, height), terrain = plan
    grid = Grid(width, height, terrain, {})
    origin = Vector2(margin_of(rail))
    paths = [
        _rounded_path([origin + Vector2(corner) * cell for corner in loop], rail * 0.8, cell // 10)
        for loop in _outlines(grid)
    ]
    image = _draw_frame(style, "".join(paths), rail, size)
    squares = [
        shapes.rounded_rectangle((cell - 2, cell - 2), cell // 8, colour).surface()
        for colour in (brighter(style.top, 0.14), brighter(style.top, 0.28))
    ]
    for x, y in grid.open_cells():
        image.blit(squares[(x + y) % 2], origin + Vector2(x * cell + 1, y * cell + 1))
    return image


def _draw_frame(style: FrameStyle, path: str, rail: int, size: Size) -> Surface:
    """Draw a frame whose rail runs along the path, with its shadow and its inside."""
    if style.high_contrast:
        outline = svg.outline(WHITE, max(2, rail / 3))
        return svg.render(f'<path d="{path}" fill="{style.top}" {outline}/>', size)

    def line(colour: str, width: float, x: float, y: float, opacity: float = 1) -> str:
        placed = f'transform="translate({x * rail} {y * rail})" opacity="{opacity}"'
        return svg.stroke(path, colour, width * rail, placed)

    soft = "".join(line(SHADOW, width, 0, 0.55, 0.07) for width in SHADOW_WIDTHS)
    soft += svg.gradient("inside", style.top, style.bottom)
    fill = style.top if style.top == style.bottom else "url(#inside)"  # one colour is far quicker
    soft += f'<path d="{path}" fill="{fill}"/>'
    for width in 1.9, 1.5:  # the rail shades what it frames
        soft += line(darker(style.bottom, 0.6), width, 0, 0.25, 0.1)
    shrinking = max(1, rail // SOFT_RAIL)
    small = size[0] // shrinking, size[1] // shrinking
    image = surfaces.smooth_scale(svg.render(soft, small, f"0 0 {size[0]} {size[1]}"), size)
    surfaces.paste(image, svg.render("".join(line(*layer) for layer in RAIL_LAYERS), size), (0, 0))
    return image


def _rounded_path(corners: Sequence[Vector2], outset: float, radius: float) -> str:
    """SVG path data that runs `outset` outside a clockwise loop of right angles, rounded."""
    commands = []
    for index, corner in enumerate(corners):
        arriving = (corner - corners[index - 1]).normalize()
        leaving = (corners[(index + 1) % len(corners)] - corner).normalize()
        is_convex = arriving.cross(leaving) > 0
        bend = radius + outset if is_convex else radius
        outer = corner + (arriving.rotate(-90) + leaving.rotate(-90)) * outset
        start, end = outer - arriving * bend, outer + leaving * bend
        commands.append(f"{start.x} {start.y}A{bend} {bend} 0 0 {is_convex:d} {end.x} {end.y}")
    return "M" + "L".join(commands) + "Z"


def _outlines(grid: Grid) -> Iterator[list[Cell]]:
    """The corners of each loop round a grid's open cells, which keeps those cells on its right."""
    edges = set()
    for x, y in grid.open_cells():
        sides = [((x, y), (1, 0)), ((x + 1, y), (0, 1))]
        sides += [((x + 1, y + 1), (-1, 0)), ((x, y + 1), (0, -1))]
        edges |= {(at, (dx, dy)) for at, (dx, dy) in sides if not grid.is_open((x + dy, y - dx))}
    while edges:
        first = min(edges)
        (x, y), (dx, dy) = first
        corners = []
        while ((x, y), (dx, dy)) in edges:
            edges.remove(((x, y), (dx, dy)))
            x, y = x + dx, y + dy
            # Turning left first joins two cells that touch only at a corner.
            headings = (dy, -dx), (dx, dy), (-dy, dx)
            heading = next(h for h in headings if ((x, y), h) in edges or ((x, y), h) == first)
            if heading != (dx, dy):
                corners.append((x, y))
            dx, dy = heading
        yield corners
