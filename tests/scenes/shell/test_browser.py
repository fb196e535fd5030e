"""The file browser's recent pictures."""

import pytest
from PIL import Image

from game.pictures.library import keep_photo
from tests.support.photos import jpeg, play_photo, remove_newest_photo


@pytest.fixture
def photo_game(player, tmp_path):
    def play(colour):
        Image.new("RGB", (300, 300), colour).save(path := tmp_path / f"{colour}.png")
        player.drop(path)
        player.until(lambda: player.screen == "Cropping")
        player.press("Play")
        player.until(lambda: player.screen == "Play")
        return player.session

    return play


def test_a_recent_file_that_is_gone_leaves_no_entry(player, photo_game, tmp_path):
    photo_game("red")
    photo_game("blue")
    (tmp_path / "red.png").unlink()
    player.nav.go_home()
    player.press("Album")
    player.press("Use my photo")
    assert (player.reads("blue.png"), player.reads("red.png")) == (True, False)


def test_a_removed_photo_leaves_recent_and_the_others_stay(player, tmp_path):
    play_photo(player, tmp_path / "red.png")
    play_photo(player, tmp_path / "blue.png", "blue")
    remove_newest_photo(player)
    player.press("Use my photo")
    assert (player.reads("red.png"), player.reads("blue.png")) == (True, False)
    assert "blue.png" not in str(player.store.settings())


def test_a_photo_whose_source_was_never_noted_leaves_recent_too(player, tmp_path):
    Image.new("RGB", (90, 90), "blue").save(tmp_path / "blue.png")
    keep_photo(jpeg())
    player.data.change(recent_pictures=[str(tmp_path / "blue.png")])
    remove_newest_photo(player)
    assert player.data.settings.recent_pictures == []
