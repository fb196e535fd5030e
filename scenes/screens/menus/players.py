"""Who is playing: switch with one press, or add, rename, remove, bring back and erase."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import count

import pygame
from pygame import FRect as Box

from game.core.language import _
from game.player import players
from game.player.players import LONGEST_NAME, Profile
from scenes.render import surfaces
from scenes.render.art import art
from scenes.shell.confirm import ConfirmScreen
from scenes.shell.picker import CARD_GAP, PAGER_HEIGHT
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.shell.typing import TypingScreen
from scenes.ui import shapes, text, widgets
from scenes.ui.cards import LOCKED_COLOUR, Card, place_card, toy_colour
from scenes.ui.colours import WHITE
from scenes.ui.form_layouts import box_beside_hero, place_hero_beside
from scenes.ui.layout import cut_bottom, cut_top, spread, table
from scenes.ui.menu_panel import MenuPanel
from scenes.ui.page import Page
from scenes.ui.pager import Pager
from scenes.ui.widgets import Command

PLAYERS_PER_LEAF = 4
MOST_BESIDE_HERO = 3
"""The most cards that leave room for Pip."""
CELL_HEIGHT = 330
"""The height of a card with its buttons, on a tall page."""
BUTTON_SIDE = 62
ADD_COLOUR = "#14b0a8"
GREY = "#9a96ac"
"""The colour of a removed player's badge."""


class PlayersScreen(Screen):
    """Shows a card for each player on this computer, and switches to the one that is pressed.

    Removing a player only puts their data away. They stay in the list, to be brought back or
    erased for good.
    """

    scroll_height = 1200

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player
        self.pager = Pager()
        self.caption = _("Who is playing?")

    def enter(self) -> None:
        self._read_profiles()

    def update(self, dt: float) -> None:
        self.caption = _("Who is playing?")  # removing a player brings in another's language

    def _read_profiles(self) -> None:
        """Read the list of players afresh, with the removed ones last."""
        self.profiles = sorted(players.everyone(), key=lambda profile: profile.is_removed)

    def _switch_to(self, profile: Profile) -> None:
        """Make that profile the current player, and go to the title."""
        self.player.become(profile)
        self.nav.go_home()

    def _ask_to_add(self) -> None:
        """Ask for a name, and then add that player and switch to them.

        They inherit large text and high contrast, without which they might not find Settings.
        """

        def add(name: str) -> None:
            inherited = self.player.settings
            self.player.become(players.add(name))
            self.player.change(text_size=inherited.text_size)
            if inherited.theme == "contrast":
                self.player.change(theme=inherited.theme)
            self.nav.close_from(self, typing)  # so the title is next when the typing screen closes

        question = _("What is your name?")
        typing = TypingScreen(self.nav, question, self._unused_name(), LONGEST_NAME, add)
        self.nav.push(typing)

    def _unused_name(self) -> str:
        """A name such as "Player 3" that no player has."""
        names = (_("Player {}").format(number) for number in count(len(self.profiles) + 1))
        return next(name for name in names if not players.find(name))

    def _ask_to_rename(self, profile: Profile) -> None:
        """Ask for a player's new name. A removed player is brought back under it."""

        def rename(name: str) -> None:
            self._save_profile(profile._replace(name=name, is_removed=False))

        self.nav.push(TypingScreen(self.nav, _("Name"), profile.name, LONGEST_NAME, rename))

    def _bring_back(self, profile: Profile) -> None:
        """Restore a removed player, first asking for a new name if theirs has been taken."""
        if players.find(profile.name):
            self._ask_to_rename(profile)
            return
        with self.nav.notices.showing_errors():
            self._save_profile(profile._replace(is_removed=False))

    def _ask_to_remove(self, profile: Profile) -> None:
        """Ask whether to put a player away, keeping their data, and do so if it is confirmed."""

        def remove() -> None:
            self.nav.pop()
            with self.nav.notices.showing_errors():
                self._save_profile(profile._replace(is_removed=True))

        question = _("Remove {}?").format(profile.name)
        consequence = _(
            "Their games and photos are put away, until you bring them back or erase them."
        )
        self.nav.push(ConfirmScreen(self.nav, question, consequence, remove, destroys=_("Remove")))

    def _ask_to_erase(self, profile: Profile) -> None:
        """Ask whether to delete all of a removed player's data, and do so if it is confirmed."""

        def erase() -> None:
            with self.nav.notices.showing_errors():
                players.erase(profile)
            self.nav.pop()

        question = _("Erase {} for good?").format(profile.name)
        consequence = _("All their games, stars and photos will be deleted. This cannot be undone.")
        self.nav.push(ConfirmScreen(self.nav, question, consequence, erase, destroys=_("Erase")))

    def _save_profile(self, profile: Profile) -> None:
        """Store a changed profile. If the current player was removed, switch to the first left."""
        profile = players.update(profile)
        if profile.id == self.player.profile.id:
            self.player.become(players.present()[0] if profile.is_removed else profile)
        self._read_profiles()

    def lay_out(self, page: Page) -> None:
        panel = MenuPanel(self.caption, self.back)
        count = min(len(self.profiles), PLAYERS_PER_LEAF) + 1
        has_hero = count <= MOST_BESIDE_HERO
        box = box_beside_hero(page, panel) if has_hero else panel.largest_box(page)
        across = 2 if page.is_portrait else count
        down = math.ceil(count / across)
        if page.is_portrait:
            box = panel.shortened(box, down * CELL_HEIGHT)
        room = panel.place(page, box)
        shown: Sequence[Profile] = self.profiles
        if len(shown) > PLAYERS_PER_LEAF:
            strip = cut_top(room, PAGER_HEIGHT, CARD_GAP)
            shown = self.pager.lay_out(page, strip, shown, PLAYERS_PER_LEAF)
        cells = table(room, across, down, CARD_GAP)
        for cell, profile in zip(cells, shown, strict=False):
            self._place_player(page, cell, profile)
        self._place_newcomer(page, cells[len(shown)])
        if has_hero:
            place_hero_beside(page, box, "wave", _("Everyone keeps their own stars."))

    def _place_newcomer(self, page: Page, cell: Box) -> None:
        """Lay out the card that adds a player, over its button."""
        add = Command(_("Add a player"), self._ask_to_add, highlighted=True)
        widgets.button(page, cut_bottom(cell, BUTTON_SIDE, CARD_GAP), add)
        place_card(
            page, cell, Card(_("New player"), "", "emblems/players", add.run, colour=ADD_COLOUR)
        )

    def _place_player(self, page: Page, cell: Box, profile: Profile) -> None:
        """Lay out a player's card, with its buttons under it."""
        if profile.is_removed:
            press = partial(self._bring_back, profile)
            commands = [
                Command(_("Bring back"), press, "undo"),
                Command(_("Erase"), partial(self._ask_to_erase, profile), "bin", destroys=True),
            ]
            description = _("Removed")
        else:
            press = partial(self._switch_to, profile)
            commands = [Command(_("Rename"), partial(self._ask_to_rename, profile), "pencil")]
            if any(not other.is_removed for other in self.profiles if other is not profile):
                ask_to_remove = partial(self._ask_to_remove, profile)
                commands.append(Command(_("Remove"), ask_to_remove, "bin", destroys=True))
            description = ""
        index = self.profiles.index(profile)
        colour = LOCKED_COLOUR if profile.is_removed else toy_colour(index + 1)
        badge = partial(
            _badge, profile.name[:1].upper(), GREY if profile.is_removed else toy_colour(index)
        )
        is_current = profile.id == self.player.profile.id
        strip = cut_bottom(cell, BUTTON_SIDE, CARD_GAP)
        place_card(
            page, cell, Card(profile.name, description, badge, press, is_current, colour=colour)
        )
        if len(commands) == 1:
            widgets.button(page, strip, commands[0])
            return
        places = spread(strip.centerx, len(commands), BUTTON_SIDE + CARD_GAP)
        for x, command in zip(places, commands, strict=True):
            widgets.round_button(page, (x, strip.centery), BUTTON_SIDE, command)


@art
def _badge(initial: str, colour: str, side: int) -> pygame.Surface:
    """Draw a player's initial on a medal."""
    image = surfaces.new_transparent((side, side))
    medal = shapes.medal(side * 9 // 10, colour).surface()
    letter = text.line(initial, side // 2, WHITE, text.HEAVY, shapes.rim_of(colour)).surface()
    for part in medal, letter:
        image.blit(part, part.get_rect(center=image.get_rect().center))
    return image
