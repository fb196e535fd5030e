"""The Records screen, and the table that it saves."""

from game.system.folders import documents_folder
from tests.support.results import put, result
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
