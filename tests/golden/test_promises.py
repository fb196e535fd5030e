"""The two promises. If one of these fails, mend the code, never the file."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from game.settings import Settings
from game.store import Store, store_path
from tests.golden.__main__ import CODES, PINNED, outcome

FORMAT_1 = Path(__file__).with_name("format1")


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pinned: pinned["code"])
def test_a_code_and_its_moves_give_the_same_game_for_ever(pinned):
    assert outcome(pinned["code"], pinned["moves"]).items() >= pinned.items()


def test_every_kind_is_pinned():
    assert {pinned["code"] for pinned in PINNED} >= set(CODES)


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
    assert (settings.theme, settings.numbers, settings.kinds) == (
        "day",
        False,
        {"maze": "maze1-20x16-fog"},
    )


def test_a_replay_of_format_1_plays_to_the_same_end(cli):
    (shown,) = cli.json("show", FORMAT_1 / "replay.txt")
    first = json.loads((FORMAT_1 / "scores.jsonl").read_text().splitlines()[0])
    assert (shown["status"], shown["score"]) == ("over", first["score"])
