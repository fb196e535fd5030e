"""The art of the maze. A tile is one room wide, and is centred on a post or on a room."""

import pygame

from game.core.grid import DIRECTIONS
from scenes.ui import svg, theme
from scenes.ui.cache import cached

WALL_WIDTH, WALL_HEIGHT, TRAIL_WIDTH = 22, 15, 20
JEWEL = "#ff74c4"


def trail_colours() -> tuple[str, str]:
    """For a corridor walked once, and for one walked back."""
    colours = theme.colours
    return theme.fills.amber, theme.mix(colours.well, colours.muted, 0.4)


def _arms(directions: str) -> str:
    # They reach past the tile's edge, so that neighbours join without a seam.
    ends = [DIRECTIONS[direction] for direction in directions] or [(0, 0)]
    return "".join(f"M0 0L{x * 90 + 0.01} {y * 90}" for x, y in ends)


@cached
def post(arms: str, pitch: int, colour: str) -> pygame.Surface:
    """A post, with a wall running each way in `arms`: shadow, side, rim and top."""
    rise = WALL_HEIGHT / 2
    layers = (
        (rise + 7, "#000000", WALL_WIDTH + 5, 0.22),
        (rise, theme.darker(colour, 0.62), WALL_WIDTH, 1),
        (0, theme.darker(colour, 0.52), WALL_WIDTH, 1),
        (-rise, theme.lighter(colour, 0.3), WALL_WIDTH, 1),
        (1 - rise, theme.darker(colour, 0.12), WALL_WIDTH - 6, 1),
    )
    strokes = (
        svg.stroke(_arms(arms), shade, width, f'opacity="{opacity}" transform="translate(0 {y})"')
        for y, shade, width, opacity in layers
    )
    return svg.square("".join(strokes), pitch)


@cached
def footpath(once: str, back: str, pitch: int, colours: tuple[str, str]) -> pygame.Surface:
    """The trail through a room: bold where it was walked once, thin where it was walked back."""
    body = svg.stroke(_arms(back), colours[1], TRAIL_WIDTH / 2) if back else ""
    return svg.square(
        body + (svg.stroke(_arms(once), colours[0], TRAIL_WIDTH) if once else ""), pitch
    )


@cached
def walker(facing: str, side: int) -> pygame.Surface:
    x, y = DIRECTIONS[facing]
    ink = theme.INK
    eyes = "".join(
        f'<ellipse cx="{x * 13 + gap}" cy="{y * 10 - 6}" rx="9.5" ry="11.5" fill="#fff"/>'
        f'<circle cx="{x * 17 + gap}" cy="{y * 14 - 6}" r="5.6" fill="{ink}"/>'
        for gap in (-11.5, 11.5)
    )
    smile = svg.stroke(f"M{x * 13 - 6} {y * 7 + 13}q6 6 12 0", ink, 3)
    body = (
        '<ellipse cy="40" rx="30" ry="8" opacity="0.35"/>'
        + svg.stroke("M-19 37h7M12 37h7", "#c8551b", 13)
        + svg.stroke(f"M0 -32q{-x * 3} -8 {-x * 10} -11", "#ffb83d", 4)
        + f'<circle cx="{-x * 10}" cy="-43" r="6" fill="#fff6c9"/>'
        + svg.gradient("coat", "#ffe37a", "#ff8f2b")
        + f'<circle cy="2" r="35" fill="url(#coat)" {svg.outline("#8a3b10", 3)}/>'
    )
    return svg.square(body + eyes + smile, side)


@cached
def jewel(side: int) -> pygame.Surface:
    top, left, right, tip = -20, (-29, -5), (29, -5), (0, 29)
    facets = (
        ([(-16, top), (16, top), right, tip, left], JEWEL, svg.outline("#fff", 3)),
        ([(-16, top), (16, top), (10, -5), (-10, -5)], "#ffd3ec", ""),
        ([(-10, -5), (10, -5), tip], "#ff9fd6", ""),
        ([(10, -5), right, tip], "#d13c95", ""),
    )
    return svg.square(svg.glow(JEWEL, 50, 0.7) + "".join(svg.polygon(*f) for f in facets), side)


@cached
def gate(is_open: bool, side: int) -> pygame.Surface:
    """The exit, on a tile two rooms wide to leave room for its glow."""
    arch = "M-12 15V-3a12 12 0 0 1 24 0V15z"
    if is_open:
        light = svg.gradient("light", "#ffffff", theme.GOLD)
        door = f'<path d="{arch}" fill="url(#light)" {svg.outline("#d98a10", 3)}/>'
        return svg.square(svg.glow(theme.GOLD, 50, 0.85) + light + door, side)
    door = f'<path d="{arch}" fill="#2a2140" {svg.outline("#d98a10", 3)}/>'
    bars = svg.stroke("M-4.5 -13V15M4.5 -13V15M-12 3H12", "#c9cfe6", 2)
    return svg.square(svg.glow(theme.GOLD, 40, 0.3) + door + bars, side)
