"""Starting mazes from the menus, and how they are listed."""

import threading

from game.maze.dealing import TRICKS
from game.maze.rules2 import Maze2Rules
from scenes.shell.requests import PlayKind
from tests.support import DEADLINE
from tests.support.menus import open_more_ways


def test_a_slow_deal_leaves_the_window_alive(player, monkeypatch):
    deal, release = Maze2Rules.deal, threading.Event()
    monkeypatch.setattr(Maze2Rules, "deal", lambda rules: release.wait(DEADLINE) and deal(rules))
    player.nav.ask(PlayKind("maze2-40x40-doors"))
    player.wait(0.1)
    assert player.screen == "Loading"
    release.set()
    player.until(lambda: player.screen == "Play")


def test_a_trick_chosen_on_too_small_a_board_makes_room_for_itself(player):
    player.data.change(kinds={"maze": "maze2-3x3"})
    open_more_ways(player, "Maze", "Tricks")
    player.press("All at once")
    assert player.session.rules.kind == f"maze2-12x10-{'-'.join(TRICKS)}"


def test_records_mark_the_later_rules_only_beside_the_earlier(player):
    def names_after(code):
        player.start(code)
        player.move(player.legal[0])
        player.nav.go_home()
        player.press("Records")
        player.press("Maze")
        return {words for words, _at in player.words() if words.startswith("5×4")}

    assert names_after("maze2-5x4-A") == {"5×4"}
    assert names_after("maze1-5x4-A") == {"5×4", "5×4 (2)"}
