"""The records screen: a shelf with a trophy for each puzzle, for the dailies and for Journey."""

import math
from functools import partial
from typing import NamedTuple

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.language import _, format_number, ngettext
from game.player import players
from game.player.progress import Progress
from game.player.records import best, by_kind, without_outdated_scores
from game.player.streak import longest_streak
from game.store import store_path
from game.store.glance import glance_at
from game.store.summary import Summary
from scenes.board.trophy import Trophy
from scenes.puzzles import ui_of
from scenes.screens.journey.map import MapScreen
from scenes.screens.menus import sharing
from scenes.screens.menus.cabinet import BOARD_HEIGHT, DEPTH, place_cabinet
from scenes.screens.menus.history import HistoryScreen
from scenes.screens.menus.today import TodayScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import bubbles, plaques, shapes, text
from scenes.ui.cards import place_picture
from scenes.ui.form_layouts import COLUMN_GAP, cut_column
from scenes.ui.hero import place_hero
from scenes.ui.layout import GAP, box_at, cut_left, cut_top, spread
from scenes.ui.page import Callback, Page
from scenes.ui.titled import CORNER_BUTTON, CORNER_INSET, TitledPanel
from scenes.ui.widgets import Command

HERO_HEIGHT = 300
PADDING = 10
WIDEST_PLAQUE = 168
PLAQUE_HEIGHT = 56
HEADROOM = 28
"""The room between a trophy and the shelf above it."""
SPARKLES = ((-0.27, -0.36, 0.26), (0.3, 0.04, 0.18))
"""Where each sparkle lies from a won trophy's middle, and its side, in shares of the trophy's."""
HOVER_LIFT = 5
HALO = "#b8ecff"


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
        trophy = ui_of(mode).trophy(without_outdated_scores(results))
        open_history = partial(self._open_history, mode, trophy, results)
        return Exhibit(_(PUZZLES[mode].title), trophy, open_history)

    def _open_history(self, mode: str, trophy: Trophy, results: list[Summary]) -> None:
        """Open a puzzle's history, or if it has no games, say how to get one."""
        unfinished = [game for game in self.player.store.unfinished() if game.mode == mode]
        rivals = self._others_bests(mode)
        if results or unfinished or rivals:
            self.nav.push(HistoryScreen(self.nav, mode, trophy, results, unfinished, rivals))
        else:
            self.nav.notices.add(_("Finish a game, and it will be kept here."))

    def _others_bests(self, mode: str) -> list[tuple[players.Profile, Summary]]:
        """Each other player's best of each kind of a puzzle, but for Journey's levels."""
        self.player.dismiss_guests()  # which brings their backups up to date
        bests = []
        for profile in players.present():
            if profile.id != self.player.profile.id:
                results = glance_at(store_path(profile.id), f"{mode}[0-9]*-[0-9]*").results
                for games in by_kind(results).values():
                    if game := best(games, assisted=False) or best(games, assisted=True):
                        bests.append((profile, game))
        return bests

    def _open_today(self) -> None:
        self.nav.push(TodayScreen(self.nav, self.player))

    def _open_map(self) -> None:
        self.nav.push(MapScreen(self.nav, self.player))

    def lay_out(self, page: Page) -> None:
        panel = TitledPanel(self.caption, self.back)
        box = panel.room(page)
        if not page.is_portrait:
            self._place_pip(page, cut_column(box))
        page.panel(box)
        across = 2 if page.is_portrait else math.ceil(len(self.exhibits) / 2)
        shelves = place_cabinet(page, box, math.ceil(len(self.exhibits) / across))
        panel.place_trim(page, box)
        width = (box.width - 2 * DEPTH) / across
        for number, shelf in enumerate(shelves):
            exhibits = self.exhibits[number * across : (number + 1) * across]
            for x, exhibit in zip(spread(box.centerx, len(exhibits), width), exhibits, strict=True):
                _place_exhibit(page, shelf.move_to(width=width, centerx=x), exhibit)
        if self.results:
            save_table = partial(sharing.save_table, self.nav, self.player)
            save = Command(_("Save as a table"), save_table, "emblems/save")
            right = page.stage.right if page.is_portrait else box.left - COLUMN_GAP
            at = right - CORNER_BUTTON, page.stage.top + CORNER_INSET[1]
            if page.scrolls:  # the cabinet reaches up to the corners
                at = box.centerx, box.bottom + CORNER_BUTTON
                page.end_at(at[1] + CORNER_BUTTON)
            plaques.place_tagged_button(page, at, CORNER_BUTTON, save)

    def _place_pip(self, page: Page, column: Box) -> None:
        """Lay out Pip, under a notice if there is one, and otherwise under his own words."""
        earned = sum(1 for exhibit in self.exhibits if exhibit.trophy.figure)
        pose = "cheer" if earned == len(self.exhibits) else "wave"
        place_hero(page, column.move(-PADDING, 2 * PADDING).midbottom, HERO_HEIGHT, pose)
        speech = column.move(0, PADDING - HERO_HEIGHT).clip(page.stage)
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


def _place_exhibit(page: Page, box: Box, exhibit: Exhibit) -> None:
    """Lay out a trophy on its part of a shelf, over its plaque. One that is won shines."""
    trophy = exhibit.trophy
    under_heading = box.inflate(-PADDING, -PADDING - HEADROOM / 2).move(0, HEADROOM / 4)
    is_hovered = page.add_hotspot(under_heading, exhibit.open, default=True)
    foot = box.centerx, box.bottom - BOARD_HEIGHT - DEPTH / 8
    side = min(foot[1] - box.top - HEADROOM, box.width)
    cup = Box(0, 0, side, side).move_to(midbottom=foot)
    shines = trophy.figure and not page.look.high_contrast
    if shines:
        page.image(shapes.glow(page.px(side * 1.15), HALO), cup.center)
        page.sprite("effects/rays", cup.center, side * 1.1)
    place_picture(page, trophy.picture, cup.move(0, -HOVER_LIFT if is_hovered else 0))
    if shines:
        for x, y, share in SPARKLES:
            page.sprite("effects/spark", cup.move(x * side, y * side).center, share * side)
    width = min(WIDEST_PLAQUE, box.width - PADDING / 2)
    plaque = box_at((box.centerx, box.bottom - BOARD_HEIGHT / 2), width, PLAQUE_HEIGHT)
    plaques.place_plaque(page, plaque)
    words = plaque.inflate(-2 * PADDING, -PADDING)
    page.text(
        exhibit.title, cut_top(words, words.height / 2, 0).center, text.LARGE + 2, width=words.width
    )
    _place_figure(page, words.move(0, -2), trophy)


def _place_figure(page: Page, line: Box, trophy: Trophy) -> None:
    """Lay out a trophy's figure in the middle of the line, with what it counts beside it."""
    if not trophy.figure:
        page.text(_("Not won yet"), line.center, colour=page.palette.muted, width=line.width)
        return
    figure = format_number(trophy.figure)
    colour = page.palette.accent
    figure_width = text.width_of(figure, text.LARGE)
    unit_width = min(text.width_of(trophy.unit, text.BODY), line.width - figure_width - GAP)
    line = box_at(line.center, figure_width + GAP / 2 + unit_width, line.height)
    page.text(figure, cut_left(line, figure_width, GAP / 2).center, text.LARGE, colour)
    page.text(trophy.unit, line.move(0, 1).center, colour=colour, width=unit_width + 2)
