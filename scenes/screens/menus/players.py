"""Who is playing: switch with one press, or add, rename, remove, bring back and erase."""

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
from scenes.ui.layout import cut_bottom, cut_right, rows
from scenes.ui.page import LEFT, Page
from scenes.ui.pager import Pager
from scenes.ui.widgets import Command

SHOWN, WIDTH, LINE = 6, 620, 54


class PlayersScreen(Screen):
    length = 640

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player, self.pager = player, Pager()

    def enter(self) -> None:
        self.profiles = sorted(players.everyone(), key=lambda profile: profile.is_removed)

    def _switch(self, profile: Profile) -> None:
        self.player.become(profile)
        self.nav.go_home()

    def _add(self) -> None:
        def add(name: str) -> None:
            self.player.become(players.add(name))
            self.nav.close_from(self, typing)  # so that it closes on the title

        names = (_("Player {}").format(number) for number in count(len(self.profiles) + 1))
        free = next(name for name in names if not players.find(name))
        self.nav.push(
            typing := TypingScreen(self.nav, _("What is your name?"), free, LONGEST_NAME, add)
        )

    def _rename(self, profile: Profile) -> None:
        def rename(name: str) -> None:
            self._update(profile._replace(name=name, is_removed=False))

        self.nav.push(TypingScreen(self.nav, _("Name"), profile.name, LONGEST_NAME, rename))

    def _bring_back(self, profile: Profile) -> None:
        if players.find(profile.name):  # someone has taken it since
            self._rename(profile)
            return
        with self.nav.notices.of_faults():
            self._update(profile._replace(is_removed=False))

    def _ask(self, profile: Profile) -> None:
        def remove() -> None:
            self.nav.pop()
            with self.nav.notices.of_faults():
                self._update(profile._replace(is_removed=True))

        words = _("Their games and photos are put away, until you bring them back or erase them.")
        self.nav.push(
            ConfirmScreen(self.nav, _("Remove {}?").format(profile.name), words, remove, False)
        )

    def _ask_to_erase(self, profile: Profile) -> None:
        def erase() -> None:
            with self.nav.notices.of_faults():
                players.erase(profile)
            self.nav.pop()

        question = _("Erase {} for good?").format(profile.name)
        words = _("All their games, stars and photos will be deleted. This cannot be undone.")
        self.nav.push(ConfirmScreen(self.nav, question, words, erase, False, destroys=_("Erase")))

    def _update(self, profile: Profile) -> None:
        profile = players.update(profile)
        if profile.id == self.player.profile.id:
            self.player.become(players.present()[0] if profile.is_removed else profile)
        self.enter()

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _("Who is playing?"))
        lines = min(SHOWN, len(self.profiles))
        box = box.move_to(
            width=min(WIDTH, box.width), height=(LINE + 8) * lines + 130, midtop=box.midtop
        )
        page.panel(box)
        box.inflate_ip(-36, -36)
        add = Command(_("Add a player"), self._add, "plus")
        widgets.button(page, cut_bottom(box, 50, 4).inflate(280 - box.width, 0), add)
        shown = self.pager.lay_out(page, cut_bottom(box, 34, 6), self.profiles, SHOWN)
        for line, profile in zip(rows(box, lines), shown, strict=False):
            self._place(page, line, profile)

    def _place(self, page: Page, line: Box, profile: Profile) -> None:
        if profile.is_removed:
            back = Command(_("Bring back"), partial(self._bring_back, profile), "undo")
            erase = Command(_("Erase"), partial(self._ask_to_erase, profile), "close")
            widgets.button(page, cut_right(line, 116), erase)
            widgets.button(page, cut_right(line, 156), back)
            page.fill(line)
            at = line.x + 16, line.centery
            page.text(
                profile.name, at, text.LARGE, page.palette.muted, anchor=LEFT, width=line.width - 32
            )
            return
        others = sum(not other.is_removed for other in self.profiles) > 1
        remove = Command(_("Remove"), partial(self._ask, profile), "close", enabled=others)
        rename = Command(_("Rename"), partial(self._rename, profile), "pencil")
        places = [cut_right(line, LINE).center for _button in range(2)]
        is_current = profile.id == self.player.profile.id
        switch = Command(
            profile.name,
            partial(self._switch, profile),
            "check" if is_current else None,
            lit=is_current,
        )
        widgets.button(page, line, switch, default=is_current)
        for at, command in zip(reversed(places), (rename, remove), strict=True):
            widgets.round_button(page, at, LINE - 2, command)
