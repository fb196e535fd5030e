"""How the bosses of `match2` are hit, what each does, and how one is beaten."""

import pytest

from game.core.session import Session
from game.match.events import BossBeaten, Finale
from game.match.state import UP
from tests.support.gems import events_of_type
from tests.support.sketches import Sketch, blank_board, level_rules, names_of

LAIR = {"a6", "b6", "a7", "b7"}


def board_with_boss(token, **tokens):
    """A blank board with a boss in its lower left corner, and three rockets in its top row."""
    return blank_board(
        **dict.fromkeys(LAIR, token) | dict.fromkeys(["e1", "f1", "g1"], "c") | tokens
    )


def boss(token, **tokens):
    return Sketch(board_with_boss(token, **tokens), goals={"boss": 20})


def test_each_cell_of_a_boss_that_is_reached_is_a_hit():
    assert boss("oc", b5=1, c5=1, d4=1).play("d4D").progress == 1
    assert boss("oc", a5=1, b5=1, c4=1).play("c4D").progress == 2
    assert boss("oc", d7="r").play("d7").progress == 2
    assert boss("oc", c6="b").play("c6").progress == 4


def test_each_blast_of_a_round_hits_a_boss_anew():
    assert boss("oc", c7="b", d7="r").play("d7").progress == 2 + 4


def test_a_boss_acts_after_every_second_move():
    sketch = boss("oc").aim(throw="a1")
    assert sketch.play("e1").acts == []
    assert sketch.play("f1").acts == ["throw"]


@pytest.mark.parametrize(
    ("token", "act", "type_name"), [("oc", "throw", "crate"), ("st", "sow", "ivy")]
)
def test_the_octopus_throws_crates_and_the_stump_sows_ivy(token, act, type_name):
    sketch = boss(token).aim(**{act: "b2 c6"}).play("e1 f1")
    assert sketch.cells_of(type_name) == {"b2", "c6"}


def test_what_is_thrown_spares_a_special_or_a_key():
    sketch = boss("oc", a2="p", b2="k").aim(throw="a2 b2 c2").play("e1 f1")
    assert sketch.cells_of("crate") == {"c2"}


def test_the_stumps_ivy_spreads():
    sketch = boss("st").aim(sow="b2", spread="").play("e1 f1").aim(spread="b3").play("g1")
    assert sketch.cells_of("ivy") == {"b2", "b3"}


def test_the_catfish_changes_places_with_the_gems_that_it_aimed_at():
    sketch = boss("ca", b2=1).aim(dive="b2 b3 c2 c3").play("e1 f1")
    assert sketch.cells_of("catfish") == {"b2", "b3", "c2", "c3"}
    assert sketch.state.grid.pieces[0, 5].value == 1


def test_the_catfish_stays_if_its_way_up_is_blocked():
    sketch = boss("ca", c3="x").aim(dive="b2 b3 c2 c3").play("e1 f1")
    assert sketch.cells_of("catfish") == LAIR


def test_a_current_flows_round_a_boss():
    sketch = boss("ca", a7="ca>", b7="ca>", c7="1>", d7="2>").play("e1")
    assert sketch.board.endswith("ca ca . . . . . / ca> ca> 2> 1> . . .")


def test_a_level_that_names_the_dive_but_has_no_catfish_plays_on():
    rules = level_rules(blank_board(), acts=["dive"])
    game = Session(rules)
    for _move in range(2):
        game.play(rules.legal(game.state)[:1])
    assert (game.playing, game.state.aims) == (True, {"dive": ()})


def test_the_storm_puffs_out_clouds_which_then_drift():
    sketch = boss("sm").aim(puff="a2 b4").play("e1 f1")
    assert names_of(sketch.state.grid.cover) == {"a2", "b4"}
    assert names_of(sketch.play("g1").state.grid.cover) == {"b2", "c4"}


def test_only_a_turned_rocket_hits_the_peacock():
    assert boss("pe", a5=1, b5=1, c4=1).play("c4D").progress == 0
    assert boss("pe", c7="b", d7="r").play("d7").progress == 0
    assert boss("pe", d3="r", b3="mr").play("d3").progress == 2


def test_the_peacock_locks_gems():
    sketch = boss("pe", a1=3, b1=4).aim(lock="a1 b1").play("e1 f1")
    assert sketch.board.startswith("3l 4l")


def test_the_saucer_drops_stones_and_turns_gravity():
    sketch = boss("sa").aim(drop="c2 d3").play("e1 f1")
    assert sketch.cells_of("stone") == {"c2", "d3"}
    assert sketch.play("g1").state.gravity == UP


def test_a_beaten_boss_leaves_before_the_finale():
    game = Session(level_rules(board_with_boss("oc", d7="r"), goals={"boss": 2}))
    steps = game.play(["d7"])
    events = events_of_type(steps, (BossBeaten, Finale))
    assert (game.state.status, events) == ("won", [BossBeaten(), Finale()])
    assert {piece.type for piece in game.state.grid.pieces.values()} == {"gem"}
    assert len(game.state.grid.pieces) == 49
