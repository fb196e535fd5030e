"""Buttons that turn a setting on or off."""

from functools import partial

from game.core.language import _
from game.player.settings import TEXT_SIZES, Setting, Settings
from scenes.shell.player import Player
from scenes.ui.form import switch
from scenes.ui.widgets import Command

LARGE_TEXT_SIZE = 150


def setting_switch(player: Player, name: str, label: str) -> Command:
    """The switch for the field of `Settings` that has this name."""
    return switch(label, getattr(player.settings, name), partial(player.toggle, name))


def puzzle_switch(player: Player, setting: Setting[bool], label: str) -> Command:
    """The switch for one of a puzzle's own settings."""
    is_on = player.settings.get(setting)
    return switch(label, is_on, partial(player.set, setting, not is_on))


def sight_switches(player: Player) -> list[Command]:
    """The switches for large text and high contrast, as the first launch offers them."""
    is_large = player.settings.text_size > TEXT_SIZES[0]
    resize = partial(player.change, text_size=TEXT_SIZES[0] if is_large else LARGE_TEXT_SIZE)
    has_contrast = player.settings.theme == "contrast"
    recolour = partial(player.change, theme=Settings().theme if has_contrast else "contrast")
    return [
        switch(_("Large text"), is_large, resize),
        switch(_("High contrast"), has_contrast, recolour),
    ]
