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
from scenes.ui.colours import GOLD, WHITE
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, cut_bottom, cut_left, cut_right, rows, spread
from scenes.ui.page import LEFT, Callback, Page
from scenes.ui.widgets import Command

HERO_WIDTH = 216
HERO_HEIGHT = 290
PADDING = 10
PLANK_HEIGHT = 22
PLAQUE_HEIGHT = 58
PLAQUE_GAP = 10
LARGEST_FIGURE_SHARE = 0.5
"""The most of a plaque's width that its figure takes."""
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
        shelves = rows(box, math.ceil(len(self.exhibits) / across), PADDING)
        for number, shelf in enumerate(shelves):
            exhibits = self.exhibits[number * across : (number + 1) * across]
            _place_shelf(page, shelf, exhibits, box.width / across)

    def _place_pip(self, page: Page, column: Box) -> None:
        """Lay out Pip, under a notice if there is one, and otherwise under his own words."""
        earned = sum(1 for exhibit in self.exhibits if exhibit.trophy.figure)
        pose = "cheer" if earned == len(self.exhibits) else "wave"
        place_hero(page, column.move(-14, 0).midbottom, HERO_HEIGHT, pose)
        speech = column.move(-14, -HERO_HEIGHT).clip(page.stage)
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


def _place_shelf(page: Page, box: Box, exhibits: list[Exhibit], pitch: float) -> None:
    """Lay out a plank against a lit wall, with the trophies on it and their plaques beneath."""
    wall = box.copy()
    plaques = cut_bottom(wall, PLAQUE_HEIGHT, 6)
    plank = cut_bottom(wall, PLANK_HEIGHT, -PLANK_HEIGHT / 2).inflate(PADDING, 0)
    place_stand(page, wall)
    edge = WHITE if page.look.high_contrast else shapes.GOLD_EDGE
    size = page.rect(plank).size
    page.image(shapes.slab(size, size[1] // 2, shapes.GOLD_RING[2], page.px(6), edge), plank.center)
    side = min(wall.height - 12, pitch - PLAQUE_GAP)
    for x, exhibit in zip(spread(box.centerx, len(exhibits), pitch), exhibits, strict=True):
        spot = box_at((x, box.centery), pitch - PLAQUE_GAP, box.height)
        is_hovered = page.add_hotspot(spot, exhibit.open, default=bool(exhibit.trophy.figure))
        cup = Box(0, 0, side, side).move_to(midbottom=(x, plank.centery - 2))
        if exhibit.trophy.figure and not page.look.high_contrast:
            page.image(shapes.glow(page.px(side), GOLD), cup.center)
        place_picture(page, exhibit.trophy.picture, cup.move(0, -HOVER_LIFT if is_hovered else 0))
        _place_plaque(page, spot.clip(plaques), exhibit)


def _place_plaque(page: Page, box: Box, exhibit: Exhibit) -> None:
    """Lay out a well with a trophy's figure, and beside that its name over what is counted."""
    palette = page.palette
    page.fill(box)
    room = box.inflate(-16, -10).move(2, 0)
    page.icon("forward", cut_right(room, 14, 2).center, 16, palette.muted)
    figure = f"{exhibit.trophy.figure:,}"
    width = min(room.width * LARGEST_FIGURE_SHARE, max(40, text.width_of(figure, text.HUGE)))
    page.text(figure, cut_left(room, width).center, text.HUGE, width=width)
    title_at, unit_at = (room.x, room.centery - 9), (room.x, room.centery + 12)
    page.text(exhibit.title, title_at, text.LARGE, palette.accent, anchor=LEFT, width=room.width)
    page.text(
        exhibit.trophy.unit, unit_at, text.SMALL, palette.muted, anchor=LEFT, width=room.width
    )
