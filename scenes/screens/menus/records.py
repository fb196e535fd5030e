"""The records screen: a shelf with a trophy for each puzzle, for the dailies and for Journey."""

import math
from functools import partial
from typing import NamedTuple

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.language import _, ngettext
from game.player.progress import Progress, trails
from game.player.streak import longest_streak
from game.store.summary import Summary
from scenes.board.trophy import Trophy
from scenes.puzzles import ui_of
from scenes.screens.journey.map import MapScreen
from scenes.screens.menus import sharing
from scenes.screens.menus.history import HistoryScreen
from scenes.screens.menus.today import TodayScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import bubbles, shapes, text, widgets
from scenes.ui.cards import place_picture, place_stand
from scenes.ui.colours import BROWN
from scenes.ui.hero import place_hero
from scenes.ui.layout import GAP, box_at, columns, cut_bottom, cut_left, rows
from scenes.ui.page import Callback, Page
from scenes.ui.widgets import Command

HERO_WIDTH = 216
HERO_HEIGHT = 290
PADDING = 10
PLANK_HEIGHT = 34
PLAQUE_HEIGHT = 46
HOVER_LIFT = 5


class Exhibit(NamedTuple):
    """A trophy with its name, and what pressing it opens."""

    title: str
    trophy: Trophy
    open: Callback


class RecordsScreen(Screen):
    """The shelf of trophies. A puzzle's opens its history, and the others Today and the map."""

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player

    def enter(self) -> None:
        self.caption = _("Records")  # the language may have changed during a race
        store = self.player.store
        self.results = store.results()
        self.exhibits = [self._puzzle_exhibit(mode) for mode in PUZZLES]
        days = longest_streak(store.dailies_done())
        streak = Trophy("emblems/cup-daily", days, ngettext("day in a row", "days in a row", days))
        self.exhibits.append(Exhibit(_("Dailies"), streak, self._open_today))
        total = Progress.of(store).total
        stars = Trophy("emblems/cup-journey", total, ngettext("star", "stars", total))
        self.exhibits.append(Exhibit(_("Journey"), stars, self._open_map))

    def _puzzle_exhibit(self, mode: str) -> Exhibit:
        results = [game for game in self.results if game.mode == mode]
        trophy = ui_of(mode).trophy(results)
        open_history = partial(self._open_history, mode, trophy, results)
        return Exhibit(_(PUZZLES[mode].title), trophy, open_history)

    def _open_history(self, mode: str, trophy: Trophy, results: list[Summary]) -> None:
        """Open a puzzle's history, or if it has no games, say how to get one."""
        unfinished = [game for game in self.player.store.unfinished() if game.mode == mode]
        if results or unfinished:
            self.nav.push(HistoryScreen(self.nav, mode, trophy, results, unfinished))
        else:
            self.nav.notices.add(_("Finish a game, and it will be kept here."))

    def _open_today(self) -> None:
        self.nav.push(TodayScreen(self.nav, self.player))

    def _open_map(self) -> None:
        self.nav.push(MapScreen(self.nav, self.player, next(iter(trails()))))

    def lay_out(self, page: Page) -> None:
        box = self.lay_out_heading(page)
        if self.results:
            save_table = partial(sharing.save_table, self.nav, self.player)
            save = Command(_("Save as a table"), save_table, "save")
            widgets.round_button(page, (box.right - 14, page.stage.y + 43), 64, save)
        if not page.is_portrait:
            self._place_pip(page, cut_left(box, HERO_WIDTH, 14))
        page.panel(box)
        box.inflate_ip(-2 * PADDING, -2 * PADDING)
        across = 2 if page.is_portrait else 3
        shelves = rows(box, math.ceil(len(self.exhibits) / across), 4)
        for number, shelf in enumerate(shelves):
            exhibits = self.exhibits[number * across : (number + 1) * across]
            _place_shelf(page, shelf, exhibits)

    def _place_pip(self, page: Page, column: Box) -> None:
        """Lay out Pip, under a notice if there is one, and otherwise under his own words."""
        earned = sum(1 for exhibit in self.exhibits if exhibit.trophy.figure)
        pose = "cheer" if earned == len(self.exhibits) else "wave"
        place_hero(page, column.move(-14, 0).midbottom, HERO_HEIGHT, pose)
        speech = column.move(-14, -HERO_HEIGHT - PADDING).clip(page.stage)
        page.set_notice_area(speech)
        if not self.nav.notices.seconds_left:
            bubbles.speech_bubble(page, speech, _remark(earned, len(self.exhibits)), "D")


def _remark(earned: int, trophies: int) -> str:
    """What Pip says of a shelf on which that many of the trophies are earned."""
    if not earned:
        return _("Win a game, and its trophy turns to gold!")
    if earned < trophies:
        return ngettext("{} trophy still to win!", "{} trophies still to win!", trophies - earned)
    return _("Every trophy is yours!")


def _place_shelf(page: Page, box: Box, exhibits: list[Exhibit]) -> None:
    """Lay out a plank with the trophies' names, their niches above it and their figures below."""
    above = box.copy()
    plaques = cut_bottom(above, PLAQUE_HEIGHT, 4)
    plank = cut_bottom(above, PLANK_HEIGHT, -PLANK_HEIGHT / 2).inflate(PADDING, 0)
    niches = columns(box, len(exhibits))
    for niche in niches:
        place_stand(page, niche.clip(above))
    size = page.rect(plank).size
    wood = page.palette.accent if page.look.high_contrast else shapes.GOLD_RING[1]
    page.image(shapes.slab(size, size[1] // 3, wood, page.px(4), shapes.GOLD_EDGE), plank.center)
    for niche, exhibit in zip(niches, exhibits, strict=True):
        trophy = exhibit.trophy
        is_hovered = page.add_hotspot(niche, exhibit.open, default=True)
        side = min(above.height - PLANK_HEIGHT / 2, niche.width)
        cup = Box(0, 0, side, side).move_to(midbottom=(niche.centerx, plank.top + 5))
        if trophy.figure and not page.look.high_contrast:
            page.sprite("effects/rays", cup.center, side)
        place_picture(page, trophy.picture, cup.move(0, -HOVER_LIFT if is_hovered else 0))
        name_at = niche.centerx, plank.centery - 1
        page.text(exhibit.title, name_at, text.LARGE, BROWN, width=niche.width)
        _place_figure(page, niche.clip(plaques), trophy)


def _place_figure(page: Page, box: Box, trophy: Trophy) -> None:
    """Lay out a trophy's figure in the middle of the box, with what it counts beside it."""
    figure = f"{trophy.figure:,}"
    unit_width = text.width_of(trophy.unit, text.BODY)
    figure_width = min(text.width_of(figure, text.HUGE), box.width - unit_width - 2 * GAP)
    line = box_at(box.center, figure_width + GAP + unit_width, box.height)
    page.text(figure, cut_left(line, figure_width).center, text.HUGE, width=figure_width + 2)
    page.text(trophy.unit, line.move(0, 6).center, text.BODY, page.palette.muted)
