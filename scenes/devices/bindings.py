"""The player's own keys."""

from collections.abc import Mapping

from scenes.devices import keyboard


class Bindings:
    """Which of the player's keys stands in for each of the usual ones. It never changes.

    Keymaps name only the usual keys, and `Inputs` turns the player's into those first. The
    bindings are always a shuffle of the keys: one that is taken is exchanged, so no command
    loses its key.
    """

    def __init__(self, own_keys: Mapping[str, str]) -> None:
        """`own_keys` maps each usual key to the player's. If it is no shuffle, it is ignored."""
        is_shuffle = sorted(own_keys) == sorted(own_keys.values())
        self._own = dict(own_keys) if is_shuffle else {}
        self._usual = {key: usual for usual, key in self._own.items()}

    def own(self, usual_key: str) -> str:
        """The player's key for what `usual_key` usually does."""
        return self._own.get(usual_key, usual_key)

    def usual(self, key: str) -> str:
        """The usual key for what the player's `key` does."""
        return self._usual.get(key, key)

    def label(self, usual_key: str) -> str:
        """What is printed on the player's key for what `usual_key` usually does."""
        return keyboard.printed_label(self.own(usual_key))

    def wasd_label(self) -> str:
        """The player's four keys in place of WASD, as one word if each is one letter."""
        labels = [self.label(key) for key in keyboard.WASD]
        separator = " " if any(len(label) > 1 for label in labels) else ""
        return separator.join(labels)

    def rebound(self, usual_key: str, key: str) -> dict[str, str]:
        """The setting in which `key` does what `usual_key` usually does, by an exchange."""
        keys = self._own | {self.usual(key): self.own(usual_key), usual_key: key}
        return {usual: own for usual, own in keys.items() if usual != own}
