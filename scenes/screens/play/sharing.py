"""Codes and results on the clipboard, and replays as files."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from game.core.clock import clock
from game.core.errors import BadInput
from game.core.language import _, ngettext
from game.core.session import AnySession
from game.files import write_new
from game.folders import documents_folder
from game.gamefile import replay_line
from scenes.devices import clipboard
from scenes.shell.screen import Nav


@contextmanager
def _reporting(nav: Nav) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        nav.notices.add(str(error))


def copy_code(nav: Nav, session: AnySession) -> None:
    with _reporting(nav):
        clipboard.copy(session.rules.code)
        nav.notices.add(_("Copied: {}").format(session.rules.code[:80]))


def copy_result(nav: Nav, session: AnySession, title: str) -> None:
    """One line to share. Its code makes it a game that can be pasted."""
    record, score, stars = session.record, session.rules.score(session.state), session.stars or 0
    moves = ngettext("{} move", "{} moves", session.state.length)
    parts = [
        _("Gridfall daily {}").format(record.daily) if record.daily else "Gridfall",
        title,
        moves if score is None else ngettext("{} point", "{} points", score),
        clock(session.elapsed_ms),
        "★" * stars + "☆" * (3 - stars),
        _("With help") if record.assisted else "",
        session.rules.code,
    ]
    with _reporting(nav):
        clipboard.copy(" · ".join(filter(None, parts)))
        nav.notices.add(_("Your result is copied, with the game’s code."))


def save_replay(nav: Nav, session: AnySession) -> None:
    name = f"Gridfall {session.rules.mode} {time.strftime('%Y-%m-%d %H.%M')}.txt"
    with _reporting(nav):
        path = write_new(documents_folder() / name, replay_line(session.record).encode())
        nav.notices.add(_("Saved as {}").format(path))
