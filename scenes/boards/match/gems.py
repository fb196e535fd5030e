"""The art of Match's pieces. Each colour has its own shape, so that gems read in greyscale."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.core.grid import Grid
from game.match import pieces as kinds
from scenes.engine.events import Point
from scenes.ui import shapes, svg, theme
from scenes.ui.cache import cached

COLOURS = (theme.WHITE, "#f5304f", "#ff8a1e", "#ffdf33", "#22c55e", "#2b9bff", "#b14dff", "#dfe7f7")


def _mirrored(right: list[Point]) -> list[Point]:
    return right + [(-x, y) for x, y in reversed(right) if x]


OUTLINES: dict[int, list[Point]] = {
    1: _mirrored([(25, -35), (35, -25), (35, 25), (25, 35)]),
    2: svg.ring_of(6, 41),
    3: [(x, y + 3) for x, y in svg.ring_of(10, 44, 25)],
    4: _mirrored([(0, -43), (21, -15), (31, 8), (28, 26), (13, 39)]),
    5: _mirrored([(23, -32), (42, -9), (0, 41)]),
    6: _mirrored([(4, -38), (41, 27), (37, 34)]),
    7: svg.ring_of(12, 38, turn=0.5),
}
LIGHT = math.atan2(-1, -0.6)


def faceted(outline: Sequence[Point], colour: str, table: float = 0.56) -> str:
    """A cut stone: a shadow, a facet for each edge shaded by its slope, and a bright table."""
    middle = sum(y for _, y in outline) / len(outline)
    inner = [(x * table, middle - 1.5 + (y - middle) * table) for x, y in outline]
    parts = [
        svg.polygon([(x + 1, y + 4.5) for x, y in outline], "#000", 'opacity="0.35"'),
        svg.polygon(outline, colour, svg.outline(theme.darker(colour, 0.6), 4)),
    ]
    for index, (x0, y0) in enumerate(outline):
        following = (index + 1) % len(outline)
        x1, y1 = outline[following]
        lit = math.cos(math.atan2(x0 - x1, y1 - y0) - LIGHT)
        shade = theme.lighter(colour, lit * 0.62) if lit > 0 else theme.darker(colour, -lit * 0.45)
        parts.append(svg.polygon([(x0, y0), (x1, y1), inner[following], inner[index]], shade))
    name = f"table{colour[1:]}"
    parts.append(svg.gradient(name, theme.lighter(colour, 0.38), theme.darker(colour, 0.04)))
    parts.append(svg.polygon(inner, f"url(#{name})", svg.outline(theme.lighter(colour, 0.55), 1)))
    return "".join(parts)


def _glint(x: float, y: float, size: float) -> str:
    return svg.polygon([(x + dx, y + dy) for dx, dy in svg.ring_of(8, size, size / 4)], "#fff")


def gem(colour: int) -> str:
    x, y = min(OUTLINES[colour], key=lambda corner: corner[0] * 0.7 + corner[1])
    return faceted(OUTLINES[colour], COLOURS[colour]) + _glint(x * 0.56, y * 0.56, 9)


def _scaled(art: str, scale: float, x: float = 0, y: float = 0) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{art}</g>'


def _line_gem(colour: int, turn: int) -> str:
    arrow = _mirrored([(0, -48), (15, -29), (4.5, -29), (4.5, 29), (15, 29), (0, 48)])
    rim = svg.outline(theme.darker(COLOURS[colour], 0.65), 2.5)
    mark = svg.polygon(arrow, "#fff", f'{rim} transform="rotate({turn})"')
    return svg.glow(COLOURS[colour], 54) + _scaled(gem(colour), 0.92) + mark


def _bomb(colour: int) -> str:
    rim = svg.outline(COLOURS[colour], 5)
    return (
        svg.polygon(svg.ring_of(24, 50, 38), theme.lighter(COLOURS[colour], 0.35), 'opacity=".8"')
        + svg.gradient("shell", "#565070", "#0b0918")
        + svg.stroke("M20 -24L28 -33", "#3a3552", 17)
        + f'<circle cy="2" r="35" fill="url(#shell)" {rim}/>'
        + svg.polygon([(x + 35, y - 36) for x, y in svg.ring_of(12, 15, 7)], "#ffb020")
        + _glint(35, -36, 10)
        + _scaled(gem(colour), 0.6, 0, 2)
    )


def _prism() -> str:
    outer, inner = svg.ring_of(12, 46, 36), svg.ring_of(12, 20)
    parts = [svg.glow(theme.WHITE, 54), svg.polygon(outer, "#fff", svg.outline("#fff", 5))]
    for index in range(12):
        colour, last = theme.RAINBOW[(index // 2) % 6], index - 1
        shade = theme.darker(colour, 0.18) if index % 2 else colour
        parts.append(svg.polygon([outer[last], outer[index], (0, 0)], shade))
        parts.append(svg.polygon([inner[last], inner[index], (0, 0)], theme.lighter(shade, 0.5)))
    return "".join(parts) + _glint(0, 0, 22)


def _locked(colour: int) -> str:
    bars = "M-41 -41H41V41H-41zM-41 -41L41 41M41 -41L-41 41"
    return (
        gem(colour)
        + svg.stroke(bars, "#1b1830", 8)
        + svg.stroke(bars, "#aab2cc", 4)
        + svg.stroke("M-7 24v-7a7 7 0 0 1 14 0v7", "#e6ebfa", 4)
        + f'<rect x="-13" y="22" width="26" height="22" rx="4" fill="#e6ebfa" '
        f'{svg.outline("#1b1830", 2)}/><circle cy="33" r="4" fill="#1b1830"/>'
    )


def _crate(strong: bool) -> str:
    wood, band = ("#7d4a24", "#a9b3cb") if strong else ("#c98a45", "#ecb873")
    dark, frame = theme.darker(wood, 0.55), "M-38 -38H38V38H-38zM-38 38L38 -38"
    frame += "M-38 -38L38 38" * strong
    nails = (
        f'<circle cx="{x}" cy="{y}" r="2.6" fill="{dark}"/>'
        for x, y in svg.ring_of(4, 53, turn=0.5)
    )
    return (
        f'<rect x="-42" y="-42" width="84" height="84" fill="{wood}"/>'
        + svg.stroke("M-40 -14H40M-40 14H40", dark, 2)
        + svg.stroke(frame, dark, 17)
        + svg.stroke(frame, band, 12)
        + "".join(nails)
    )


def _stone() -> str:
    outline = [
        (-17, -39),
        (19, -36),
        (41, -11),
        (42, 20),
        (22, 39),
        (-24, 39),
        (-43, 17),
        (-39, -17),
    ]
    cracks = svg.stroke("M-8 -22l7 13-9 9 6 12M-1 -9l15 4 7 11", "#2e2b3d", 2.5)
    return faceted(outline, "#5f5c70", 0.72) + cracks


def _key() -> str:
    shape = "M0 -6a15 15 0 1 1 .1 0V42M0 38H16M0 23H12"
    drawn = svg.stroke(shape, "#6b4306", 17) + svg.stroke(shape, theme.GOLD, 11)
    shine = svg.stroke("M-14 -26a15 15 0 0 1 12 -10M-2 2V16", "#fff6c9", 3.5)
    return svg.glow(theme.GOLD, 52, 0.55) + f'<g transform="rotate(-35)">{drawn}{shine}</g>'


ART: dict[str, Callable[[int], str]] = {
    kinds.GEM: gem,
    kinds.ROW: lambda colour: _line_gem(colour, 90),
    kinds.COLUMN: lambda colour: _line_gem(colour, 0),
    kinds.BOMB: _bomb,
    kinds.LOCKED: _locked,
    kinds.PRISM: lambda _: _prism(),
    kinds.CRATE: lambda _: _crate(strong=False),
    kinds.STRONG_CRATE: lambda _: _crate(strong=True),
    kinds.STONE: lambda _: _stone(),
    kinds.KEY: lambda _: _key(),
}


@cached
def piece(kind: str, colour: int, side: int) -> pygame.Surface:
    return svg.square(ART[kind](colour), side)


@cached
def ice(layers: int, side: int) -> pygame.Surface:
    top, bottom = ("#f0fbff", "#93d3f2") if layers > 1 else ("#62b3dc", "#3873ad")
    block = '<rect x="-47" y="-47" width="94" height="94" rx="12" fill="url(#ice)"'
    streaks = svg.stroke("M-40 -22l18 -18M-40 -34l6 -6M22 40l18 -18", "#fff", 3, 'opacity=".8"')
    rim = svg.outline("#fff" if layers > 1 else "#a5e2fa", 3)
    return svg.square(f"{svg.gradient('ice', top, bottom)}{block} {rim}/>{streaks}", side)


def floor(grid: Grid, cell: int) -> pygame.Surface:
    """A square for each cell that is not a hole."""
    colours, seam = theme.colours, max(1, cell // 44)
    surface, side = pygame.Surface((grid.width * cell, grid.height * cell)), cell - 2 * seam
    surface.fill(colours.well)
    for x, y in grid.open_cells():
        shade = theme.mix(colours.well, colours.raised, 0.68 if (x + y) % 2 else 0.5)
        square = shapes.rounded((side, side), side // 7, shade, shade)
        surface.blit(square, (x * cell + seam, y * cell + seam))
    return surface
