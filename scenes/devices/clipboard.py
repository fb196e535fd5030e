"""The system's clipboard. Its faults are bad input, which the player is told of."""

import pygame

from game.core.error_causes import cause_of
from game.core.errors import BadInput
from game.core.language import _


def copy(words: str) -> None:
    try:
        pygame.scrap.put_text(words)
    except pygame.error as error:
        raise BadInput(_("Could not copy: {}").format(cause_of(error))) from None


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError) as error:
        raise BadInput(cause_of(error)) from None
