"""Shares games: codes and results on the clipboard, and replays and records as files."""

import time
from collections.abc import Mapping
from datetime import date

from game.catalog import PUZZLES
from game.core.clock import format_clock
from game.core.fairness import MOST_STARS
from game.core.language import _, ngettext
from game.core.session import AnySession
from game.files.gamefile import signed_replay
from game.files.spreadsheet import LONGEST_CELL, as_csv
from game.pictures.library import is_photo
from game.player.streak import streak_length
from scenes.devices import clipboard
from scenes.devices.keymap import Action
from scenes.puzzles import ui_for
from scenes.shell.player import Player
from scenes.shell.requests import SaveFile
from scenes.shell.screen import Nav
from scenes.ui.widgets import Command

LONGEST_CODE_SHOWN = 80


def code_command(nav: Nav, session: AnySession) -> Command:
    """The command that copies a game's code to the clipboard."""

    def copy() -> None:
        with nav.notices.showing_errors():
            clipboard.copy(session.rules.code)
            nav.notices.add(_("Copied: {}").format(session.rules.code[:LONGEST_CODE_SHOWN]))
        _warn_if_photo(nav, session)

    return Command(_("Copy code"), copy, "copy", Action.COPY)


def _warn_if_photo(nav: Nav, session: AnySession) -> None:
    """If the game shows the player's own photo, tell them that its code does not carry it."""
    if is_photo(session.record.picture or ""):
        nav.notices.add(_("Your photo stays behind. Send saves a file that has it."))


def copy_result(nav: Nav, session: AnySession, player: Player) -> None:
    """Copy a game's stars, figures and code to the clipboard. A daily adds the streak."""
    if message := ui_for(session.rules).result_message(session):
        _copy(nav, message)
        return
    record = session.record
    score = session.rules.score(session.state)
    if score is None:
        figures = [ui_for(session.rules).count_moves(session.rules.counted_length(session.state))]
    else:
        figures = [ngettext("{} point", "{} points", score)]
    figures.append(format_clock(session.elapsed_ms))
    if record.assisted:
        figures.append(_("With help"))
    streak = streak_length(player.store.dailies_done(), date.today()) if record.daily else 0
    lines = [_stars_line(session.rules.mode, session.stars or 0), " · ".join(figures)]
    _copy_message(nav, record.daily, lines, streak, [session.rules.code])
    _warn_if_photo(nav, session)


def copy_day(nav: Nav, day: date, stars: Mapping[str, int], streak: int, codes: list[str]) -> None:
    """Copy a day's dailies to the clipboard. `stars` has the stars of each mode that was done."""
    lines = [_stars_line(mode, count) for mode, count in stars.items()]
    _copy_message(nav, day.isoformat(), lines, streak, codes)


def _stars_line(mode: str, stars: int) -> str:
    """A puzzle's stars as emoji, and then its name: "⭐⭐▫️ Maze"."""
    return f"{'⭐' * stars}{'▫️' * (MOST_STARS - stars)} {_(PUZZLES[mode].title)}"


def _copy_message(
    nav: Nav, day: str | None, results: list[str], streak: int, codes: list[str]
) -> None:
    """Copy a message for a chat: a heading, the lines of results, any streak, and the codes.

    Pasted into Gridfall, the message opens the first game that it names.
    """
    heading = _("Gridfall daily {}").format(day) if day else "Gridfall"
    lines = [heading, *results]
    if streak:
        lines.append("🔥 " + ngettext("{} day in a row!", "{} days in a row!", streak))
    lines += [_("Paste into Gridfall") + f" · {code}" for code in codes]
    _copy(nav, "\n".join(lines))


def _copy(nav: Nav, message: str) -> None:
    with nav.notices.showing_errors():
        clipboard.copy(message)
        nav.notices.add(_("Your result is copied, with the game’s code."))


def copy_challenge(nav: Nav, session: AnySession, player: Player) -> None:
    """Copy a game's replay to the clipboard. Pasted into Gridfall, it offers a race."""
    heading = _("Race me! Paste this into Gridfall.")
    with nav.notices.showing_errors():
        clipboard.copy(f"{heading}\n{signed_replay(session.record, player.profile.name)}")
        nav.notices.add(_("Copied! Send it to a friend, who can paste it and race you."))


def save_replay(nav: Nav, session: AnySession, name: str) -> None:
    """Ask for a game's replay to be saved in Documents, as a text file, with its player's name."""
    file = f"Gridfall {session.rules.mode} {time.strftime('%Y-%m-%d %H.%M')}.txt"
    nav.ask(SaveFile(file, signed_replay(session.record, name).encode))


def save_table(nav: Nav, player: Player) -> None:
    """Ask for all results to be saved in Documents as CSV, without moves too long for a cell."""
    moves = {
        game: text for game, text in player.store.all_moves().items() if len(text) <= LONGEST_CELL
    }
    results = player.store.results()
    nav.ask(SaveFile("Gridfall records.csv", lambda: as_csv(results, moves).encode()))
