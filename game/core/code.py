"""Game codes such as `maze1-30x20-prim-fog-K7QF2M`: mode and version, size, options, seed."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from game.core.errors import BadInput, quoted
from game.core.language import _

SIZE = re.compile(r"([0-9]{1,12})[x×]([0-9]{1,12})")
SEED = re.compile(r"[A-Z0-9]{1,16}")
UNAMBIGUOUS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"


class Code(NamedTuple):
    """The parts of a code after its mode; each puzzle gives them their meaning."""

    words: tuple[str, ...]
    seed: str

    @classmethod
    def parse(cls, parts: Sequence[str], option_names: Sequence[str]) -> "Code":
        if len(parts) < 2:
            raise BadInput(_("a code needs a size and a seed, as in slide1-4x4-K7QF2M"))
        seed = parts[-1]
        if seed in option_names:
            raise BadInput(
                _("the code ends in the option {}; its last part must be a seed").format(repr(seed))
            )
        if not seed.isascii() or not SEED.fullmatch(seed.upper()):
            raise BadInput(_("the seed {} is not 1 to 16 letters or digits").format(quoted(seed)))
        return cls(tuple(parts[:-1]), seed.upper())

    def size(self, sides: range, unit: str) -> tuple[int, int]:
        for word in self.words:
            if found := SIZE.fullmatch(word):
                return check_size(int(found[1]), int(found[2]), sides, unit)
        raise BadInput(
            _("the code has {} where a size such as 8x8 belongs").format(quoted(self.words[0]))
        )

    def options(self, *groups: Sequence[str]) -> list[str | None]:
        """The option chosen from each group of alternatives."""
        words = list(self.words)
        words.remove(next(filter(SIZE.fullmatch, words)))
        known = [name for group in groups for name in group]
        for word in words:
            if word not in known:
                raise BadInput(
                    _("unknown option {}; choose from {}").format(quoted(word), ", ".join(known))
                )
        chosen = [[name for name in group if name in words] for group in groups]
        for names in chosen:
            if len(names) > 1:
                raise BadInput(
                    _("the options {} and {} exclude each other").format(
                        repr(names[0]), repr(names[1])
                    )
                )
        return [names[0] if names else None for names in chosen]


def check_size(width: int, height: int, sides: range, unit: str) -> tuple[int, int]:
    if width not in sides or height not in sides:
        message = _("the size {}x{} is out of range: a side is {} to {} {}")
        raise BadInput(message.format(width, height, sides[0], sides[-1], _(unit)))
    return width, height


def join(*parts: str | None) -> str:
    return "-".join(filter(None, parts))


def new_seed() -> str:
    # The digit keeps it from spelling an option.
    first, *rest = os.urandom(6)
    return UNAMBIGUOUS[first % 8] + "".join(UNAMBIGUOUS[byte % 32] for byte in rest)
