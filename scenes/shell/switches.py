"""Buttons that turn a setting on or off."""

from functools import partial

from game.player.settings import Setting
from scenes.shell.player import Player
from scenes.ui.form import switch
from scenes.ui.widgets import Command


def setting_switch(player: Player, name: str, label: str) -> Command:
    """The switch for the field of `Settings` that has this name."""
    return switch(label, getattr(player.settings, name), partial(player.toggle, name))


def puzzle_switch(player: Player, setting: Setting[bool], label: str) -> Command:
    """The switch for one of a puzzle's own settings."""
    is_on = player.settings.get(setting)
    return switch(label, is_on, partial(player.set, setting, not is_on))
