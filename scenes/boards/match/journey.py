"""Journey's map: thirty levels along a winding road."""

import math
from collections.abc import Mapping
from functools import partial
from random import Random

import pygame
from pygame import FRect as Box

from game.core.language import _
from game.match.journey import LEVELS, level_kind, load_level
from scenes.boards.match import gems
from scenes.boards.match.panel import goal_picture
from scenes.context import Context
from scenes.engine.events import Point
from scenes.screen import Screen
from scenes.ui import shapes, svg, theme, widgets
from scenes.ui.cache import cached
from scenes.ui.page import Page, cut_bottom
from scenes.ui.widgets import Command

PER_ROW = 8
NODE = 52
LANDS = (theme.NIGHT.teal, "#5ab4ff", theme.NIGHT.magenta, theme.NIGHT.violet)


def open_map(context: Context) -> None:
    context.scenes.push(Journey(context))


def journey_command(context: Context) -> Command:
    return Command(_("Journey"), partial(open_map, context), "flag")


def _place(number: float) -> Point:
    """A level's place on the stage. The road climbs from the bottom left, to and fro."""
    row, column = divmod(number - 1, PER_ROW)
    x = (PER_ROW - 1 - column if row % 2 else column) * 104 + 116
    return x, 474 - row * 111 + 13 * math.sin(x / 62 + row * 2)


class Journey(Screen):
    accent = "magenta"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.caption = _("Journey")
        self.levels = {number: load_level(number) for number in LEVELS}
        best: dict[str, int] = {}
        for game in context.store.results(level_kind("*")):
            best[game.kind] = max(best.get(game.kind, 0), game.stars or 0)
        self.stars: Mapping[int, int] = {n: best.get(level_kind(n), 0) for n in LEVELS}
        self.next = next((n for n in LEVELS if not self.stars[n]), LEVELS[-1])

    def is_open(self, number: int) -> bool:
        return number <= self.next or bool(self.stars[number])

    def stage(self, size: tuple[int, int]) -> Point:
        return theme.STAGE  # the map has one shape

    def compose(self, page: Page) -> None:
        box = self.sheet(page, self.caption)
        page.image(shapes.star(page.px(32), True), (box.right - 96, 41))
        total = f"{sum(self.stars.values())}/{3 * len(LEVELS)}"
        page.text(total, (box.right - 74, 42), theme.LARGE, anchor="midleft")
        footer = cut_bottom(box, 62)
        page.panel(box)
        page.image(_road(page.rect(page.stage).size, self.next, theme.colours), page.stage.center)
        for number in LEVELS:
            self._draw_level(page, number)
        pointed = [n for n in LEVELS if math.dist(_place(n), page.pointer) < NODE * 0.7]
        focused = [n for n in LEVELS if self.focus and math.dist(_place(n), self.focus) < 1]
        self._describe(page, footer, [*pointed, *focused, self.next][0])

    def _draw_level(self, page: Page, number: int) -> None:
        colours, node = theme.colours, Box(0, 0, NODE, NODE).move_to(center=_place(number))
        is_open, hovered = self.is_open(number), node.collidepoint(page.pointer)
        land = LANDS[(number - 1) // PER_ROW]
        fill = land if is_open else theme.mix(colours.panel, land, 0.26)
        if is_open:
            page.spot(
                node, partial(self.context.play_kind, level_kind(number)), number == self.next
            )
        if number == self.next:
            page.image(shapes.glow(page.px(130), fill), node.center)
        size = page.rect(node.inflate(4, 4) if hovered and is_open else node).size
        page.image(
            shapes.rounded(
                size, page.px(16), theme.lighter(fill, 0.3 * is_open), fill, None, page.px(4)
            ),
            node.center,
        )
        ink = theme.INK if is_open else colours.text
        page.text(str(number), (node.centerx, node.centery - 2), 24, ink, weight=theme.BLACK)
        if is_open:
            widgets.star_row(page, (node.centerx, node.bottom + 15), self.stars[number], 20)
        else:
            page.icon("lock", (node.centerx, node.bottom + 12), 15, colours.muted)

    def _describe(self, page: Page, box: Box, number: int) -> None:
        level = self.levels[number]
        page.panel(box)
        name = f"{number}  ·  {_(level.name)}"
        page.text(name, (box.x + 22, box.centery), theme.LARGE, anchor="midleft", width=300)
        for index, goal in enumerate(level.goals):
            x = box.x + 360 + index * 112
            page.image(goal_picture(goal, page.px(38)), (x, box.centery))
            page.text(f"{goal.target:,}", (x + 24, box.centery), anchor="midleft")
        note = _("{} moves").format(level.moves) if self.is_open(number) else _("Not reached yet")
        page.text(
            note,
            (box.right - 22, box.centery),
            colour=theme.colours.muted,
            anchor="midright",
            width=180,
        )


def _land(row: int, palette: theme.Palette) -> str:
    """A ridge of hills behind one row of levels, with crystals along its top."""
    far, near = (theme.mix(palette.panel, LANDS[row], share) for share in (0.3, 0.07))
    top, random = 428 - row * 111, Random(row)

    def ridge(x: float) -> Point:
        return x, top + 9 * math.sin(x / 47 + row * 2) + 5 * math.sin(x / 23)

    art = svg.gradient(f"land{row}", far, near)
    for x in range(48, 920, 26):
        foot, half = ridge(x)[1] + 6, random.uniform(4, 9)
        if random.random() < 0.45:
            spike = (x - half, foot), (x, foot - min(foot - 82, half * 3.6)), (x + half, foot)
            art += svg.polygon(spike, theme.mix(palette.panel, LANDS[row], 0.42))
    outline = [
        *map(ridge, range(25, 936, 5)),
        (935, min(top + 130, 538)),
        (25, min(top + 130, 538)),
    ]
    return art + svg.polygon(outline, f"url(#land{row})")


@cached
def _road(size: tuple[int, int], reached: int, palette: theme.Palette) -> pygame.Surface:
    def path(last: int) -> str:
        parts = ["M{} {}".format(*_place(1))]
        for number in range(2, last + 1):
            (x0, y0), (x1, y1) = _place(number - 1), _place(number)
            bend = math.copysign(88, x0 - 480)
            first, second = (x0 + bend, x1 + bend) if x0 == x1 else ((x0 + x1) / 2,) * 2
            parts.append(f"C{first} {y0} {second} {y1} {x1} {y1}")
        return "".join(parts)

    body = "".join(_land(row, palette) for row in reversed(range(len(LANDS))))
    body += svg.stroke(path(LEVELS[-1]), palette.well, 20)
    body += svg.stroke(path(LEVELS[-1]), palette.edge, 4, 'stroke-dasharray="1 11"')
    body += svg.stroke(path(reached), theme.GOLD, 7)
    for index, (x, y, scale) in enumerate(((182, 150, 0.5), (92, 152, 0.56), (136, 128, 0.72))):
        body += f'<g transform="translate({x} {y}) scale({scale})">{gems.gem(index * 2 + 1)}</g>'
    return svg.render(body, size, "0 0 {} {}".format(*theme.STAGE))
