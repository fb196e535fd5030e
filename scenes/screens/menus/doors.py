"""The screens that the title leads to, which its first frame does not wait to import."""

from collections.abc import Callable
from functools import partial

from scenes.puzzles import PUZZLES
from scenes.screens.journey.album import album
from scenes.screens.journey.map import JourneyMap
from scenes.screens.menus.help import Help
from scenes.screens.menus.players import Players
from scenes.screens.menus.records import Records
from scenes.screens.menus.settings import SettingsScreen
from scenes.screens.menus.today import Today
from scenes.screens.menus.ways import ways
from scenes.shell.browser import Browser
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from tests.support.results import TRAILS


def behind(door: str, nav: Nav, player: Player) -> Screen:
    """A door is a menu's name, or a mode."""
    return ways(nav, player, PUZZLES[door]) if door in PUZZLES else MENUS[door](nav, player)


def _map(nav: Nav, player: Player) -> Screen:
    """On the trail that was played last."""
    latest = player.store.results("*-level*", 1)
    mode = latest[0].mode if latest and latest[0].mode in TRAILS else next(iter(TRAILS))
    return JourneyMap(nav, player, mode)


MENUS: dict[str, Callable[[Nav, Player], Screen]] = {
    "journey": _map,
    "today": Today,
    "album": album,
    "records": Records,
    "settings": SettingsScreen,
    "help": lambda nav, _player: Help(nav, *PUZZLES.values()),
    "players": Players,
    "files": partial(Browser, for_games=True),
}
