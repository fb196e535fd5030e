"""A player's settings: their defaults, and which stored values can be used."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

VOLUMES = range(11)
TEXT_SIZES = range(100, 201, 25)
WINDOW_SIDES = range(1, 2**14 + 1)
WINDOW_PLACES = range(-(2**16), 2**16)
RANGES = {
    "text_size": TEXT_SIZES,
    "effects": VOLUMES,
    "music": VOLUMES,
    "window_width": WINDOW_SIDES,
    "window_height": WINDOW_SIDES,
    "window_x": WINDOW_PLACES,
    "window_y": WINDOW_PLACES,
}
"""The values that each numeric setting may have, by its name."""
LONGEST_TEXT = 4096
"""The most characters in any string of a setting."""
T = TypeVar("T")


@dataclass(frozen=True)
class Setting(Generic[T]):
    """A setting that one puzzle declares for itself. Read it with `Settings.get`."""

    name: str
    """The name that it is stored under, which no other setting may have."""
    default: T
    """The value until one is stored: a bool, an int, a string, or a list or dict of strings."""


@dataclass(frozen=True)
class Settings:
    """All of one player's settings. `Player.change` replaces the whole value, and stores it."""

    kinds: dict[str, str] = field(default_factory=dict)
    """For each mode, the kind of game that Play deals."""
    taught: list[str] = field(default_factory=list)
    """The keys of the tips that have been read, and of the lessons that are done."""
    picture: str = "harbour"
    recent_pictures: list[str] = field(default_factory=list)
    photo_sources: dict[str, str] = field(default_factory=dict)
    """For each photo in the Album, the file that it was cropped from."""
    idle_hints: bool = True
    reduced_motion: bool = False
    theme: str = "night"
    """The value "contrast" is high contrast. Any other value is the usual look."""
    language: str = ""
    """The language's code, such as `de` or `zh_TW`, or empty to follow the system's."""
    effects: int = 9
    """The volume of sound effects, one of `VOLUMES`."""
    music: int = 4
    """The volume of music, one of `VOLUMES`."""
    muted: bool = False
    window_width: int = 1200
    window_height: int = 750
    world: str = ""
    """The name of the world to play in, or empty for each game to take one from its seed."""
    hat: str = ""
    """The name of the hat that Pip wears, or empty for none."""
    text_size: int = 100
    """The size of text, in per cent."""
    keys: dict[str, str] = field(default_factory=dict)
    """For each usual key that the player has changed, the key that they chose."""
    shortest_hints: bool = False
    """Whether hints follow the solver's route, rather than the method."""
    versus_device: str = ""
    """The type of device that the player last chose for a game of two, or empty."""
    versus_kinds: dict[str, str] = field(default_factory=dict)
    """For each mode, the kind that the player last chose for a game of two."""
    window_x: int = WINDOW_PLACES.start
    window_y: int = WINDOW_PLACES.start
    """The window's place is at first on no monitor, so that it opens in the middle."""
    maximised: bool = False
    fullscreen: bool = False
    of_puzzles: dict[str, object] = field(default_factory=dict)
    """The stored values that have no field here, by name. Each belongs to a `Setting`."""

    @classmethod
    def restored(cls, stored: Mapping[str, Any]) -> "Settings":
        """The settings that a store holds. A value that cannot be used is passed over."""
        defaults = vars(cls())
        shared: dict[str, Any] = {}
        of_puzzles = {}
        for name, value in stored.items():
            if not _is_usable(name, value):
                continue
            if name not in defaults:
                of_puzzles[name] = value
            elif type(value) is type(defaults[name]):
                shared[name] = value
        shared["of_puzzles"] = of_puzzles
        return cls(**shared)

    def get(self, setting: Setting[T]) -> T:
        """The value of a puzzle's own setting, or its default if none of its type is stored."""
        value = self.of_puzzles.get(setting.name)
        return value if type(value) is type(setting.default) else setting.default


def _is_usable(name: str, value: object) -> bool:
    """Whether a stored value has only safe text in it, and is in its range if it has one."""
    match value:
        case dict():
            return all(_is_safe_text(key) and _is_safe_text(item) for key, item in value.items())
        case list():
            return all(_is_safe_text(item) for item in value)
        case str():
            return _is_safe_text(value)
    return name not in RANGES or value in RANGES[name]


def _is_safe_text(value: object) -> bool:
    """Whether the value is a string that is not too long, and has no NUL or lone surrogate.

    Those characters can be neither drawn nor part of a file's name.
    """
    return (
        isinstance(value, str)
        and len(value) <= LONGEST_TEXT
        and not any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in value)
    )
