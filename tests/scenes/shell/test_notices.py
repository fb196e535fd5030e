"""How long notices stay, and where they stand."""


def test_a_notice_on_a_result_covers_none_of_its_buttons(player):
    player.start("1 2/0 3")
    player.tap("L")
    player.until(lambda: player.screen == "Result")
    player.tap("m")
    ((_, at),) = [placed for placed in player.words() if placed[0] == "Sound is off."]
    assert at[1] < min(player.scene.page.rect(spot.box).top for spot in player.scene.page.hotspots)


def test_a_notice_that_has_been_read_stays_behind_with_its_screen(player):
    player.nav.notices.add("An old one")
    player.wait(1, 0.1)
    player.nav.notices.add("A new one")
    player.press("Help")
    assert player.notices == "A new one"
