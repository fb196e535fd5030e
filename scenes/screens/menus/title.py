"""The title: a scene, with a card for each puzzle, which plays itself when pointed at."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect as Box

from game import catalog
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.core.puzzle import Puzzle
from game.player import players
from game.player.progress import Progress
from game.player.streak import streak_length
from game.store.summary import Summary
from scenes.devices.events import OUTSIDE
from scenes.devices.keymap import Action
from scenes.puzzles import ui_of
from scenes.screens.menus import title_links
from scenes.screens.menus.title_places import card_places, title_places
from scenes.screens.menus.title_progress import place_progress
from scenes.shell.menu import menu_command
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved, PlayKind
from scenes.shell.screen import Nav, Screen
from scenes.shell.switches import sight_switches
from scenes.ui import bubbles, plaques, portraits, sprites, widgets
from scenes.ui.cards import Card, place_card, place_stand
from scenes.ui.dates import day_name
from scenes.ui.hero import place_hero
from scenes.ui.look import WORLDS, Look
from scenes.ui.page import Callback, Page
from scenes.ui.scenery import Lighting
from scenes.ui.widgets import Command

if TYPE_CHECKING:
    from scenes.board.preview import Preview

CHILD_CARD_GROWTH = 18
"""A small child's card has no frame, and takes the room of one."""


class TitleScreen(Screen):
    """The first screen, which stays at the bottom of the stack. It leads to every other."""

    lighting = Lighting.CLEAR
    may_scroll = False

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player
        self._is_first_frame = True

    def enter(self) -> None:
        store = self.player.store
        self.puzzles = {mode: p for mode, p in catalog.PUZZLES.items() if p.is_on_title}
        begun = [g for g in store.unfinished() if g.mode in self.puzzles]
        self._rivals = {
            g.id: rival[0] for g in begun if g.aside and (rival := store.rival_of(g.id))
        }
        """The name of the rival in each race that was left."""
        begun = [game for game in begun if not game.aside or game.id in self._rivals]
        self.waiting = {game.mode: game for game in begun}
        """The latest game in progress of each mode."""
        self.focused_mode = begun[-1].mode if begun else next(iter(self.puzzles))
        self._has_household = len(players.present()) > 1
        self._is_first_launch = not (begun or store.results("*", 1))
        self.progress = Progress.of(store)
        self.world = WORLDS[self.progress.world_reached]
        self._waiting_beacon = self.progress.waiting_beacon
        self._dark_beacons = len(WORLDS) - self.progress.beacons_lit
        self._shows_lobbies = self.progress.has_reached_a_beacon
        self.today = date.today()
        self.streak = streak_length(store.dailies_done(), self.today)
        self.posters: dict[str, str] = {}
        """The picture of each puzzle that has been loaded so far."""
        self.demo: Preview | None = None
        self._demo_mode: str | None = None
        self.next_kinds: dict[str, Kind] = {}
        self._child_cards: list[Card] = []
        if self.player.profile.is_small_child:
            from scenes.screens.menus.title_child import child_cards

            self._child_cards = child_cards(self.nav, self.player)

    def _link(self, open_screen: title_links.Link) -> Callback:
        return partial(open_screen, self.nav, self.player)

    def commands(self) -> list[Command]:
        return self._more_commands()

    def _more_commands(self) -> list[Command]:
        link, ask = self._link, self.nav.ask
        return [
            Command(_("Album"), link(title_links.open_album), "emblems/album"),
            Command(_("Records"), link(title_links.open_records), "emblems/trophy"),
            Command(_("Settings"), link(title_links.open_settings), "emblems/gear"),
            Command(_("Help"), partial(ask, Action.HELP), "emblems/book", Action.HELP),
            Command(_("Type a code"), link(title_links.open_code_entry), "pencil"),
            Command(_("Open a file"), link(title_links.open_files), "emblems/folder"),
            Command(_("Players"), link(title_links.open_players), "emblems/players"),
            Command(_("Quit"), partial(ask, Action.QUIT), "emblems/quit"),
        ]

    @property
    def is_loaded(self) -> bool:
        return len(self.posters) == len(self.puzzles)

    def update(self, dt: float) -> None:
        if self.today != date.today():
            self.enter()
        if not self.is_loaded:
            # Launching comes first: puzzles are loaded one a frame, and none in the very first.
            if not self._is_first_frame:
                self._load_puzzle(next(mode for mode in self.puzzles if mode not in self.posters))
            self._is_first_frame = False
            self.timeline.mark_changed()
            return
        self._follow_pointer()
        if self.demo:
            self.demo.update(dt)

    def _load_puzzle(self, mode: str) -> None:
        self.posters[mode] = ui_of(mode).poster
        self.next_kinds[mode] = self._next_kind(mode)

    def _follow_pointer(self) -> None:
        """Have the puzzle whose card is under the pointer play itself there."""
        mode = None
        if self.pointer != OUTSIDE and not self._child_cards:
            cards = title_places(self.page, len(self.puzzles)).cards
            under = Box(self.page.to_units(self.pointer), (1, 1)).collidelist(cards)
            mode = list(self.puzzles)[under] if under >= 0 else None
        if mode == self._demo_mode:
            return
        self._demo_mode = mode
        self.demo = None
        if mode:
            from scenes.screens.menus.title_demo import start_demo

            look = Look(WORLDS[self.puzzles[mode].world], self.player.settings)
            self.demo = start_demo(ui_of(mode), look, self.timeline)
        self.timeline.mark_changed()

    def _next_kind(self, mode: str) -> Kind:
        """What Play deals: the trail's next level, or once it is done, the kind last chosen."""
        return self.progress.next_on(mode) or self.player.chosen_kind(mode)

    def _play(self, mode: str) -> None:
        saved = self.waiting.get(mode)
        self.nav.ask(OpenSaved(saved) if saved else PlayKind(str(self._next_kind(mode))))

    def lay_out(self, page: Page) -> None:
        lobbies = self._lobby_commands()
        at = title_places(page, len(self._child_cards or self.puzzles), len(lobbies))
        logo = page.rect(at.logo).size
        page.image(sprites.sheet("wordmark/gridfall", (1, 1), logo), at.logo.center)
        if self._child_cards:
            for box, card in zip(at.cards, self._child_cards, strict=True):
                place_card(page, box.inflate(CHILD_CARD_GROWTH, CHILD_CARD_GROWTH), card)
        else:
            for box, puzzle in zip(at.cards, self.puzzles.values(), strict=True):
                self._place_puzzle(page, puzzle, box)
        for box, command in zip(at.emblems, self._emblem_commands(), strict=True):
            if page.is_enlarged:
                widgets.button(page, box, replace(command, icon=None))
            else:
                widgets.toy_button(page, box, command)
        for box, command in zip(at.lobbies, lobbies, strict=True):
            if page.is_enlarged:
                widgets.button(page, box, replace(command, icon=None))
            else:
                plaques.place_tagged_button(page, box.center, box.width, command)
        if self.progress.has_begun and not page.is_enlarged:
            place_progress(page, at.emblems[1].midbottom, self.progress)
        more = menu_command(self.nav, _("More"), "more", self._more_commands)
        widgets.round_button(page, at.more.center, at.more.height, more)
        widgets.buttons(page, at.corner, self._corner_commands())
        page.set_notice_area(at.speech)
        if at.hero:
            self._place_hero(page, at.hero)

    def _emblem_commands(self) -> list[Command]:
        """The way to the map, between Today and More ways."""
        more_ways = partial(title_links.open_more_ways, self.nav, self.player, self.focused_mode)
        return [
            Command(_("Today"), self._link(title_links.open_today), "emblems/calendar"),
            Command(_("Journey"), self._link(title_links.open_map), "cards/journey"),
            Command(_("More ways"), more_ways, "cards/tricks"),
        ]

    def _lobby_commands(self) -> list[Command]:
        return [
            Command(_(puzzle.lobby.title), partial(self._open_lobby, mode), puzzle.lobby.picture)
            for mode, puzzle in catalog.PUZZLES.items()
            if puzzle.lobby and self._shows_lobbies
        ]

    def _open_lobby(self, mode: str) -> None:
        self.nav.push(ui_of(mode).lobby_screen(self.nav, self.player))

    def _corner_commands(self) -> list[Command]:
        """Play together, after who is playing; or at the first launch, what helps to see."""
        together = Command(
            _("Play together"), self._link(title_links.open_together), "emblems/players"
        )
        profile = self.player.profile
        if self._has_household:
            picture = portraits.SPRITES[profile.picture]
            return [Command(profile.name, self._link(title_links.open_players), picture), together]
        if self._is_first_launch:
            return sight_switches(self.player)
        return [together]

    def _place_hero(self, page: Page, box: Box) -> None:
        """Lay out Pip, with what he has to say."""
        pointer = page.pointer if self.wants_hand() else None
        place_hero(page, box.midbottom, box.height, "wave", pointer)
        if not self.nav.notices.seconds_left:
            tail = "L" if page.is_portrait else "D"
            bubbles.speech_bubble(page, page.notice_area, self._greeting(), tail)

    def _greeting(self) -> str:
        """What Pip says: of a beacon that can be lit, the streak, or the beacons that are dark."""
        if self._waiting_beacon:
            return _("A beacon is waiting for us in Journey!")
        if self.streak:
            return ngettext("{} day in a row!", "{} days in a row!", self.streak)
        if not self.progress.has_begun:
            return _("I’m Pip. Pick a puzzle!")
        if self._dark_beacons:
            return ngettext(
                "{} beacon still to light!", "{} beacons still to light!", self._dark_beacons
            )
        return _("Every beacon is lit!")

    def _place_puzzle(self, page: Page, puzzle: Puzzle, card: Box) -> None:
        """Lay out one puzzle's card: its toy or its demo, its name and its button."""
        play = self._play_command(puzzle.mode)
        page.add_hotspot(card, play.run, focusable=False)
        page.panel(card)
        at = card_places(card)
        place_stand(page, at.stand, puzzle.colour)
        if self.demo and puzzle.mode == self._demo_mode:
            self.demo.lay_out(page, at.stand.scale_by(0.86), WORLDS[puzzle.world])
        elif puzzle.mode in self.posters:
            page.sprite(self.posters[puzzle.mode], at.stand.center, min(at.stand.size) * 0.96)
        page.text(_(puzzle.title), at.name.center, at.name.height * 0.76, width=at.name.width)
        widgets.button(page, at.button, play, default=puzzle.mode == self.focused_mode)

    def _play_command(self, mode: str) -> Command:
        """A puzzle's main button: Continue, the next level, or Play."""
        play = Command(_("Play"), partial(self._play, mode), "play")
        play.highlighted = mode == self.focused_mode
        if saved := self.waiting.get(mode):
            return replace(play, label=_("Continue"), description=self._name_of(saved))
        kind = self.next_kinds.get(mode)
        if kind and kind.level:
            return replace(play, label=_("Level {}").format(kind.level))
        return play

    def _name_of(self, game: Summary) -> str:
        """A game's short name. It is "" until the puzzle has been loaded."""
        if game.id in self._rivals:
            return _("Race with {}").format(self._rivals[game.id] or _("Ghost"))
        if game.daily:
            day = date.fromisoformat(game.daily)
            return _("Today’s puzzle") if day == self.today else day_name(day)
        kind = Kind.parse(game.kind)
        if kind is None or game.mode not in self.posters:
            return ""
        return ui_of(game.mode).name_of(kind, most_options=1)
