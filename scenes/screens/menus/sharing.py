"""Codes and results on the clipboard, and replays as files."""

import time
from collections.abc import Mapping
from datetime import date
from itertools import starmap

from game.catalog import PUZZLES
from game.core.clock import clock
from game.core.language import _, ngettext
from game.core.session import AnySession
from game.files.gamefile import replay_line
from game.files.spreadsheet import LONGEST_CELL, as_csv
from game.pictures.library import is_photo
from game.player import daily
from scenes.devices import clipboard
from scenes.devices.keymap import Action
from scenes.shell.player import Player
from scenes.shell.requests import SaveFile
from scenes.shell.screen import Nav
from scenes.ui.widgets import Command


def code_command(nav: Nav, session: AnySession) -> Command:
    def copy() -> None:
        with nav.notices.of_faults():
            clipboard.copy(session.rules.code)
            nav.notices.add(_("Copied: {}").format(session.rules.code[:80]))
        _mention_photo(nav, session)

    return Command(_("Copy code"), copy, "copy", Action.COPY)


def _mention_photo(nav: Nav, session: AnySession) -> None:
    if is_photo(session.record.picture or ""):
        nav.notices.add(_("Your photo stays behind. Send saves a file that has it."))


def copy_result(nav: Nav, session: AnySession, player: Player) -> None:
    record, score = session.record, session.rules.score(session.state)
    moves = ngettext("{} move", "{} moves", session.state.length)
    figures = [
        moves if score is None else ngettext("{} point", "{} points", score),
        clock(session.elapsed_ms),
        *[_("With help")] * record.assisted,
    ]
    days = daily.streak(player.store.dailies_done(), date.today()) if record.daily else 0
    lines = [_stars_line(session.rules.mode, session.stars or 0), " · ".join(figures)]
    _share(nav, record.daily, lines, days, [session.rules.code])
    _mention_photo(nav, session)


def copy_day(nav: Nav, day: date, stars: Mapping[str, int], streak: int) -> None:
    codes = [daily.code_on(mode, day) for mode in stars]
    _share(nav, day.isoformat(), list(starmap(_stars_line, stars.items())), streak, codes)


def _stars_line(mode: str, stars: int) -> str:
    return f"{'⭐' * stars}{'▫️' * (3 - stars)} {_(PUZZLES[mode].title)}"


def _share(nav: Nav, day: str | None, lines: list[str], streak: int, codes: list[str]) -> None:
    """A few lines for a chat. Pasted into Gridfall, they open the first game that they name."""
    heading = _("Gridfall daily {}").format(day) if day else "Gridfall"
    days = ["🔥 " + ngettext("{} day in a row!", "{} days in a row!", streak)] * bool(streak)
    games = [_("Paste into Gridfall") + f" · {code}" for code in codes]
    with nav.notices.of_faults():
        clipboard.copy("\n".join([heading, *lines, *days, *games]))
        nav.notices.add(_("Your result is copied, with the game’s code."))


def save_replay(nav: Nav, session: AnySession) -> None:
    name = f"Gridfall {session.rules.mode} {time.strftime('%Y-%m-%d %H.%M')}.txt"
    nav.ask(SaveFile(name, replay_line(session.record).encode))


def save_table(nav: Nav, player: Player) -> None:
    moves = {
        game: text for game, text in player.store.all_moves().items() if len(text) <= LONGEST_CELL
    }
    table = as_csv(player.store.results(), moves)
    nav.ask(SaveFile("Gridfall records.csv", table.encode))
