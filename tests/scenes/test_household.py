"""Players, their photos, and a teacher's worksheets."""

import subprocess

import pygame
import pytest
from PIL import Image

from game import catalog
from game.files.paper.header import Header
from game.maze.printing.worksheets import answer_key
from game.pictures.library import cropped_jpeg, keep, photos
from game.player import players
from game.system.folders import documents_folder
from scenes.shell.requests import OpenSaved
from tests.game.maze.printing.test_legibility import needs_renderers


def type_in(player, words):
    player.post(pygame.TEXTINPUT, text=words)
    player.tap("return")


def add_player(player, name):
    player.nav.go_home()
    player.press(player.data.profile.name)
    player.press("Add a player")
    type_in(player, name)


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


def test_a_name_is_typed_with_an_input_method_and_its_keys_do_nothing_else(player):
    player.press("Player 1")
    player.press("Rename")
    player.tap("m")
    player.post(pygame.TEXTINPUT, text="mx")
    player.tap("backspace")
    player.post(pygame.TEXTEDITING, text="xiao", start=4, length=0)
    player.tap("return", "escape")
    assert (player.screen, player.reads("mxiao")) == ("Typing", True)
    type_in(player, "小")
    assert (players.latest().name, player.data.settings.muted) == ("m小", False)


def test_a_name_that_is_taken_is_refused_and_can_be_typed_again(player):
    add_player(player, "player 1")
    assert (player.screen, "already" in player.notices) == ("Typing", True)


def test_removing_a_player_asks_and_can_be_undone(player):
    add_player(player, "Bo")
    game = player.start("maze2-5x5-A")
    player.move(player.legal[0])
    player.nav.go_home()
    player.press("Bo")
    player.press("Remove", 1)
    assert len(players.present()) == 2
    player.press("Yes")
    assert ([p.name for p in players.present()], player.data.profile.id) == (["Player 1"], "")
    player.press("Bring back")
    player.press("Bo")
    assert player.store.latest("maze").id == game.record.id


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
    assert (player.screen, len(photos()), len([*home.glob("pictures/*")])) == ("Picker", 1, 1)
    assert [card.title for card in player.scene.cards].count("My photo") == 1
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
    assert photos(player.data.profile.id) == []
    player.press("Open a file")
    name = next(documents_folder().glob("*.gridfall")).name
    player.until(lambda: player.reads(name))
    player.painted()
    player.press(next(words for words, _at in player.words() if words.endswith(".gridfall")))
    player.until(lambda: player.screen == "Play")
    assert player.session.rules.code == game.rules.code
    assert middle_colour(player) == pytest.approx((0, 0, 255), abs=6)


def test_the_album_offers_a_photo_on_a_board_of_its_own_shape(player):
    keep(cropped_jpeg(Image.new("RGB", (800, 600), "red"), (4, 3)))
    player.press("Album")
    player.press("My photo")
    player.press("Play")
    assert player.session.rules.typed_kind.size == (4, 3)


def test_an_answer_that_doubles_back_gets_more_room():
    def pages(options):
        mazes = [catalog.open_game(f"maze2-18x20{options}-{seed}") for seed in "ABCDEF"]
        return len(list(answer_key(mazes, Header())))

    assert pages("") < pages("-doors")


def test_a_recent_file_that_is_gone_leaves_no_entry(player, photo_game, tmp_path):
    photo_game("red")
    photo_game("blue")
    (tmp_path / "red.png").unlink()
    player.nav.go_home()
    player.press("Album")
    player.press("Use my photo")
    assert (player.reads("blue.png"), player.reads("red.png")) == (True, False)


def test_print_gives_tiles_to_cut_out(player, photo_game, opened):
    photo_game("red")
    player.through_pause("Print")
    player.until(lambda: opened)
    assert opened[0].read_bytes().count(b"/Subtype /Image") == 1


@needs_renderers
def test_a_mixed_worksheet_is_labelled_numbered_and_remembered(player, opened):
    player.press("More ways", 2)
    player.press("Worksheets")
    player.press("Add a heading")
    type_in(player, "Класс 2B")
    player.press("Add a date")
    player.tap("return")
    player.press("Doors")
    player.scene._choose(easy=2, medium=0, hard=3, per_page=2)
    player.painted()
    player.press("Save PDF")
    player.until(lambda: opened)
    *pages, _ = subprocess.check_output(["pdftotext", opened[0], "-"], text=True).split("\f")
    assert len(pages) == 5
    assert all("Класс 2B" in page and player.scene.header.date in page for page in pages)
    assert ("Maze 2 · Easy" in pages[0], "Maze 5 · Hard" in pages[2]) == (True, True)
    assert all(f"Answer {number}" in pages[3] + pages[4] for number in range(1, 6))
    assert player.data.settings.kinds == {}
    player.tap("escape")
    player.press("Worksheets")
    assert (player.reads("Класс 2B"), player.scene.options) == (True, ["doors"])


def test_a_heading_that_cannot_be_printed_is_refused_as_it_is_typed(player):
    player.press("More ways", 2)
    player.press("Worksheets")
    player.press("Add a heading")
    type_in(player, "\U00013000")
    assert (player.screen, "no font" in player.notices) == ("Typing", True)


def test_a_code_is_pasted_from_the_title_by_mouse(player):
    pygame.scrap.put_text("maze2-5x5-A")
    player.press("Paste code")
    assert player.session.rules.code == "maze2-5x5-A"
