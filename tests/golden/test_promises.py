"""The two promises. If one of these fails, mend the code, never the file."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from game.files.gamefile import read_file
from game.pictures.library import picture_for
from game.player import players
from game.player.settings import Settings
from game.relay.flight.charms import CHARMS
from game.relay.flight.tools import TOOLS
from game.store import Store, store_path
from tests.golden.__main__ import CODES, PINNED, outcome

FORMAT_1 = Path(__file__).with_name("format1")
FORMAT_3 = Path(__file__).with_name("format3")
BLUE = pytest.approx((0, 0, 255), abs=6)


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pinned: pinned["code"])
def test_a_code_and_its_moves_give_the_same_game_for_ever(pinned):
    assert outcome(pinned["code"], pinned["moves"]).items() >= pinned.items()


def test_every_kind_is_pinned():
    assert {pinned["code"] for pinned in PINNED} >= set(CODES)


def test_every_charm_and_tool_is_taken_in_a_pinned_flight():
    moves = [
        move for pinned in PINNED if "flight" in pinned["code"] for move in pinned["moves"].split()
    ]
    assert {move.rpartition("-")[2] for move in moves if move[0] == "t"} == {*CHARMS, *TOOLS}


def test_a_store_of_format_1_opens_whole(cli, home):
    home.mkdir()
    shutil.copy(FORMAT_1 / "gridfall.db", home)
    scores = [json.loads(line) for line in (FORMAT_1 / "scores.jsonl").read_text().splitlines()]
    assert all(
        new.items() >= old.items() for new, old in zip(cli.json("scores"), scores, strict=True)
    )
    with closing(Store(store_path())) as store:
        game, settings = (
            store.load(store.latest("slide").id).loaded(),
            Settings.restored(store.settings()),
        )
        assert [result.stars for result in store.results()] == [2, 2, 3]
        assert all(store.load(game.id).loaded().stars >= game.stars for game in store.results())
        assert store.dailies_done() == {("2026-12-25", "maze")}
    assert (game.state.length, game.can_redo, game.record.picture, game.elapsed_ms) == (
        5,
        True,
        "koi",
        3500,
    )
    assert (settings.theme, settings.of_puzzles["numbers"], settings.kinds) == (
        "day",
        False,
        {"maze": "maze1-20x16-fog"},
    )


def test_a_replay_of_format_1_plays_to_the_same_end(cli):
    (shown,) = cli.json("show", FORMAT_1 / "replay.txt")
    first = json.loads((FORMAT_1 / "scores.jsonl").read_text().splitlines()[0])
    assert (shown["status"], shown["score"]) == ("over", first["score"])


def scores_of_format_3():
    return [json.loads(line) for line in (FORMAT_3 / "scores.jsonl").read_text().splitlines()]


def test_a_data_folder_of_format_3_opens_whole(cli, home):
    shutil.copytree(FORMAT_3 / "data", home)
    pairs = zip(cli.json("scores", "--player", "Player 1"), scores_of_format_3(), strict=True)
    assert all(new.items() >= old.items() for new, old in pairs)
    with closing(Store(store_path())) as store:
        settings = Settings.restored(store.settings())
        assert (store.latest("maze").code, len(store.unfinished())) == ("maze2-8x8-KEPT", 2)
        assert store.has_played("slide1-4x4-SEEN")
    assert (settings.text_size, settings.keys, settings.fullscreen) == (150, {"H": "J"}, True)
    with closing(Store(store_path(players.find("Бо 小明").id))) as store:
        game = store.load(store.latest("slide").id).loaded()
    assert game.state.length == 4
    assert picture_for(game.record.picture, (3, 3), (9, 9)).getpixel((4, 4)) == BLUE


def test_a_replay_and_a_sent_photo_of_that_release_open(cli):
    (shown,) = cli.json("show", FORMAT_3 / "replay.txt")
    assert (shown["status"], shown["moves"]) == ("won", scores_of_format_3()[-1]["moves"])
    (sent,) = read_file(FORMAT_3 / "blue.gridfall")
    assert (sent.open().rules.code, sent.photo.getpixel((4, 4))) == ("slide1-3x3-KEPT", BLUE)
