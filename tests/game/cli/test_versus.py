"""`play --versus`, and the name in a replay."""

import pytest

from game import cli as command_line
from game.files.gamefile import signed_replay
from game.files.pasted import find_replay
from game.player import players
from tests.support import session


def test_both_players_are_found_or_added(home):
    launch = command_line.run(["play", "maze2-9x9-A", "--player", "Ada", "--versus", "Bo"])
    assert (launch.player.name, launch.versus.name) == ("Ada", "Bo")
    assert (
        command_line.run(["play", "roads", "--player", "bo", "--versus", "ADA"]).versus
        == launch.player
    )


@pytest.mark.parametrize(
    ("game", "second", "cause"),
    [
        ("slide", "player 1", "other than 'Player 1'"),
        ("relay1-flight-A", "Bo", "does not apply to relay"),
        ("match2-8x8-zen-A", "Bo", "a game that ends"),
        ("1 2/0 3 | L", "Bo", "no moves"),
        ("slide", " ", "cannot be empty"),
    ],
)
def test_what_two_cannot_play_is_refused_and_adds_nobody(cli, game, second, cause):
    status, _out, err = cli("play", game, "--versus", second)
    assert status == 2 and cause in err
    assert len(players.everyone()) == 1


@pytest.mark.parametrize("name", ["Ada", "Бо 小明", "a | b | 1", "maze2-9x9-A # x"])
def test_a_signed_replay_opens_as_a_file_and_from_a_chat_with_its_name(cli, tmp_path, name):
    text = signed_replay(session("1 2 3/4 5 6/0 7 8", "L L").record, name)
    (path := tmp_path / "replay.txt").write_text(text, "utf-8-sig", newline="\r\n")
    assert [shown["status"] for shown in cli.json("show", path)] == ["won"]
    assert command_line.run(["play", str(path)]).replay_by == name
    entry = find_replay(f"[12:01] Bo: try this!\n{text}\ngood luck")
    assert (entry.player, entry.open().record.moves) == (name, ["L", "L"])


def test_a_framed_board_is_no_replay():
    assert find_replay("| 1 2 |\n| 0 3 |") is None
