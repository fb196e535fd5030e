"""The Album's pictures and photos."""

from PIL import Image

from game.pictures.library import ILLUSTRATIONS, cropped_jpeg, keep_photo
from tests.support.results import levels_won, put
from tests.support.winning import win


def test_the_album_plays_its_picture(player):
    player.press("Album")
    player.press("Rocket")
    player.press("Play")
    assert player.session.record.picture == "rocket"


def test_the_album_offers_a_photo_on_a_board_of_its_own_shape(player):
    keep_photo(cropped_jpeg(Image.new("RGB", (800, 600), "red"), (4, 3)))
    player.press("Album")
    player.press("My photo")
    player.press("Play")
    assert player.session.rules.typed_kind.size == (4, 3)


def test_the_album_opens_by_stars_and_shows_the_largest_solve(player):
    player.press("Album")
    assert not player.reads("Whale")
    player.press("A surprise")
    assert player.shows("9 more stars") and not player.shows("Play")
    player.tap("escape")
    put(player.store, levels_won(match=3))
    player.press("Album")
    assert not player.reads("3×3")
    player.press("Whale")
    player.press("Play")
    assert win(player).record.picture == "whale"
    player.nav.go_home()
    player.press("Album")
    player.press("Whale")
    assert player.reads("3×3")


def test_the_album_has_every_photo_before_the_illustrations(player):
    names = {
        keep_photo(cropped_jpeg(Image.new("RGB", (40, 40), (40 * n, 0, 0)), (3, 3)))
        for n in range(6)
    }
    player.press("Album")
    titles = [picture.title for picture in player.scene.pictures]
    assert titles[:7] == [*["My photo"] * 6, "Lighthouse"]
    assert player.shows("Next page")
    player.press("My photo", 1)
    player.press("Play")
    assert player.session.record.picture in names


def test_new_brings_each_open_picture_in_turn(player):
    seen = [player.start("slide1-3x3-A").record.picture]
    for _ in range(6):
        player.tap("n")
        seen.append(player.session.record.picture)
    assert seen == [*ILLUSTRATIONS[:6], ILLUSTRATIONS[0]]
