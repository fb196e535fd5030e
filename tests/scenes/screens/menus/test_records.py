"""The shelf of trophies, each puzzle's history, and the table that Records saves."""

import pytest

from game.system.folders import documents_folder
from tests.support.results import levels_won, put, result
from tests.support.winning import solve_slowly


def one_move(player):
    player.move(player.legal[0])


def test_records_opens_on_the_leaf_that_lists_the_kind_it_shows(player):
    put(player.store, [result("maze2-level1", 3)])
    for side in range(5, 14):
        player.start(f"maze2-{side}x5-A")
        player.move(player.legal[0])
    player.nav.go_home()
    player.press("Records")
    player.press("Maze")
    assert player.reads("Level 1")


def test_records_list_games_to_watch_and_to_continue(player):
    for seed in "AB":
        player.start(f"maze1-4x4-{seed}")
        solve_slowly(player)
    unfinished = player.start("maze1-4x4-C")
    one_move(player)
    player.tap("escape")
    player.press("Title menu")
    player.press("Records")
    player.press("Maze")
    player.press("Watch")
    assert (player.screen, player.session.rules.code) == ("Replay", "maze1-4x4-B")
    player.tap("escape")
    player.press("Continue")
    assert player.session.record.id == unfinished.record.id


def test_a_game_that_was_replaced_can_be_taken_up_again(player):
    replaced = player.start("maze1-6x6-A")
    one_move(player)
    player.start("maze1-6x6-B")
    player.through_pause("Title menu")
    player.press("Records")
    player.press("Maze")
    player.press("Continue")
    assert (player.session.record.moves, player.session.record.assisted) == (
        replaced.record.moves,
        True,
    )
    one_move(player)
    assert (player.store.latest("maze").code, player.store.results()) == ("maze1-6x6-A", [])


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


def figures(player):
    return {exhibit.title: exhibit.trophy.figure for exhibit in player.scene.exhibits}


def test_an_empty_shelf_has_dull_trophies_that_say_how_to_fill_them(player):
    player.press("Records")
    trophies = ["Slide", "Match", "Maze", "Roads", "Beacon", "Dailies", "Journey"]
    assert figures(player) == dict.fromkeys(trophies, 0)
    player.press("Match")
    assert (player.screen, "Finish a game" in player.notices) == ("Records", True)


def test_each_trophy_has_its_own_figure(player):
    dailies = [result("maze2-9x9", 2, daily=f"2026-03-0{day}") for day in (1, 2, 3, 5)]
    scores = [result("match1-8x8", 1, score=score) for score in (900, 12_345)]
    put(
        player.store,
        [*levels_won(slide=2, roads=1, relay=1), result("slide1-level3", 0), *dailies, *scores],
    )
    player.press("Records")
    assert figures(player) == {
        "Slide": 2,
        "Match": 12_345,
        "Maze": 4,
        "Roads": 1,
        "Beacon": 1,
        "Dailies": 3,
        "Journey": 12,
    }
    assert player.shows("12,345") and player.reads("Every trophy")


@pytest.mark.parametrize(("trophy", "screen"), [("Dailies", "Today"), ("Journey", "Map")])
def test_the_other_trophies_open_where_they_are_won(player, trophy, screen):
    player.press("Records")
    player.press(trophy)
    assert player.screen == screen


@pytest.mark.parametrize(
    ("kind", "time"), [("slide1-3x3", "0:09"), ("slide1-3x3-speed", "9.000 s")]
)
def test_only_a_timed_kind_shows_milliseconds_and_none_an_iso_date(player, kind, time):
    put(player.store, [result(kind, 3, finished="2020-03-02T10:00:00")])
    player.press("Records")
    player.press("Slide")
    assert player.shows(time) and player.shows("Mon 2 March 2020")


def test_a_damaged_date_is_left_out(player):
    put(player.store, [result("maze2-9x9", 3, daily="soon", finished="never")])
    player.press("Records")
    player.press("Maze")
    assert player.shows("Watch") and not player.reads("soon")
