"""The player's own keys. Each stands in for one of the usual keys, so keymaps never change.

They are always a shuffle of the keys: one that is taken is exchanged, and no command loses its key.
"""

from collections.abc import Mapping

_own: dict[str, str] = {}
_usual: dict[str, str] = {}


def use(own_keys: Mapping[str, str]) -> None:
    """From each usual key to the player's. What is not a shuffle is damage, and is passed over."""
    global _own, _usual
    _own = dict(own_keys) if sorted(own_keys) == sorted(own_keys.values()) else {}
    _usual = {key: usual for usual, key in _own.items()}


def own(usual_key: str) -> str:
    return _own.get(usual_key, usual_key)


def usual(key: str) -> str:
    return _usual.get(key, key)


def rebound(usual_key: str, key: str) -> dict[str, str]:
    """The keys, with this one doing what the usual one did."""
    keys = _own | {usual(key): own(usual_key), usual_key: key}
    return {before: after for before, after in keys.items() if before != after}
