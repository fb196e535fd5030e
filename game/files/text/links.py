"""Reading links to the Fifteen of Simon Tatham's collection, whose board follows the `#`."""

import re

from game.core.errors import BadInput
from game.core.language import _

LINK = (
    r"(?i)(?:https?|file)://[^\s#]{0,2000}+"
    r"#(?P<size>[0-9]{1,2}x[0-9]{1,2})"
    r"(?P<separator>:|%3a|#|%23)"
    r"(?P<tiles>(?:[0-9,]|%2c)*+)"
)
"""A pattern for a link such as `https://example.org/fifteen.html#2x2:1,2,0,3`.

Its punctuation may be percent-encoded. Few texts have a link, so it is not compiled at launch.
"""
SEED_SEPARATORS = ("#", "%23")
"""What follows the size in a link that holds a random seed instead of tiles."""
OPENING_PUNCTUATION = " \t<(\"'"


def link_at_start(text: str) -> re.Match[str] | None:
    """The match for a link that starts the text, after any spaces, brackets or quotes."""
    if "://" not in text:
        return None
    return re.match(LINK, text.lstrip(OPENING_PUNCTUATION))


def board_in_link(text: str, anywhere: bool = False) -> str | None:
    """The board, as `2x2:1,2,0,3`, of a link at the text's start or `anywhere`. None for no link.

    Raises BadInput if the link holds a seed instead of a board.
    """
    if "://" not in text:
        return None
    link = re.search(LINK, text) if anywhere else link_at_start(text)
    if not link:
        return None
    if link["separator"] in SEED_SEPARATORS:
        raise BadInput(_("this link holds a random seed and no board; copy the link by game ID"))
    tiles = link["tiles"].lower().replace("%2c", ",")
    return f"{link['size']}:{tiles}"
