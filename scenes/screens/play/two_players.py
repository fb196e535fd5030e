"""Dealing the games of two players at one screen, and opening it."""

from collections import Counter
from functools import partial

from game import catalog
from game.core.record import Record
from game.core.session import AnySession, Session
from game.launch import Launch
from game.player import records
from game.player.players import Profile
from scenes.devices.events import ARROWS, WASD
from scenes.puzzles import ui_for
from scenes.screens.play.loading import LoadingScreen
from scenes.screens.together.versus import VersusScreen
from scenes.shell.player import Player
from scenes.shell.requests import Side, Versus
from scenes.shell.screen import Nav


def versus_at_launch(launch: Launch, first: Profile, second: Profile) -> Versus:
    """What `play --versus` asks for. A mode alone means a new game of its usual kind for two."""
    if launch.session:
        code = launch.session.rules.code
    else:
        code = catalog.new_game(str(catalog.PUZZLES[launch.mode or ""].usual_versus_kind)).code
    return Versus((Side(first, code, WASD), Side(second, code, ARROWS)), Counter(), launch.picture)


def open_versus(
    nav: Nav, host: Player, request: Versus, games: tuple[AnySession, ...] = ()
) -> None:
    """Deal each side's game that is not yet among `games`, behind a bar if slow, and then play."""
    if len(games) == len(request.sides):
        nav.push(VersusScreen(nav, host, request, games))
        return
    side = request.sides[len(games)]
    player = host.seated(side.profile)
    rules = catalog.open_game(side.code)

    def go_on(game: AnySession) -> None:
        records.mark_if_deal_known(game, player.store)
        ui_for(rules).prepare_game(game, player)
        open_versus(nav, host, request, (*games, game))

    deal = partial(Session, rules, Record(rules.code, picture=request.picture, aside=True))
    nav.push(LoadingScreen(nav, rules.code, deal, go_on))
