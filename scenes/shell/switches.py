"""A setting that is on or off, as a button."""

from functools import partial

from scenes.shell.player import Player
from scenes.ui.form import switch
from scenes.ui.widgets import Command


def setting_switch(player: Player, name: str, label: str) -> Command:
    return switch(label, getattr(player.settings, name), partial(player.toggle, name))
