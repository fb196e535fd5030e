"""Codes and results on the clipboard, and replays as files."""

import time

import pygame

from game import catalog
from game.core.clock import clock
from game.core.errors import BadInput
from game.core.language import _
from game.core.session import AnySession, Session
from game.files import write_new
from game.folders import documents_folder
from game.gamefile import replay_line
from scenes.context import Context


def _copy(context: Context, words: str, notice: str) -> None:
    try:
        pygame.scrap.put_text(words)
    except pygame.error as error:
        context.toasts.add(_("Could not copy: {}").format(error))
    else:
        context.toasts.add(notice)


def copy_code(context: Context, session: AnySession) -> None:
    _copy(context, session.rules.code, _("Copied: {}").format(session.rules.code[:80]))


def paste_code(context: Context) -> None:
    try:
        pasted = pygame.scrap.get_text()
        if not pasted.strip():
            context.toasts.add(_("The clipboard holds no game code."))
            return
        context.launch.play(Session(catalog.find_game(pasted)))
    except (BadInput, pygame.error, UnicodeDecodeError) as error:
        context.toasts.add(_("Could not paste: {}").format(error))


def copy_result(context: Context, session: AnySession, title: str) -> None:
    """One line to share. Its code makes it a game that can be pasted."""
    record, score, stars = session.record, session.rules.score(session.state), session.stars or 0
    parts = [
        _("Gridfall daily {}").format(record.daily) if record.daily else "Gridfall",
        title,
        _("{} moves").format(session.state.length)
        if score is None
        else _("{} points").format(score),
        clock(session.elapsed_ms),
        "★" * stars + "☆" * (3 - stars),
        _("Assisted") if record.assisted else "",
        session.rules.code,
    ]
    _copy(
        context, " · ".join(filter(None, parts)), _("Your result is copied, with the game’s code.")
    )


def save_replay(context: Context, session: AnySession) -> None:
    name = f"Gridfall {session.rules.mode} {time.strftime('%Y-%m-%d %H.%M')}.txt"
    try:
        path = write_new(documents_folder() / name, replay_line(session.record).encode())
    except BadInput as error:
        context.toasts.add(str(error))
    else:
        context.toasts.add(_("Saved as {}").format(path))
