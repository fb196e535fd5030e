"""The screens that the title leads to. Each is imported when opened, so launch does not wait."""

from collections.abc import Callable

from scenes.shell.player import Player
from scenes.shell.requests import ChooseVersus
from scenes.shell.screen import Nav

Link = Callable[[Nav, Player], None]


def open_map(nav: Nav, player: Player) -> None:
    from scenes.screens.journey.map import MapScreen

    nav.push(MapScreen(nav, player))


def open_today(nav: Nav, player: Player) -> None:
    from scenes.screens.menus.today import TodayScreen

    nav.push(TodayScreen(nav, player))


def open_album(nav: Nav, player: Player) -> None:
    from scenes.screens.journey import album

    album.open_album(nav, player)


def open_records(nav: Nav, player: Player) -> None:
    from scenes.screens.menus.records import RecordsScreen

    nav.push(RecordsScreen(nav, player))


def open_settings(nav: Nav, player: Player) -> None:
    from scenes.screens.menus.settings import SettingsScreen

    nav.push(SettingsScreen(nav, player))


def open_players(nav: Nav, player: Player) -> None:
    from scenes.screens.menus.players import PlayersScreen

    nav.push(PlayersScreen(nav, player))


def open_files(nav: Nav, player: Player) -> None:
    """Open the browser for games and replays that came as files."""
    from scenes.shell.browser import BrowserScreen

    nav.push(BrowserScreen(nav, player, for_games=True))


def open_code_entry(nav: Nav, _player: Player) -> None:
    from scenes.screens.menus.code_entry import CodeScreen

    nav.push(CodeScreen(nav))


def open_more_ways(nav: Nav, player: Player, mode: str) -> None:
    from scenes.screens.menus.more_ways import MoreWaysScreen

    nav.push(MoreWaysScreen(nav, player, mode))


def open_together(nav: Nav, _player: Player) -> None:
    nav.ask(ChooseVersus())


def ask_who_is_playing(nav: Nav, player: Player) -> None:
    from scenes.screens.menus.players import PlayersScreen

    nav.push(PlayersScreen(nav, player, only_asks=True))
