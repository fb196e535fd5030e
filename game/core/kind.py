"""A kind of game: a code without its seed, as a value. `Rules.kind` is its string."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.core.code import join_code
from game.core.grid import Size
from game.core.language import _

PATTERN = (
    r"(?P<mode>[a-z]+)(?P<version>[0-9]{1,6})"
    r"(?=-)(?:-level(?P<level>[0-9]{1,6})|-(?P<width>[0-9]{1,6})x(?P<height>[0-9]{1,6}))?"
    r"(?P<options>(?:-[a-z]+)*)"
)
NO_SIZE = (0, 0)
"""The size of a level, and of a game whose boards are of many sizes."""


@dataclass(frozen=True)
class Kind:
    """The parts of a kind such as `maze2-12x10-fog` or `match1-level7`. `str` joins them."""

    mode: str
    version: int
    size: Size = NO_SIZE
    options: tuple[str, ...] = ()
    level: int = 0
    """The number of a Journey level, which has no size. It is 0 for any other game."""

    @classmethod
    def parse(cls, text: str) -> "Kind | None":
        """The kind that the text spells, or None if it is no kind, as a typed board is not."""
        found = re.fullmatch(PATTERN, text)
        if not found:
            return None
        return cls(
            mode=found["mode"],
            version=int(found["version"]),
            size=(int(found["width"] or 0), int(found["height"] or 0)),
            options=tuple(found["options"].split("-")[1:]),
            level=int(found["level"] or 0),
        )

    def __str__(self) -> str:
        shape = f"level{self.level}" if self.level else ""
        if self.size != NO_SIZE:
            shape = "{}x{}".format(*self.size)
        return join_code(self.versioned_mode, shape, *self.options)

    @property
    def versioned_mode(self) -> str:
        """The first part of the kind's codes, such as `match1`."""
        return f"{self.mode}{self.version}"

    def with_options(self, *options: str | None) -> "Kind":
        """A copy with these options in place of its own. Any that is None or empty is left out."""
        return replace(self, options=tuple(option for option in options if option))

    def name(self, option_labels: Mapping[str, str]) -> str:
        """The kind's name in the player's language, such as "12×10 Fog" or "Level 7".

        The name is the same in every rules version. `option_labels` has each option's untranslated
        label, and under "" may have a label for having no option.
        """
        if self.level:
            return _("Level {}").format(self.level)
        parts = [] if self.size == NO_SIZE else ["{}×{}".format(*self.size)]
        for option in self.options or [""]:
            label = option_labels.get(option, option)
            if label:
                parts.append(_(label))
        return " ".join(parts)
