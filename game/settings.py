"""What the player has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Settings:
    kinds: dict[str, str] = field(default_factory=dict)
    """For each mode, the kind of game that Play deals."""
    taught: list[str] = field(default_factory=list)
    """The tips that are no longer shown."""
    picture: str = "harbour"
    recent_pictures: list[str] = field(default_factory=list)
    numbers: bool = True
    arrows_move_gap: bool = False
    hover_moves: bool = False
    idle_hints: bool = True
    reduced_motion: bool = False
    theme: str = "night"
    language: str = ""
    """Empty to follow the locale."""
    effects: int = 7
    music: int = 4
    muted: bool = False
    window_width: int = 1100
    window_height: int = 720

    @classmethod
    def restored(cls, stored: Mapping[str, Any]) -> "Settings":
        """From stored values. One that is unknown or of the wrong type is passed over."""
        defaults = vars(cls())
        usable = {k: v for k, v in stored.items() if k in defaults and type(v) is type(defaults[k])}
        return cls(**defaults | usable)
