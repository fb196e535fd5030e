"""Screens of picture cards: a puzzle's ways to play, the Album, and today's puzzles."""

from datetime import date
from functools import partial

from game import daily
from game.core.language import _, ngettext
from scenes.board.puzzle import Puzzle
from scenes.puzzles import PUZZLES
from scenes.screens.journey.map import JourneyMap
from scenes.screens.menus.options import Options
from scenes.shell.picker import Picker
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved, Start
from scenes.shell.screen import Nav
from scenes.ui.cards import Card
from scenes.ui.look import WORLDS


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
