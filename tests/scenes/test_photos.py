"""A photo goes only where the player put it: into a game, the Album, a file or print."""

import threading

import pygame
import pytest
from PIL import Image

from game import catalog
from game.files import photo_puzzle
from game.pictures import loading
from game.pictures.library import keep_photo, photo_names
from game.system.folders import documents_folder
from scenes.shell.requests import OpenSaved
from tests.support.menus import add_player
from tests.support.photos import jpeg, play_photo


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


def middle_colour(player):
    player.settle()
    return player.painted().get_at(player.view.small_picture_rect.center)[:3]


@pytest.fixture
def sent(tmp_path):
    path = tmp_path / "friend.gridfall"
    path.write_bytes(photo_puzzle.pack(catalog.open_game("slide1-3x3-SENT"), jpeg()))
    return path


def test_a_removed_photos_game_stays_with_an_illustration(player, photo_game, home):
    photo_game("red")
    game = photo_game("blue")
    player.move(player.legal[0])
    assert middle_colour(player) == pytest.approx((0, 0, 255), abs=6)
    player.nav.go_home()
    player.press("Album")
    player.press("My photo")
    player.press("Remove")
    player.press("Yes")
    assert (player.screen, len(photo_names()), len([*home.glob("pictures/*")])) == ("Album", 1, 1)
    assert [picture.title for picture in player.scene.pictures].count("My photo") == 1
    player.nav.ask(OpenSaved(player.store.latest("slide")))
    player.until(lambda: player.screen == "Play")
    assert player.session.record.id == game.record.id
    assert middle_colour(player) != pytest.approx((0, 0, 255), abs=6)


def test_a_sent_photo_opens_for_another_player_who_had_none(player, photo_game, opened):
    game = photo_game("blue")
    player.tap("c", mod=pygame.KMOD_LCTRL)
    assert "photo stays behind" in player.notices
    player.through_pause("Send")
    player.until(lambda: player.screen == "Saved")
    player.press("Show the folder")
    assert opened == [documents_folder()]
    add_player(player, "Bo")
    assert photo_names(player.data.profile.id) == []
    player.press("Open a file")
    name = next(documents_folder().glob("*.gridfall")).name
    player.until(lambda: player.reads(name))
    player.painted()
    player.press(next(words for words, _at in player.words() if words.endswith(".gridfall")))
    player.until(lambda: player.screen == "Play")
    assert player.session.rules.code == game.rules.code
    assert middle_colour(player) == pytest.approx((0, 0, 255), abs=6)


def test_print_gives_tiles_to_cut_out(player, photo_game, opened):
    photo_game("red")
    player.through_pause("Print")
    player.until(lambda: opened)
    assert opened[0].read_bytes().count(b"/Subtype /Image") == 1


def test_a_dangling_link_or_a_folder_among_the_photos_hides_no_other(home):
    name = keep_photo(jpeg())
    (home / "pictures" / f"photo-{'b' * 24}.jpg").mkdir()
    try:
        (home / "pictures" / f"photo-{'a' * 24}.jpg").symlink_to("gone")
    except OSError:
        pytest.skip("this system makes no links")
    assert photo_names() == [name]


@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_damaged_photo_is_not_sent(player, home, kept):
    path = home / "pictures" / f"{keep_photo(jpeg())}.jpg"
    path.write_bytes(jpeg()[: int(len(jpeg()) * kept)])
    player.press("Album")
    player.press("My photo")
    player.press("Send")
    player.until(lambda: player.notices or player.screen == "Saved")
    assert "damaged" in player.notices
    assert not list(documents_folder().glob("*"))


@pytest.mark.parametrize("source", ["sent", "own"])
@pytest.mark.parametrize("answer", ["No, keep it", "Yes"])
def test_a_photo_is_added_only_if_its_game_is_accepted(player, sent, tmp_path, source, answer):
    player.start("slide1-3x3-A")
    player.move(player.legal[0])
    if source == "sent":
        player.drop(sent)
        player.until(lambda: player.screen == "Confirm")
    else:
        play_photo(player, tmp_path / "red.png")
    player.press(answer)
    if answer == "Yes":
        assert photo_names() == [player.session.record.picture]
    else:
        assert (photo_names(), player.data.settings.picture) == ([], "harbour")


def test_one_player_gets_both_the_photo_and_the_game(player, sent, monkeypatch):
    switched = threading.Event()

    def slow_load(path):
        assert switched.wait(60)
        return loading.load_picture(path)

    monkeypatch.setattr("scenes.screens.play.file_opener.load_picture", slow_load)
    player.drop(sent)
    add_player(player, "Bo")
    switched.set()
    player.until(lambda: player.screen == "Play")
    assert (photo_names(), photo_names(player.data.profile.id)) == (
        [],
        [player.session.record.picture],
    )


def test_of_many_dropped_photos_one_is_decoded_and_the_player_is_told(
    player, tmp_path, monkeypatch
):
    decoded = []

    def load(path):
        decoded.append(path.name)
        return loading.load_picture(path)

    monkeypatch.setattr("scenes.screens.play.file_opener.load_picture", load)
    for number in range(20):
        Image.new("RGB", (90, 90)).save(path := tmp_path / f"{number}.png")
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    player.until(lambda: player.screen == "Cropping")
    assert decoded == ["0.png"]
    assert "I took '0.png', and left the rest alone" in player.notices
