"""Large text, and the player's own keys."""

import pygame
import pytest

from game.core.language import _
from scenes.ui import text
from scenes.ui.page import Page
from tests.support import solution


def tour(player):
    """Yields at each screen."""

    def press(*labels):
        for label in labels:
            player.press(*(_(part) if isinstance(part, str) else part for part in label))
            player.wait(0.2, 0.1)
            yield

    doors = [
        [("Settings",), ("Keys",)],
        [("Help",), ("Pairings",), ("Tricks",), ("Keys",)],
        [("Album",), ("Use my photo",)],
        [("Journey",), ("Hats",)],
        [("Today",)],
        [("Open a file",)],
        [("Player 1",), ("Add a player",)],
        [("More ways", 0), ("Learn",)],
        *([("More ways", n), ("Your way",)] for n in range(3)),
        [("More ways", 2), ("Worksheets",)],
    ]
    for labels in doors:
        player.nav.go_home()
        yield
        yield from press(*labels)
    for code in "match1-level29-A", "maze2-level30-A", "slide1-4x4-speed-A", "slide1-level2-A":
        game = player.start(code)
        player.wait(4, 0.5)
        yield
        yield from press(("Pause",), ("Resume",))
    player.move(*solution(game.rules).moves)
    player.until(lambda: player.screen == "Result")
    player.wait(3, 0.5)
    yield
    yield from press(("Watch",), ("Review",))
    player.nav.go_home()
    yield from press(("Records",))


@pytest.mark.parametrize(("percent", "language"), [(125, "en"), (200, "en"), (200, "zh")])
def test_no_words_are_cut_short_or_leave_the_page(player, monkeypatch, percent, language):
    clipped, place_text = set(), Page.text

    def watched(page, words, at, size=text.BODY, colour=None, **style):
        room, weight = page.px(style.get("width", 900)), style.get("weight", text.BLACK)
        shown, pixels = text.fitted(words, page.px(size), weight, room)
        width = text.width_of(shown, pixels, weight) / page.scale
        left = at[0] - width * style.get("anchor", (0.5,))[0]
        fits = left > -1 and left + width < page.window.width + 1 and 0 < at[1] < page.bounds.bottom
        if (shown != words or not fits) and "/" not in words:  # a folder's path may be cut
            clipped.add((player.screen, words))
        place_text(page, words, at, size, colour, **style)

    player.resize(1200, 750)
    usual = player.scene.page.scale
    player.data.change(text_size=percent, language=language)
    player.wait(0.2, 0.1)
    monkeypatch.setattr(Page, "text", watched)
    for _screen in tour(player):
        player.words()
        assert player.scene.page.scale == pytest.approx(usual * percent / 100)
    assert clipped == set()


def test_large_text_never_scrolls_past_a_menu_or_away_from_back(player):
    player.resize(1200, 750)
    player.data.change(text_size=200)
    for _screen in tour(player):
        for turn in (99, -99) if player.scene.length else ():
            player.post(pygame.MOUSEWHEEL, y=turn)
            page = player.scene.page
            spare = page.used.top - page.window.top, page.window.bottom - page.used.bottom
            assert max(spare) < 2 or page.used.height < page.window.height, player.screen
    assert player.screen == "Records"
    assert player.scene.page.window.top > 300
    player.click((1200 - 30, 30))
    assert player.screen == "Title"


def test_a_notice_that_has_been_read_stays_behind_with_its_screen(player):
    player.nav.notices.add("An old one")
    player.wait(1, 0.1)
    player.nav.notices.add("A new one")
    player.press("Help")
    assert player.notices == "A new one"


def test_a_menu_in_large_text_scrolls_by_key_wheel_and_button(player):
    player.resize(1200, 750)
    player.data.change(text_size=200)
    player.wait(0.1)
    player.tap(*"D" * 14)
    page = player.scene.page
    assert page.window.bottom == pytest.approx(page.used.bottom, abs=8)
    assert page.window.collidepoint(player.scene.focus)
    player.post(pygame.MOUSEWHEEL, y=50)
    assert player.scene.page.window.top == 0
    player.click((1165, 715))
    assert player.scene.page.window.top > 100


def rebind(player, usual, key):
    player.press(usual)
    player.tap(key)


@pytest.fixture
def keys(player):
    player.press("Settings")
    player.press("Keys")
    return player


def test_a_rebound_key_works_the_old_one_does_not_and_help_says_so(keys):
    rebind(keys, "U", "backspace")
    rebind(keys, "W", "i")
    game = keys.start("slide1-4x4-A")
    keys.tap("w", "i", "u")
    assert game.record.moves == ["U"]
    keys.tap("backspace")
    assert game.record.moves == []
    keys.tap("f1")
    assert keys.reads("IASD")
    keys.press("Keys")
    assert keys.reads("Backspace")


def test_a_clash_is_shown_and_exchanges_the_two_until_a_reset(keys):
    rebind(keys, "H", "m")
    assert (keys.reads("M is already for: Mute"), keys.data.settings.keys) == (True, {})
    keys.press("Yes")
    keys.tap("h")
    assert (keys.screen, keys.data.settings.muted) == ("Keys", True)
    keys.press("Reset all")
    keys.tap("m")
    assert (keys.data.settings.keys, keys.data.settings.muted) == ({}, False)


def test_the_arrows_cannot_be_taken(keys):
    rebind(keys, "H", "up")
    assert (keys.screen, keys.data.settings.keys) == ("Listening", {})
    assert "cannot be changed" in keys.notices


def test_a_gamepad_button_is_rebound(keys):
    def push(button):
        for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
            keys.post(kind, instance_id=0, button=button)

    keys.press("Pad X")
    push(pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    keys.press("Yes")
    game = keys.start("slide1-4x4-A", "U")
    push(pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    assert game.record.moves == []


def test_damaged_keys_are_passed_over(player):
    player.data.change(keys={"H": "M"})
    player.wait(0.1)
    player.tap("m")
    assert player.data.settings.muted


def test_in_high_contrast_the_gap_is_hatched(player):
    player.data.change(theme="contrast")
    player.start("1 2 3/4 0 6/7 5 8")
    gap = pygame.Rect(player.view.centre_of((1, 1)), (0, 0)).inflate(
        [player.view.cell_size // 2] * 2
    )
    stripes = pygame.mask.from_threshold(player.painted().subsurface(gap), "#8a8a8a", (9, 9, 9))
    assert len(stripes.connected_components(30)) >= 3


def test_a_text_size_is_one_click_and_the_focus_stays_on_it(player):
    player.press("Settings")
    player.press("150%")
    player.wait(0.2, 0.1)
    assert player.data.settings.text_size == 150
    player.tap("R", "return")
    assert player.data.settings.text_size == 175


def test_page_down_scrolls_large_text(player):
    player.data.change(text_size=200)
    player.tap("f1")
    before = player.scene.page.window.top
    player.tap("pagedown")
    assert player.scene.page.window.top > before + 200
