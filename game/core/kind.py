"""A kind of game: a code without its seed, as a value. `Rules.kind` is its string."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.core.code import join
from game.core.grid import Size
from game.core.language import _

PATTERN = r"([a-z]+)([0-9]{1,6})-(?:level([0-9]{1,6})|([0-9]{1,6})x([0-9]{1,6}))((?:-[a-z]+)*)"


@dataclass(frozen=True)
class Kind:
    mode: str
    version: int
    size: Size = (0, 0)
    options: tuple[str, ...] = ()
    level: int = 0
    """A Journey level has this in place of a size."""

    @classmethod
    def parse(cls, text: str) -> "Kind | None":
        """None for a typed board, which is filed under itself."""
        if not (found := re.fullmatch(PATTERN, text)):
            return None
        version, level, width, height = (int(found[group] or 0) for group in range(2, 6))
        return cls(found[1], version, (width, height), tuple(found[6].split("-")[1:]), level)

    def __str__(self) -> str:
        shape = f"level{self.level}" if self.level else "{}x{}".format(*self.size)
        return join(self.versioned_mode, shape, *self.options)

    @property
    def versioned_mode(self) -> str:
        """The first part of the kind's codes, such as `match1`."""
        return f"{self.mode}{self.version}"

    def with_options(self, *options: str | None) -> "Kind":
        return replace(self, options=tuple(filter(None, options)))

    def name(self, option_words: Mapping[str, str]) -> str:
        """In the player's language, and the same in every version. "" names having no option."""
        if self.level:
            return _("Level {}").format(self.level)
        words = [option_words.get(option, option) for option in self.options or [""]]
        return " ".join(["{}×{}".format(*self.size), *(_(word) for word in words if word)])
