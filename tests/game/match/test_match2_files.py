"""What the level files of `match2` can say, and the causes for which one is refused."""

import pytest

from game.core.errors import BadInput
from game.core.notation import cell_name
from tests.support.sketches import level_rules

PLAIN = ". . . / . . . / . . ."
TWO_COLUMNS = ". - . - . / . - . - . / . - . - ."
PANES = ".+ .+ . / .+ .+ . / . . ."
OCTOPUS = "oc oc . / oc oc . / . . ."


def test_the_optional_fields_are_read():
    fields = {"tip": "Look", "teaches": "crab", "hand": "a1R", "hard": True, "spare": [2, 7]}
    level = level_rules(TWO_COLUMNS, portals=["a3 c1"], **fields).level
    assert (level.tip, level.teaches, level.hand, level.is_hard) == ("Look", "crab", "a1R", True)
    assert level.spares_for_stars == (2, 7)
    assert [list(map(cell_name, portal)) for portal in level.portals] == [["a3", "c1"]]


def test_spare_moves_default_to_a_quarter_and_a_half():
    assert level_rules(PLAIN, moves=20).level.spares_for_stars == (5, 10)


def test_all_is_as_much_as_the_board_has():
    goals = dict.fromkeys(["crates", "ice", "clouds"], "all")
    level = level_rules("x xxx . / .* .** .* / .~ . .", goals=goals).level
    assert [goal.target for goal in level.goals] == [2, 4, 1]


def test_a_level_has_the_acts_of_its_things_and_those_that_it_names():
    level = level_rules("cl . . / .> .> . / .~ . .", acts=["turn"]).level
    assert [act.name for act in level.acts] == ["scuttle", "flow", "drift", "turn"]


@pytest.mark.parametrize(
    ("board", "fields", "cause"),
    [
        (". . . / . 3r . / . . .", {}, "'3r' at b2"),
        (". . . / . y8 . / . . .", {}, "'y8' at b2"),
        (". . . / . .*+ . / . . .", {}, r"'\.\*\+' at b2"),
        (PLAIN, {"spare": [4, 4]}, "'spare' must be two rising counts"),
        (PLAIN, {"hard": "yes"}, "'hard' .* not of type bool"),
        (PLAIN, {"acts": ["dance"]}, "the act 'dance' is unknown"),
        (PLAIN, {"goals": {"crabs": "all"}}, "'crabs' must be a whole number above 0"),
        (PLAIN, {"goals": {"red": "all"}}, "'red' must be a whole number above 0"),
        (PLAIN, {"goals": {"acorns": 3}}, "'acorns' asks for 3, but the board has 0"),
        ("i i . / . . . / . . .", {"goals": {"ivy": 1}}, "'ivy' asks for 1, but the board has 2"),
        (".@ .: . / . . . / . . .$", {"goals": {"pip": "all"}}, "'pip' must be a whole number"),
        (PANES, {"picture": "3x2"}, "'picture' must be a size"),
        (PANES, {"picture": "0x0"}, "'picture' must be a size"),
        (PANES, {"picture": "big"}, "'picture' must be a size"),
        (PANES, {"goals": {"picture": "all"}}, "'picture' must be a whole number"),
        (TWO_COLUMNS, {"portals": ["a3"]}, "is not two cells"),
        (TWO_COLUMNS, {"portals": ["a2 c1"]}, "must begin over a hole"),
        (TWO_COLUMNS, {"portals": ["z9 c1"]}, "must begin over a hole"),
        (TWO_COLUMNS, {"portals": ["a3 c2"]}, "must end under a hole"),
        (TWO_COLUMNS, {"portals": ["a3 c1", "e3 c1"]}, "two portals share an end"),
        (TWO_COLUMNS, {"portals": ["a3 c1", "c3 a1"]}, "the portals make a loop"),
        (PLAIN, {"portals": ["a3 c1"]}, "the portals make a loop"),
        (". - - / . . - / . - -", {"portals": ["b2 a1"], "acts": ["turn"]}, "make a loop"),
        ("oc oc . / oc . . / . . .", {"goals": {"boss": 5}}, "one square of four cells"),
        ("oc oc . / st st . / . . .", {"goals": {"boss": 5}}, "one square of four cells"),
        (OCTOPUS, {"goals": {"boss": 5, "red": 5}}, "its level's only goal"),
    ],
)
def test_a_malformed_file_is_refused_with_its_cause(board, fields, cause):
    with pytest.raises(BadInput, match=rf"level file sketch\.toml: .*{cause}"):
        level_rules(board, **fields)
