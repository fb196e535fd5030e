"""The focus and the buttons that every screen gets from `Screen`."""

import pygame

from scenes.devices.events import Steer
from scenes.shell.screen import Screen


def focused(player):
    player.words()
    return player.scene._focused_spot().box.center


def test_every_button_of_a_menu_can_be_reached_with_the_arrows(player):
    def all_reached():
        screen, seen = player.scene, set()
        player.words()
        waiting = [screen.page.hotspots[-1].box.center]
        while waiting:
            seen.add(here := waiting.pop())
            for direction in "UDLR":
                screen.focus = here
                Screen.handle(screen, Steer(direction))
                waiting += {screen.focus} - seen
        return seen >= {spot.box.center for spot in screen.page.hotspots if spot.focusable}

    assert all_reached()
    paths = ["Journey", "Hats"], ["Today", "Calendar"], ["Album"], ["Settings", "Game"], ["Help"]
    for path in *paths, ["More ways", "Your way"]:
        for label in path:
            player.press(label)
            assert all_reached(), label
        player.nav.go_home()
    player.start("maze1-60x60-A")
    player.tap("escape")
    assert all_reached()


def test_the_toy_on_a_button_presses_it(player):
    x, y = dict(player.words())["Today"]
    player.click((x - 150, y))
    assert player.screen == "Today"


def test_shift_and_tab_go_back(player):
    first = focused(player)
    player.tap("tab")
    assert focused(player) != first
    player.tap("tab", mod=pygame.KMOD_LSHIFT)
    assert focused(player) == first


def test_a_button_with_only_an_icon_is_named_when_it_has_the_focus(player):
    def namings():
        return sum(words == "More" for words, _at in player.words())

    player.tap("tab")
    assert namings() == 1
    place = dict(player.words())["More"]
    player.until(lambda: player.tap("tab") or player.scene.page.to_pixels(focused(player)) == place)
    assert namings() == 2
