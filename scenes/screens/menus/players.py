"""Who is playing: switch with one press, or add, rename, remove, bring back and erase."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from pygame import FRect as Box

from game.core.language import _
from game.player import players
from game.player.players import LONGEST_NAME, Profile
from scenes.shell.confirm import ConfirmScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.shell.typing import TypingScreen
from scenes.ui import text, widgets
from scenes.ui.form import Form
from scenes.ui.form_layouts import form_beside_hero
from scenes.ui.layout import cut_right
from scenes.ui.page import LEFT, Page
from scenes.ui.pager import Pager
from scenes.ui.widgets import Command

PLAYERS_PER_LEAF = 5
ROW_HEIGHT = 64
PAGER_HEIGHT = 44
BRING_BACK_WIDTH = 170


class PlayersScreen(Screen):
    """Lists the players on this computer, and switches to the one that is pressed.

    Removing a player only puts their data away. They stay in the list, to be brought back or
    erased for good.
    """

    scroll_height = 760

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
        form_beside_hero(page, self.lay_out_heading(page), self._fill_form, "wave", at_top=False)

    def _fill_form(self, form: Form) -> None:
        """Add a row for each player on the open leaf, and the button that adds another."""
        page = form.page
        shown: Sequence[Profile] = self.profiles
        if len(shown) > PLAYERS_PER_LEAF:
            shown = self.pager.lay_out(page, form.row(height=PAGER_HEIGHT), shown, PLAYERS_PER_LEAF)
        rows = form.cells("", min(PLAYERS_PER_LEAF, len(self.profiles)), 1, ROW_HEIGHT)
        for row, profile in zip(rows, shown, strict=False):
            if profile.is_removed:
                self._place_removed_player(page, row, profile)
            else:
                self._place_player(page, row, profile)
        form.commands("", [Command(_("Add a player"), self._ask_to_add, "plus")], ROW_HEIGHT)

    def _place_player(self, page: Page, row: Box, profile: Profile) -> None:
        """Lay out a player's name as a button that switches to them, with Rename and Remove."""
        remove_at = cut_right(row, row.height).center
        rename_at = cut_right(row, row.height).center
        is_current = profile.id == self.player.profile.id
        icon = "check" if is_current else "person"
        switch = Command(
            profile.name, partial(self._switch_to, profile), icon, highlighted=is_current
        )
        widgets.button(page, row, switch, default=is_current)
        rename = Command(_("Rename"), partial(self._ask_to_rename, profile), "pencil")
        widgets.round_button(page, rename_at, row.height, rename)
        has_others = any(not other.is_removed for other in self.profiles if other is not profile)
        ask_to_remove = partial(self._ask_to_remove, profile)
        remove = Command(_("Remove"), ask_to_remove, "bin", enabled=has_others, destroys=True)
        widgets.round_button(page, remove_at, row.height, remove)

    def _place_removed_player(self, page: Page, row: Box, profile: Profile) -> None:
        """Lay out a removed player's name, with Bring back and Erase."""
        erase = Command(_("Erase"), partial(self._ask_to_erase, profile), "bin", destroys=True)
        erase_at = cut_right(row, row.height).center
        bring_back = Command(_("Bring back"), partial(self._bring_back, profile), "undo")
        widgets.button(page, cut_right(row, BRING_BACK_WIDTH), bring_back)
        widgets.round_button(page, erase_at, row.height, erase)
        page.fill(row)
        at = row.x + 16, row.centery
        muted = page.palette.muted
        page.text(profile.name, at, text.LARGE, muted, anchor=LEFT, width=row.width - 32)
