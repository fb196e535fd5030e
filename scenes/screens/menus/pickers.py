"""Screens of picture cards: a puzzle's ways to play, the Album, and today's puzzles."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game import daily
from game.core.language import _, ngettext
from scenes.board.puzzle import Puzzle
from scenes.puzzles import PUZZLES
from scenes.screens.journey.map import JourneyMap
from scenes.screens.menus.options import Options
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved, Start
from scenes.shell.screen import Nav, Screen
from scenes.ui import text
from scenes.ui.cards import TITLE, WORDS, Card, place_card
from scenes.ui.colours import INK
from scenes.ui.layout import box_at, cut_bottom
from scenes.ui.look import WORLDS, World
from scenes.ui.page import Page

GAP, WIDEST = 46, 232


class Picker(Screen):
    def __init__(
        self,
        nav: Nav,
        title: str,
        cards: Callable[[], list[Card]],
        world: World | None = None,
        note: str = "",
    ) -> None:
        super().__init__(nav)
        self.title, self.make_cards, self.world, self.note = title, cards, world, note

    def enter(self) -> None:
        self.cards = self.make_cards()

    def lay_out(self, page: Page) -> None:
        box, count = self.sheet(page, self.title), len(self.cards)
        if self.note:
            page.text(self.note, cut_bottom(box, 40).center, text.LARGE, width=box.width, rim=INK)
        lines = -(-count // (3 if page.tall else 4))
        across, words = -(-count // lines), WORDS if self.cards[0].about else TITLE
        width = min(WIDEST, (box.width - 20 + GAP) / across - GAP)
        height = min(width + words, (box.height - 14 + GAP) / lines - GAP)
        width = width if self.cards[0].about else height - words
        for index, card in enumerate(self.cards):
            line, column = divmod(index, across)
            x = (column - (min(across, count - line * across) - 1) / 2) * (width + GAP)
            y = (line - (lines - 1) / 2) * (height + GAP)
            place_card(page, box_at((box.centerx + x, box.centery + y), width, height), card)


def ways(nav: Nav, player: Player, puzzle: Puzzle) -> Picker:
    def cards() -> list[Card]:
        parts = puzzle.parts()
        journey = Card(
            _("Journey"),
            ngettext("{} level in six worlds", "{} levels in six worlds", len(parts.levels)),
            "cards/journey",
            lambda: nav.push(JourneyMap(nav, player, puzzle)),
        )
        custom = Card(
            _("Your way"),
            _("Choose the size, and more"),
            "cards/custom",
            lambda: nav.push(Options(nav, player, puzzle)),
        )
        own = parts.ways(nav, player, player.chosen_kind(puzzle.first_kind))
        return [*[journey] * bool(parts.levels), *own, *_album_card(nav, player, puzzle), custom]

    return Picker(nav, _(puzzle.title), cards, WORLDS[puzzle.world])


def _album_card(nav: Nav, player: Player, puzzle: Puzzle) -> list[Card]:
    card = Card(
        _("Album"),
        _("Six pictures, or a photo of your own"),
        "cards/album",
        lambda: nav.push(album(nav, player)),
    )
    return [card] if puzzle.parts().album else []


def album(nav: Nav, player: Player) -> Picker:
    def cards() -> list[Card]:
        albums = ((p.parts().album, player.chosen_kind(p.first_kind)) for p in PUZZLES.values())
        return [card for own, kind in albums if own for card in own(nav, player, kind)]

    return Picker(nav, _("Album"), cards)


def today(nav: Nav, player: Player) -> Picker:
    day, done = date.today(), player.store.dailies_done()

    def start(mode: str) -> None:
        game = daily.daily_game(mode, day)
        saved = player.store.in_progress(game.rules.kind, game.record.daily)
        nav.ask(OpenSaved(saved) if saved else Start(game))

    def card(mode: str, puzzle: Puzzle) -> Card:
        is_done = (day.isoformat(), mode) in done
        usual = puzzle.parts().ways(nav, player, puzzle.first_kind)[0]
        about = _("Done for today") if is_done else _("The same puzzle for everyone")
        return usual._replace(
            title=_(puzzle.title), about=about, run=partial(start, mode), done=is_done
        )

    streak = daily.streak(done, day)
    note = (
        ngettext("{} day in a row!", "{} days in a row!", streak)
        if streak
        else _("Finish one to start a streak.")
    )
    return Picker(nav, _("Today"), lambda: [card(*item) for item in PUZZLES.items()], note=note)
