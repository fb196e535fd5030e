"""A photo goes only where the player put it, and what they erase is gone."""

import threading

import pygame
import pytest
from PIL import Image

from game import catalog
from game.files import photo_puzzle
from game.pictures import loading
from game.pictures.library import cropped_jpeg, keep, photos
from game.player import players
from game.system.folders import documents_folder
from tests.scenes.test_household import add_player
from tests.support.results import put, result


def jpeg(colour="blue"):
    return cropped_jpeg(Image.new("RGB", (90, 90), colour), (3, 3))


def play_photo(player, path, colour="red"):
    Image.new("RGB", (90, 90), colour).save(path)
    player.drop(path)
    player.until(lambda: player.screen == "Cropping")
    player.press("Play")
    player.until(lambda: player.screen in ("Play", "Confirm"))


def remove_newest_photo(player):
    player.nav.go_home()
    player.press("Album")
    player.press("My photo")
    player.press("Remove")
    player.press("Yes")


@pytest.fixture
def sent(tmp_path):
    path = tmp_path / "friend.gridfall"
    path.write_bytes(photo_puzzle.pack(catalog.open_game("slide1-3x3-SENT"), jpeg()))
    return path


@pytest.mark.parametrize("who", ["Player 1", "Bo"])
def test_an_erased_player_leaves_nothing_and_the_other_keeps_all(player, tmp_path, home, who):
    play_photo(player, tmp_path / "Player 1.png")
    player.move(player.legal[0])
    add_player(player, "Bo")
    play_photo(player, tmp_path / "Bo.png", "green")
    player.move(player.legal[0])
    erased, other = sorted(players.everyone(), key=lambda profile: profile.name != who)
    player.nav.go_home()
    player.press("Bo")
    player.press("Remove", int(who == "Bo"))
    player.press("Yes")
    player.press("Erase")
    assert player.reads(f"Erase {who} for good?")
    player.wait(0.6, 0.1)
    player.tap("return")
    assert (player.screen, len(photos(erased.id))) == ("Players", 1)
    player.press("Erase")
    player.press("Erase", -1)  # as the second half of a double click
    assert player.screen == "Confirm"
    player.wait(0.6, 0.1)
    player.press("Erase", -1)
    assert (players.everyone(), player.reads(who)) == ([other], False)
    assert (len(photos(other.id)), player.store.latest("slide").turns) == (1, 1)
    files = [path for path in home.rglob("*") if path.is_file()]
    assert sum(path.suffix == ".jpg" for path in files) == 1
    assert not any(f"{who}.png".encode() in path.read_bytes() for path in files)


def test_a_removed_photo_leaves_recent_and_the_others_stay(player, tmp_path):
    play_photo(player, tmp_path / "red.png")
    play_photo(player, tmp_path / "blue.png", "blue")
    remove_newest_photo(player)
    player.press("Use my photo")
    assert (player.reads("red.png"), player.reads("blue.png")) == (True, False)
    assert "blue.png" not in str(player.store.settings())


def test_a_photo_whose_source_was_never_noted_leaves_recent_too(player, tmp_path):
    Image.new("RGB", (90, 90), "blue").save(tmp_path / "blue.png")
    keep(jpeg())
    player.data.change(recent_pictures=[str(tmp_path / "blue.png")])
    remove_newest_photo(player)
    assert player.data.settings.recent_pictures == []


def test_a_dangling_link_or_a_folder_among_the_photos_hides_no_other(home):
    name = keep(jpeg())
    (home / "pictures" / f"photo-{'b' * 24}.jpg").mkdir()
    try:
        (home / "pictures" / f"photo-{'a' * 24}.jpg").symlink_to("gone")
    except OSError:
        pytest.skip("this system makes no links")
    assert photos() == [name]


@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_damaged_photo_is_not_sent(player, home, kept):
    path = home / "pictures" / f"{keep(jpeg())}.jpg"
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
        assert photos() == [player.session.record.picture]
    else:
        assert (photos(), player.data.settings.picture) == ([], "harbour")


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
    assert (photos(), photos(player.data.profile.id)) == ([], [player.session.record.picture])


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


def test_the_saved_table_leaves_out_moves_that_are_too_long_for_excel(player, monkeypatch):
    short, long = result("maze1-4x4", 3), result("maze1-5x5", 3)
    put(player.store, [short, long])
    moves = {short.id: "U" * 32_767, long.id: "D" * 32_768}
    monkeypatch.setattr(player.store, "all_moves", lambda: moves)
    player.press("Records")
    player.press("Save as a table")
    player.until(lambda: player.screen == "Saved")
    table = (documents_folder() / "Gridfall records.csv").read_text()
    assert (moves[short.id] in table, "DD" in table, "maze1-5x5" in table) == (True, False, True)
