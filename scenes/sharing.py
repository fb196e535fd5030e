"""Game codes on the clipboard."""

import pygame

from game import catalog
from game.core.errors import BadInput
from game.core.language import _
from game.core.session import AnySession, Session
from scenes.context import Context


def copy(context: Context, words: str) -> None:
    try:
        pygame.scrap.put_text(words)
    except pygame.error as error:
        context.toasts.add(_("Could not copy: {}").format(error))
    else:
        context.toasts.add(_("Copied: {}").format(words[:120]))


def copy_code(context: Context, session: AnySession) -> None:
    copy(context, session.rules.code)


def paste_code(context: Context) -> None:
    try:
        pasted = pygame.scrap.get_text()
        if not pasted.strip():
            context.toasts.add(_("The clipboard holds no game code."))
            return
        context.launch.play(Session(catalog.find_game(pasted)))
    except (BadInput, pygame.error, UnicodeDecodeError) as error:
        context.toasts.add(_("Could not paste: {}").format(error))
