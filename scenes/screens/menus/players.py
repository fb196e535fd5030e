"""Who is playing: switch with one press, or add, rename, remove, bring back and erase."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import count

from game.core.language import _
from game.player import players
from game.player.players import LONGEST_NAME, Profile
from game.player.prizes import HATS
from game.player.progress import Progress
from game.player.settings import Settings
from game.store import store_path
from game.store.glance import glance_at
from scenes.screens.menus.player_card import PlayerCard, place_player_card
from scenes.screens.menus.portrait_picker import PortraitScreen
from scenes.shell.confirm import ConfirmScreen
from scenes.shell.picker import CARD_GAP, PAGER_HEIGHT
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.shell.typing import TypingScreen
from scenes.ui import portraits
from scenes.ui.cards import LOCKED_COLOUR
from scenes.ui.layout import cut_top, table
from scenes.ui.page import Page
from scenes.ui.pager import Pager
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

PLAYERS_PER_LEAF = 4
CELL_HEIGHT = 400
"""The height of a card on a tall page."""
LONE_HEIGHT = 620
"""The height there of the only card."""


def ask_to_add(nav: Nav, player: Player, becomes: bool) -> None:
    """Ask for a name, add that player, and let them pick a picture. With `becomes`, switch to them.

    They inherit large text and high contrast, without which they might not find Settings.
    """

    def add(name: str) -> None:
        inherited = player.settings
        profile = players.add(name)
        if becomes:
            player.become(profile)
        added = player.seated(profile)
        added.change(text_size=inherited.text_size)
        if inherited.theme == "contrast":
            added.change(theme=inherited.theme)
        kept = nav.stack[1:-1] if not becomes else []
        nav.go_home(*kept, PortraitScreen(nav, player, profile), typing)  # which then closes

    names = (
        _(players.NUMBERED_NAME).format(number) for number in count(len(players.everyone()) + 1)
    )
    unused_name = next(name for name in names if not players.find(name))
    typing = TypingScreen(nav, _("What is your name?"), unused_name, LONGEST_NAME, add)
    nav.push(typing)


class PlayersScreen(Screen):
    """Shows a card for each player on this computer, and switches to the one that is pressed.

    Removing a player only puts their data away. They stay in the list, to be brought back or
    erased for good.
    """

    def __init__(self, nav: Nav, player: Player, only_asks: bool = False) -> None:
        """With `only_asks`, as at launch, the cards have no buttons for a child to press."""
        super().__init__(nav)
        self.player = player
        self._only_asks = only_asks
        self.pager = Pager()
        self.caption = _("Who is playing?")

    def enter(self) -> None:
        self.player.dismiss_guests()  # an open store would outlast being erased
        self._read_profiles()

    def update(self, dt: float) -> None:
        self.caption = _("Who is playing?")  # removing a player brings in another's language

    def _read_profiles(self) -> None:
        """Read the list of players afresh, with the removed ones last."""
        self.profiles = sorted(players.everyone(), key=lambda profile: profile.is_removed)
        if self._only_asks:
            self.profiles = players.present()
        self.standings = {profile.id: self._standing_of(profile) for profile in self.profiles}

    def _standing_of(self, profile: Profile) -> tuple[str, Progress]:
        """A player's hat and progress. Only the current player's store is open."""
        if profile.id == self.player.profile.id:
            hat = self.player.settings.hat
            progress = Progress.of(self.player.store)
        else:
            glance = glance_at(store_path(profile.id), "*-level*")
            hat = Settings.restored(glance.settings).hat
            progress = Progress(glance.results)
        return hat if hat in HATS else "", progress

    def _switch_to(self, profile: Profile) -> None:
        """Make that profile the current player, and go to the title."""
        self.player.become(profile)
        self.nav.go_home()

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
        ask = partial(ask_to_add, self.nav, self.player, becomes=True)
        add = Command(_("Add a player"), ask, "plus", highlighted=not self._only_asks)
        panel = TitledPanel(self.caption, self.back, commands=[add])
        count = min(len(self.profiles), PLAYERS_PER_LEAF)
        box = panel.largest_box(page)
        across = min(2, count) if page.is_portrait else count
        down = math.ceil(count / across)
        is_lone = count == 1 and not page.is_enlarged
        box = panel.fitted(page, box, LONE_HEIGHT if is_lone else down * CELL_HEIGHT)
        room = panel.place(page, box)
        shown: Sequence[Profile] = self.profiles
        if len(shown) > PLAYERS_PER_LEAF:
            strip = cut_top(room, PAGER_HEIGHT, CARD_GAP)
            shown = self.pager.lay_out(page, strip, shown, PLAYERS_PER_LEAF)
        for cell, profile in zip(table(room, across, down, CARD_GAP), shown, strict=False):
            place_player_card(page, cell, self._card(profile))

    def _card(self, profile: Profile) -> PlayerCard:
        """A player's card, with the commands that suit them."""
        if profile.is_removed:
            press = partial(self._bring_back, profile)
            commands = [
                Command(_("Bring back"), press, "undo"),
                Command(_("Erase"), partial(self._ask_to_erase, profile), "bin", destroys=True),
            ]
            colour = LOCKED_COLOUR
        else:
            press = partial(self._switch_to, profile)
            pick = partial(self.nav.push, PortraitScreen(self.nav, self.player, profile))
            commands = [
                Command(_("Picture"), pick, "person"),
                Command(_("Rename"), partial(self._ask_to_rename, profile), "pencil"),
            ]
            if any(not other.is_removed for other in self.profiles if other is not profile):
                ask_to_remove = partial(self._ask_to_remove, profile)
                commands.append(Command(_("Remove"), ask_to_remove, "bin", destroys=True))
            colour = portraits.colour_of(profile)
        hat, progress = self.standings[profile.id]
        is_current = profile.id == self.player.profile.id
        if self._only_asks:
            return PlayerCard(profile, colour, hat, progress, False, is_current, press, ())
        return PlayerCard(
            profile, colour, hat, progress, is_current, not is_current, press, commands
        )
