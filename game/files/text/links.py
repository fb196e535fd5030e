"""Links to the Fifteen of Simon Tatham's collection, whose board follows the `#`."""

import re

from game.core.errors import BadInput
from game.core.language import _

LINK = (
    r"(?i)(?:https?|file)://[^\s#]{0,2000}+#([0-9]{1,2}x[0-9]{1,2})(:|%3a|#|%23)((?:[0-9,]|%2c)*+)"
)


def link_at_start(text: str) -> re.Match[str] | None:
    return re.match(LINK, text.lstrip(" \t<(\"'"))


def board_in(text: str, anywhere: bool = False) -> str | None:
    """The board, as `3x3:4,1,3,7,0,6,5,2,8`."""
    if "://" not in text or not (
        link := re.search(LINK, text) if anywhere else link_at_start(text)
    ):
        return None
    if link[2] in ("#", "%23"):
        raise BadInput(_("this link holds a random seed and no board; copy the link by game ID"))
    return f"{link[1]}:{link[3].lower().replace('%2c', ',')}"
