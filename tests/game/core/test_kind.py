"""Kinds as values, and what a later rules version may change."""

import shutil
from datetime import date

import pytest

from assets import ASSETS
from game import catalog
from game.core.errors import BadInput
from game.core.kind import Kind
from tests.golden.__main__ import CODES
from tests.support import daily_game


@pytest.mark.parametrize("code", [code for code in CODES if ":" not in code])
def test_a_kind_reads_and_writes_the_string_that_rules_hold(code):
    rules = catalog.open_game(code)
    kind = rules.typed_kind
    assert (str(kind), kind.mode, kind.version) == (rules.kind, rules.mode, rules.version)


def test_a_kind_has_a_name_in_words():
    kinds = "maze1-9x7-prim-fog", "match1-level7", "maze2-9x7"
    names = [Kind.parse(kind).name({"prim": "Bushy", "fog": "Fog"}) for kind in kinds]
    assert names == ["9×7 Bushy Fog", "Level 7", "9×7"]
    assert Kind.parse("1 2/0 3") is None


def test_a_kind_with_no_option_may_have_a_name_for_that():
    kinds = "match1-8x8", "match1-8x8-zen", "match1-level7"
    names = [Kind.parse(kind).name({"": "Thirty moves", "zen": "Zen"}) for kind in kinds]
    assert names == ["8×8 Thirty moves", "8×8 Zen", "Level 7"]


def test_a_later_version_changes_no_code_no_typed_board_and_no_daily(monkeypatch):
    def meanings():
        games = [catalog.open_game(text) for text in ("maze1-5x5-A", "1 2/0 3")]
        games.append(daily_game("maze", date(2027, 1, 1)).rules)
        return [(type(rules), rules.code, rules.kind) for rules in games]

    before = meanings()
    for mode in "maze", "slide":
        puzzle = catalog.PUZZLES[mode]
        versions = puzzle.rules_versions()
        versions = [*versions, type("Later", (versions[0],), {"version": 9})]
        monkeypatch.setattr(puzzle, "rules_versions", lambda versions=versions: versions)
    assert meanings() == before
    assert catalog.open_game("maze9-5x5-fog-A").code == "maze9-5x5-fog-A"


def test_a_later_version_has_its_own_levels_and_as_many_as_it_likes(monkeypatch, tmp_path):
    (folder := tmp_path / "levels" / "match3").mkdir(parents=True)
    for number in range(1, 61):
        shutil.copy(ASSETS / "levels" / "match1" / "02.toml", folder / f"{number:02}.toml")
    second_level = catalog.open_game("match1-level2-A").level
    puzzle = catalog.PUZZLES["match"]
    first = puzzle.rules_versions()[0]
    versions = [first, type("Later", (first,), {"version": 3})]
    monkeypatch.setattr(puzzle, "rules_versions", lambda: versions)
    monkeypatch.setattr("game.core.levels.ASSETS", tmp_path)
    rules = catalog.open_game("match3-level60-A")
    assert (rules.kind, rules.level.name) == ("match3-level60", second_level.name)
    with pytest.raises(BadInput, match="from 1 to 60"):
        catalog.open_game("match3-level61-A")
