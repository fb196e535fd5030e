"""Game codes such as `maze1-30x20-prim-fog-K7QF2M`: mode and version, size, options, seed."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from game.core.errors import BadInput, quoted
from game.core.language import _

SIZE = re.compile(r"([0-9]{1,12})[x×]([0-9]{1,12})")
"""A size, such as `30x20`. Its groups are the width and the height."""
SEED = re.compile(r"[A-Z0-9]{1,16}")
"""A seed in upper case, such as `K7QF2M`."""
NEW_SEED_LENGTH = 6
SEED_DIGITS = "23456789"
SEED_CHARACTERS = SEED_DIGITS + "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""The characters of a new seed. 0, 1, I and O are left out, since they are easily confused."""


class Code(NamedTuple):
    """The parts of a code after its mode and version.

    The catalog parses one and hands it to the puzzle's `Rules.from_code`, which gives the parts
    their meaning.
    """

    words: tuple[str, ...]
    """The parts before the seed, in lower case: a size and options, or a level."""
    seed: str

    @classmethod
    def parse(cls, parts: Sequence[str], option_names: Sequence[str]) -> "Code":
        """The code with these parts, whose last must be a seed and no option. Raises BadInput."""
        if len(parts) < 2:
            raise BadInput(_("a code needs a size and a seed, as in slide1-4x4-K7QF2M"))
        seed = parts[-1]
        if seed in option_names:
            message = _("the code ends in the option {}; its last part must be a seed")
            raise BadInput(message.format(repr(seed)))
        if not seed.isascii() or not SEED.fullmatch(seed.upper()):
            raise BadInput(_("the seed {} is not 1 to 16 letters or digits").format(quoted(seed)))
        return cls(tuple(parts[:-1]), seed.upper())

    def size(self, sides: range, unit: str) -> tuple[int, int]:
        """The code's width and height. Raises BadInput if it has none, or `check_size` does."""
        for word in self.words:
            if found := SIZE.fullmatch(word):
                return check_size(int(found[1]), int(found[2]), sides, unit)
        message = _("the code has {} where a size such as 8x8 belongs")
        raise BadInput(message.format(quoted(self.words[0])))

    def options(self, *groups: Sequence[str]) -> list[str | None]:
        """The option that the code chooses from each group of alternatives, or None for none.

        Raises BadInput for an unknown option, or for two of one group. The code must have a size,
        so call `size` first.
        """
        options = list(self.words)
        size = next(word for word in options if SIZE.fullmatch(word))
        options.remove(size)
        known = [name for group in groups for name in group]
        for option in options:
            if not known:
                raise BadInput(_("unknown option {}; this puzzle has none").format(quoted(option)))
            if option not in known:
                message = _("unknown option {}; choose from {}")
                raise BadInput(message.format(quoted(option), ", ".join(known)))
        return [_chosen_from(group, options) for group in groups]


def _chosen_from(group: Sequence[str], options: Sequence[str]) -> str | None:
    """The one name of the group that is among the options, or None. Raises BadInput for two."""
    chosen = [name for name in group if name in options]
    if len(chosen) > 1:
        message = _("the options {} and {} exclude each other")
        raise BadInput(message.format(repr(chosen[0]), repr(chosen[1])))
    return chosen[0] if chosen else None


def check_size(width: int, height: int, sides: range, unit: str) -> tuple[int, int]:
    """Return the size if both its sides are in `sides`, and otherwise raise BadInput.

    `unit` is the message's untranslated word for what a side counts, such as "tiles".
    """
    if width not in sides or height not in sides:
        message = _("the size {}x{} is out of range: a side is {} to {} {}")
        raise BadInput(message.format(width, height, sides[0], sides[-1], _(unit)))
    return width, height


def join_code(*parts: str | None) -> str:
    """The parts of a code or a kind, joined by hyphens. Any that is None or empty is left out."""
    return "-".join(part for part in parts if part)


def new_seed() -> str:
    """A random seed. It starts with a digit, so that it cannot spell an option."""
    first_byte, *other_bytes = os.urandom(NEW_SEED_LENGTH)
    digit = SEED_DIGITS[first_byte % len(SEED_DIGITS)]
    return digit + "".join(SEED_CHARACTERS[byte % len(SEED_CHARACTERS)] for byte in other_bytes)
