"""The Settings screen."""

from tests.support.gems import pairing


def test_settings_apply_at_once(player):
    player.press("Settings")
    player.press("Scenery")
    player.press("Reduced motion")
    player.start(pairing("2b", "3b"))
    player.move("d5R")
    player.until(lambda: player.view.effects.labels and player.view.counted.score, 0.05)
    assert (player.view.effects.sparks, player.view.spectacle.shocks) == ([], [])


def test_a_text_size_is_one_click_and_the_focus_stays_on_it(player):
    player.press("Settings")
    player.press("150%")
    player.wait(0.2, 0.1)
    assert player.data.settings.text_size == 150
    player.tap("R", "return")
    assert player.data.settings.text_size == 175


def test_the_largest_text_and_high_contrast_are_undone_without_scrolling(player):
    player.resize(1200, 750)
    player.press("Settings")
    for label in "200%", "High contrast", "High contrast", "100%":
        assert 0 < dict(player.words())[label][1] < 750, label
        player.press(label)
        player.wait(0.2, 0.1)
    assert (player.data.settings.text_size, player.data.settings.theme) == (100, "night")


def test_a_volume_follows_a_drag_and_the_arrows(player):
    player.press("Settings")
    y = dict(player.words())["Music"][1]
    x = dict(player.words())["150%"][0]
    player.drag((x, y), (x + 900, y))
    assert player.data.settings.music == 10
    player.tap("L")
    assert player.data.settings.music == 9


def test_a_world_is_picked_by_its_picture_until_any_will_do_again(player):
    for label in "Settings", "Scenery", "Koi pond":
        player.press(label)
    assert player.data.settings.world == "pond"
    player.press("Any world")
    assert player.data.settings.world == ""


def test_in_the_largest_text_settings_opens_on_the_text_size(player):
    player.resize(1200, 750)
    player.data.change(text_size=200)
    player.wait(0.2, 0.1)
    player.press("Settings")
    player.wait(0.2, 0.1)
    assert 0 < dict(player.words())["100%"][1] < 750


def test_done_closes_settings(player):
    player.press("Settings")
    player.press("Done")
    assert player.screen == "Title"
