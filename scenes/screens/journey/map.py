"""Journey's map: one world at a time, with a trail of five levels that Pip walks."""

import math
from functools import partial

import pygame
from pygame import FRect as Box

from game.core.grid import Size
from game.core.kind import Kind
from game.core.language import _
from game.core.levels import LEVELS_PER_WORLD
from game.progress import Progress
from scenes.board.puzzle import Puzzle
from scenes.board.sprite import share
from scenes.devices.events import Point
from scenes.render.art import art
from scenes.shell.player import Player
from scenes.shell.requests import PlayKind
from scenes.shell.screen import Nav, Screen
from scenes.ui import shapes, svg, text, widgets
from scenes.ui.colours import INK
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, cut_bottom, cut_right
from scenes.ui.look import WORLDS
from scenes.ui.page import LEFT, Page
from scenes.ui.scenery import Lighting
from scenes.ui.widgets import Command

STOP, STONES_BETWEEN = 92, 6
WALK_SECONDS = 1.3
LOCKED = "#6d6a86"


class JourneyMap(Screen):
    lighting = Lighting.CLEAR

    def __init__(self, nav: Nav, player: Player, puzzle: Puzzle) -> None:
        super().__init__(nav)
        self.parts = puzzle.parts()
        self.progress = Progress(player.store, self.parts.levels)
        self._visit((self.progress.next.level - 1) // LEVELS_PER_WORLD)

    def _visit(self, number: int) -> None:
        self.number = number % len(WORLDS)
        self.world = WORLDS[self.number]
        self._age = 0.0

    def update(self, dt: float) -> bool:
        self._age += dt
        return self._age < WALK_SECONDS + dt

    def lay_out(self, page: Page) -> None:
        box, progress = self.sheet(page, _(WORLDS[self.number].title)), self.progress
        widgets.star(page, (box.right - 92, page.stage.y + 42), 44, True)
        total = f"{sum(progress.stars.values())}/{3 * len(progress.stars)}"
        page.text(total, (box.right - 70, page.stage.y + 44), text.LARGE, anchor=LEFT, rim=INK)
        footer = cut_bottom(box, 56, 70)
        for x, icon, by in (footer.left + 14, "back", -1), (footer.right - 14, "forward", 1):
            name = _(WORLDS[(self.number + by) % len(WORLDS)].title)
            widgets.round_button(
                page,
                (x, footer.centery),
                60,
                Command(name, partial(self._visit, self.number + by), icon),
            )
        trail = box.inflate(-150, -170).move(0, 80)
        levels = self.parts.levels[self.number * LEVELS_PER_WORLD :][:LEVELS_PER_WORLD]
        for step in range((len(levels) - 1) * STONES_BETWEEN):
            walked = progress.is_open(levels[step // STONES_BETWEEN + 1])
            stone = _stone((page.px(24), page.px(19)), "#ffe9a8" if walked else "#b9b4cf")
            page.image(stone, _along(page, trail, step / STONES_BETWEEN))
        described = progress.next if progress.next in levels else levels[0]
        for index, level in enumerate(levels):
            stop = box_at(_along(page, trail, index), STOP, STOP)
            self._place_stop(page, stop, level)
            if stop.collidepoint(page.pointer) or (self.focus and stop.collidepoint(self.focus)):
                described = level
        if progress.next in levels:  # Pip walks up from the stop before
            gone = share(self._age, WALK_SECONDS) if page.look.lively else 1
            x, y = _along(page, trail, max(0, levels.index(progress.next) - 1 + gone))
            hop = 16 * abs(math.sin(gone * STONES_BETWEEN * math.pi))
            place_hero(page, (x, y - STOP * 0.37 - hop), 140, "wave" if gone == 1 else "watch")
        self._describe(page, footer.inflate(-140, 0), described)

    def _place_stop(self, page: Page, box: Box, level: Kind) -> None:
        is_open, is_next = self.progress.is_open(level), level == self.progress.next
        hovered = is_open and page.spot(box, partial(self.nav.ask, PlayKind(str(level))), is_next)
        colour = page.palette.main if is_next else page.palette.button if is_open else LOCKED
        page.image(shapes.medal(page.px(STOP + 8 * hovered), colour), box.center)
        page.text(str(level.level), box.center, text.HUGE - 6, rim=shapes.rim_of(colour))
        if is_open:
            widgets.star_row(page, (box.centerx, box.bottom - 2), self.progress.stars[level], 34)
        else:
            page.icon("lock", (box.centerx, box.bottom - 4), 30, rim=INK)

    def _describe(self, page: Page, box: Box, level: Kind) -> None:
        assert self.parts.level_hud
        hud = self.parts.level_hud(level)
        page.panel(box, 24)
        box.inflate_ip(-28, 0)
        for goal in reversed(hud.goals):
            cell = cut_right(box, 48 + text.width_of(f"{goal.target:,}", text.LARGE))
            page.sprite(goal.picture, (cell.x + 20, cell.centery), 42)
            page.text(f"{goal.target:,}", (cell.x + 44, cell.centery), text.LARGE, anchor=LEFT)
        page.text(
            hud.title, box.midleft, text.LARGE, page.palette.accent, anchor=LEFT, width=box.width
        )


def _along(page: Page, box: Box, stops: float) -> Point:
    """The trail winds across a wide window, and up a tall one."""
    ahead, aside = stops / (LEVELS_PER_WORLD - 1), 0.5 + 0.42 * math.cos(stops * 2.3)
    x, y = (1 - aside, 1 - ahead) if page.tall else (ahead, aside)
    return box.x + box.width * x, box.y + box.height * y


@art
def _stone(size: Size, colour: str) -> pygame.Surface:
    body = f'<ellipse cy="4" rx="46" ry="35" fill="{INK}"/>'
    body += f'<ellipse cy="-3" rx="39" ry="29" fill="{colour}"/>'
    return svg.render(body, size, "-50 -40 100 80")
