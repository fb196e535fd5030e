"""Bringing a photo to the screen that frames it."""

from pathlib import Path

from PIL import Image

BOARD = "1 2 3/4 5 6/0 7 8"


def test_a_bad_drop_leaves_the_game_untouched(player, tmp_path):
    session = player.start(BOARD, "L")
    (tmp_path / "a.jpg").write_bytes(b"")
    player.drop(tmp_path / "a.jpg")
    player.until(lambda: "is empty" in player.notices)
    assert (player.screen, player.session) == ("Play", session)


def test_the_browser_opens_at_the_pictures_folder(player):
    (album := Path.home() / "Pictures" / "Holiday").mkdir(parents=True)
    Image.new("RGB", (90, 50), "red").save(album / "beach\u200b\U0001f3d6", "JPEG")
    (album / "notes.jpg").write_text("not a picture")
    player.press("Album")
    player.press("Use my photo")
    player.until(lambda: player.reads("Holiday"))
    player.tap("return")
    player.until(lambda: player.reads("beach"))
    player.wait(0.3)
    card = player.scene.page.rect(player.scene.page.hotspots[-1].box)
    assert player.painted().get_at(card.center).r > 240
    assert not player.reads("notes")
    player.tap("return")
    player.until(lambda: player.screen == "Cropping")
    assert len(player.data.settings.recent_pictures) == 1
