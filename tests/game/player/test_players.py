"""Several players in one data folder."""

import shutil
from contextlib import closing

import pytest

from game import cli as command_line
from game.core.errors import BadInput
from game.player import players
from game.store import Store, store_path
from tests.game.store.helpers import won
from tests.support import ROOT

NAMES = ["../../outside", "CON", "C:\\x", "小明", "Zoë 🦊", "'; DROP TABLE games; --", "."]


def test_reading_scores_makes_no_files_and_finds_player_1(cli, home):
    assert cli("scores", "--player", "player 1")[0] == 0
    assert (players.latest().name, home.exists()) == ("Player 1", False)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_any_text_and_never_a_path(cli, home, tmp_path, name):
    profile = command_line.run(["play", "maze", "--player", name]).player
    with closing(Store(store_path(profile.id))) as store:
        store.save(won())
    assert (len(cli.json("scores", "--player", name)), cli.json("scores")) == (1, [])
    assert [path.name for path in tmp_path.iterdir()] == [home.name]
    assert all(players.ID_PATTERN.fullmatch(path.name) for path in (home / "players").iterdir())


def test_the_released_store_is_player_1s_under_any_name(cli, home):
    home.mkdir()
    shutil.copy(next((ROOT / "tests/golden/format1").glob("*.db")), home / "gridfall.db")
    before = cli.json("scores")
    players.mark_latest(players.add("Bo"))
    players.update(players.require_player("Player 1")._replace(name="Ada"))
    assert before
    assert (cli.json("scores"), cli.json("scores", "--player", "ADA")) == ([], before)


def test_an_unknown_player_is_refused_with_the_names_that_there_are(cli):
    players.add("Bo")
    assert "'Player 1', 'Bo'" in cli.complaint("show", "maze", "--player", "Al")


def test_a_bad_game_makes_no_player(cli):
    cli.complaint("play", "maze9-3x3-A", "--player", "Al")
    assert len(players.everyone()) == 1


@pytest.mark.parametrize(
    ("name", "cause"), [(" \n\0", "empty"), ("x" * 61, "at most 60"), ("ZOE\u0308", "already")]
)
def test_a_refused_name_says_why(name, cause):
    players.add("Zoë")
    with pytest.raises(BadInput, match=cause):
        players.add(name)


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"name": 3, "removed": false}', b"\xff"])
def test_a_player_whose_name_is_damaged_is_still_there(home, damage):
    profile = players.add("Bo")
    (home / "players" / profile.id / "player.json").write_bytes(damage)
    (home / "last-player").write_bytes(damage)
    assert players.present()[1][:3] == (profile.id, "Player 2", False)
    assert players.latest().id == ""
