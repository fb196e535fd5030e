from datetime import date

import pytest

from game import catalog, daily
from game.core.kind import Kind
from game.maze.rules import MazeRules
from game.slide.rules import SlideRules
from tests.golden.__main__ import CODES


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
        games.append(daily.daily_game("maze", date(2027, 1, 1)).rules)
        return [(type(rules), rules.code, rules.kind) for rules in games]

    before = meanings()
    later = [
        type("Later", (old,), {"version": 9, "daily_kind": "maze9-3x3"})
        for old in (MazeRules, SlideRules)
    ]
    monkeypatch.setattr(catalog, "puzzles", lambda first=catalog.puzzles(): (*later, *first))  # noqa: B008
    assert meanings() == before
    assert catalog.open_game("maze9-5x5-fog-A").code == "maze9-5x5-fog-A"
