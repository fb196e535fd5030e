"""The system's clipboard. Its faults are bad input, which the player is told of."""

import pygame

from game.core.error_causes import cause_of
from game.core.errors import BadInput
from game.core.language import _


def copy(text: str) -> None:
    """Put text on the clipboard. Raises BadInput if the system refuses."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        raise BadInput(_("Could not copy: {}").format(cause_of(error))) from None


def paste() -> str:
    """The text on the clipboard. Raises BadInput if it cannot be read."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError) as error:
        raise BadInput(cause_of(error)) from None
