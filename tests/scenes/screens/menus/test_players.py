"""Adding, switching, removing and erasing players."""

import pytest

from game.pictures.library import photo_names
from game.player import players
from game.player.progress import Progress
from game.player.settings import Settings
from game.store import store_path
from game.store.database import backup_path
from scenes.screens.menus.title_links import ask_who_is_playing
from tests.support import results
from tests.support.menus import add_player, type_in
from tests.support.photos import play_photo


def test_cancelling_a_new_player_goes_back_to_the_list(player):
    for label in "Players", "Add a player", "Cancel":
        player.press(label)
    assert player.screen == "Players"


def test_a_second_childs_game_and_settings_leave_the_firsts_alone(player):
    first = player.start("slide1-4x4-A", "U")
    player.data.change(theme="day")
    add_player(player, "Bo")
    assert (player.screen, player.reads("Bo"), player.reads("Continue")) == ("Title", True, False)
    assert player.data.settings.theme == "night"
    player.start("slide1-4x4-B", "L")
    player.nav.go_home()
    player.press("Bo")
    player.press("Player 1")
    assert player.data.settings.theme == "day"
    player.press("Continue")
    assert player.session.record.id == first.record.id


def test_a_new_player_inherits_large_text_and_high_contrast_and_keeps_them(player):
    player.data.change(text_size=150, theme="contrast", music=0)
    add_player(player, "Bo")
    stored = Settings.restored(player.store.settings())
    assert player.data.profile.name == "Bo"
    assert (stored.text_size, stored.theme, stored.music) == (150, "contrast", Settings().music)


def test_each_card_has_its_players_own_hat_and_stars(player):
    results.put(player.store, results.levels_won(slide=3))
    player.data.change(hat="sailor")
    stars = Progress.of(player.store).total
    add_player(player, "Bo")
    player.press("Bo")
    assert [hat for hat, _progress in player.scene.standings.values()] == ["sailor", ""]
    assert stars and player.shows(f"{stars} / 450") and player.shows("0 / 450")


def test_a_player_whose_backup_is_damaged_is_listed_and_their_files_are_left_alone(player):
    add_player(player, "Bo")
    backup_path(store_path()).write_bytes(b"damaged" * 999)
    before = {path: path.read_bytes() for path in store_path().parent.glob("*.db*")}
    player.press("Bo")
    assert player.shows("Player 1")
    assert {path: path.read_bytes() for path in store_path().parent.glob("*.db*")} == before


def test_a_name_that_is_taken_is_refused_and_can_be_typed_again(player):
    for label in "Players", "Add a player":
        player.press(label)
    type_in(player, "player 1")
    assert (player.screen, "already" in player.notices) == ("Typing", True)


def test_removing_a_player_asks_and_can_be_undone(player):
    add_player(player, "Bo")
    game = player.start("maze2-5x5-A")
    player.move(player.legal[0])
    player.nav.go_home()
    player.press("Bo")
    player.press("Remove", 1)
    assert len(players.present()) == 2
    player.wait(0.6, 0.1)
    player.press("Remove", -1)
    assert ([p.name for p in players.present()], player.data.profile.id) == (["Player 1"], "")
    player.press("Bring back")
    player.press("Bo")
    assert player.store.latest("maze").id == game.record.id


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
    player.wait(0.6, 0.1)
    player.press("Remove", -1)
    player.press("Erase")
    assert player.reads(f"Erase {who} for good?")
    player.wait(0.6, 0.1)
    player.tap("return")
    assert (player.screen, len(photo_names(erased.id))) == ("Players", 1)
    player.press("Erase")
    player.press("Erase", -1)  # as the second half of a double click
    assert player.screen == "Confirm"
    player.wait(0.6, 0.1)
    player.press("Erase", -1)
    assert (players.everyone(), player.reads(who)) == ([other], False)
    assert (len(photo_names(other.id)), player.store.latest("slide").turns) == (1, 1)
    files = [path for path in home.rglob("*") if path.is_file()]
    assert sum(path.suffix == ".jpg" for path in files) == 1
    assert not any(f"{who}.png".encode() in path.read_bytes() for path in files)


def test_a_picture_and_a_colour_are_picked_without_reading_and_kept(player):
    player.press("Players")
    player.press("Picture")
    tiles = [spot for spot in player.scene.page.hotspots if not spot.name][1:]
    for spot in tiles[5], tiles[8 + 4]:
        player.click(player.scene.page.to_pixels(spot.box.center))
    assert players.latest()[3:5] == ("robot", "orange") == player.data.profile[3:5]
    assert players.add("Ada")[3:5] == ("seal", "purple")


def test_a_household_is_asked_who_is_playing_with_nothing_to_remove(player):
    players.add("Ada")
    ask_who_is_playing(player.nav, player.data)
    player.painted()
    assert not player.shows("Remove")
    player.press("Ada")
    assert (player.screen, player.data.profile.name) == ("Title", "Ada")


def test_a_small_childs_title_leads_to_swap_and_their_photos(player):
    player.data.become(players.update(player.data.profile._replace(is_small_child=True)))
    player.scene.enter()
    player.press("Swap")
    assert player.session.rules.kind == "slide1-3x3-swap"
    player.nav.go_home()
    player.press("My photos")
    assert player.shows("Use my photo") and player.data.chosen_kind("slide").options == ("swap",)
