"""Night flight's own screen: a new flight, the week's with its table, and the charms found."""

from datetime import date
from functools import partial

from pygame import FRect as Box

from game import catalog
from game.core.language import _, ngettext
from game.core.session import Session
from game.relay.flight.charms import CHARMS
from game.relay.puzzle import FLIGHT
from game.store.summary import Summary
from scenes.devices import clipboard
from scenes.puzzles.relay.flight import household, way
from scenes.puzzles.relay.flight.collection import CollectionScreen
from scenes.puzzles.relay.flight.sky import NIGHT_SKY
from scenes.shell.player import Player
from scenes.shell.requests import Deal, OpenSaved, Start
from scenes.shell.screen import Nav, Screen
from scenes.ui import selectors, shapes, text, widgets
from scenes.ui.cards import place_stand
from scenes.ui.layout import box_at, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.ui.page import LEFT, RIGHT, Page
from scenes.ui.scenery import Lighting
from scenes.ui.titled import place_heading
from scenes.ui.widgets import Command

PANELS_WIDTH = 780
PANEL_GAP = 44
PADDING = 14
BUTTON_HEIGHT = 66
CHARMS_BUTTON = (300, 60)
LINE_HEIGHT = 30
ROW_HEIGHT = 46
MOST_ROWS = 5


class LobbyScreen(Screen):
    """Two panels, from each of which a flight begins or goes on. One is in the air at a time."""

    world = NIGHT_SKY
    lighting = Lighting.CLEAR

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player

    def enter(self) -> None:
        store = self.player.store
        self.caption = _("Night flight")
        self.today = date.today()
        self.best = household.boards_of(household.farthest(store.results(str(FLIGHT))))
        self.table = household.weekly_table(self.player, self.today)
        self.found = household.found_gifts(store)
        saved = store.in_progress(str(FLIGHT))
        self.in_the_air = saved if saved and saved.turns else None

    def update(self, dt: float) -> None:
        if self.today != date.today():
            self.enter()
            self.timeline.mark_changed()

    def _fly_command(self, is_weekly: bool) -> Command:
        """Continue, if the flight in the air is of that sort; or else a new one."""
        code = household.weekly_code(self.today)
        if self.in_the_air and (self.in_the_air.code == code) == is_weekly:
            go_on = partial(self.nav.ask, OpenSaved(self.in_the_air))
            board = _("Board {}").format(household.boards_of(self.in_the_air) + 1)
            return Command(_("Continue"), go_on, "play", highlighted=True, description=board)
        if is_weekly:
            return Command(_("Fly it"), lambda: self._start(code), "play")
        deal = partial(self.nav.ask, Deal(str(FLIGHT)))
        return Command(_("Fly"), deal, "play", highlighted=not self.in_the_air)

    def _start(self, code: str) -> None:
        self.nav.ask(Start(Session(catalog.open_game(code))))

    def _share(self, flight: Summary) -> None:
        with self.nav.notices.showing_errors():
            clipboard.copy(way.card_of(self.player.store.load(flight.id).loaded()))
            self.nav.notices.add(_("Your result is copied, with the game’s code."))

    def lay_out(self, page: Page) -> None:
        room = place_heading(page, self.caption, self.back)
        footer = cut_bottom(room, CHARMS_BUTTON[1], PANEL_GAP * 0.7)
        room = box_at(room.center, min(PANELS_WIDTH, room.width - PADDING), room.height - PADDING)
        tonight, week = (
            rows(room, 2, PANEL_GAP) if page.is_portrait else columns(room, 2, PANEL_GAP)
        )
        self._place_tonight(page, tonight)
        self._place_week(page, week)
        label = _("Charms: {} of {}").format(len(self.found & CHARMS.keys()), len(CHARMS))
        collection = partial(self.nav.push, CollectionScreen(self.nav, self.found))
        charms = Command(label, collection, "charms/clover")
        widgets.toy_button(page, box_at(footer.center, *CHARMS_BUTTON), charms)

    def _place_tonight(self, page: Page, box: Box) -> None:
        page.panel(box)
        room = box.inflate(-PADDING, -PADDING)
        fly = self._fly_command(is_weekly=False)
        widgets.button(page, cut_bottom(room, BUTTON_HEIGHT), fly, fly.highlighted)
        line = _("Board after board on one lamp of oil. How far can you fly?")
        page.paragraph(
            line, cut_bottom(room, 1.6 * LINE_HEIGHT).inflate(-PADDING, 0), text.BODY + 1
        )
        place_stand(page, room, way.SKY_COLOUR)
        if self.best:
            best = ngettext("Best: {} board", "Best: {} boards", self.best)
            at = cut_bottom(room, LINE_HEIGHT + PADDING, -PADDING).center
            page.text(best, at, text.HEADING, width=room.width, rim=shapes.rim_of(way.SKY_COLOUR))
        page.sprite("charms/flight", room.center, min(room.size))

    def _place_week(self, page: Page, box: Box) -> None:
        page.panel(box)
        room = box.inflate(-PADDING, -PADDING)
        buttons = cut_bottom(room, BUTTON_HEIGHT)
        mine = next(row for row in self.table if row.profile.id == self.player.profile.id)
        share_at = cut_right(buttons, BUTTON_HEIGHT).center if mine.best else None
        fly = self._fly_command(is_weekly=True)
        widgets.button(page, buttons, fly, fly.highlighted)
        if mine.best and share_at:
            share = Command(_("Share"), partial(self._share, mine.best), "share")
            widgets.round_button(page, share_at, BUTTON_HEIGHT, share)
        title = cut_top(room, ROW_HEIGHT, 0)
        page.text(_("This week’s flight"), title.center, text.HEADING, width=title.width)
        days = 7 - self.today.weekday()
        note = ngettext(
            "The same for all, for {} more day", "The same for all, for {} more days", days
        )
        line = cut_top(room, LINE_HEIGHT * 0.8)
        page.text(note, line.center, text.BODY, page.palette.muted, width=line.width)
        shown = self.table[:MOST_ROWS]
        if mine not in shown:
            shown[-1] = mine
        table = cut_bottom(room, min(room.height, len(shown) * (ROW_HEIGHT + 6)))
        if room.height > ROW_HEIGHT:
            place_stand(page, room, way.SKY_COLOUR)
            page.sprite("emblems/calendar", room.center, min(room.size) * 0.9)
        for cell, row in zip(rows(table, len(shown), 6), shown, strict=True):
            self._place_standing(page, cell, row, is_mine=row is mine)

    def _place_standing(self, page: Page, box: Box, row: household.Standing, is_mine: bool) -> None:
        """Lay out a player's name and boards, with a trophy if nobody has flown farther."""
        is_marked = is_mine and not page.look.high_contrast
        page.fill(box, selectors.CHOSEN if is_marked else None)
        room = box.inflate(-PADDING, 0)
        boards = household.boards_of(row.best)
        place = cut_left(room, box.height, 0)
        if boards and boards == household.boards_of(self.table[0].best):
            page.sprite("emblems/trophy", place.center, box.height)
        size = min(text.LARGE, box.height * 0.7)
        flown = ngettext("{} board", "{} boards", boards) if row.best else "–"
        page.text(flown, cut_right(room, room.width * 0.4).midright, size, anchor=RIGHT)
        page.text(row.profile.name, room.midleft, size, anchor=LEFT, width=room.width)
