from dataclasses import replace

import pytest

from assets import ASSETS
from game.core.grid import Floor, Piece
from game.core.session import Session
from game.match.match2_pieces import MATCH2_TABLE, TRIPLE_CRATE
from game.match.piece_types import PieceTable
from game.match.rules import Match2Rules, MatchRules
from scenes.puzzles.match.help import help_chapters
from scenes.puzzles.match.styles import styles_of
from scenes.puzzles.match.styles.entries import HelpText, TipText
from scenes.puzzles.match.styles.match2 import BOSSES, MATCH2_STYLES
from scenes.puzzles.match.tips import tips
from tests.support.gems import board_with
from tests.support.match_levels import LEVELS, TAUGHT

each_version = pytest.mark.parametrize("rules", [MatchRules, Match2Rules])


def is_picture(name):
    return (ASSETS / f"{name}.webp").exists()


def is_sound(name):
    return (ASSETS / "sounds" / f"{name}-1.wav").exists()


@each_version
def test_every_piece_type_has_its_pictures_and_if_it_can_go_its_shards(rules):
    styles = styles_of(rules)
    for entry in rules.table:
        for colour in range(1, 8) if entry.has_colour else [0]:
            assert is_picture(styles.piece_picture(Piece(0, entry.name, colour)))
            if entry.hit_by_blasts or entry.counts_toward:
                assert is_picture("pieces/" + styles[entry.name].shards.format(colour))


@each_version
def test_every_floor_type_has_its_pictures_and_if_it_wears_its_shards(rules):
    styles = styles_of(rules)
    for entry in rules.table.floors.values():
        for layers in range(1, entry.most_layers + 1):
            assert is_picture(styles.floor_picture(Floor(entry.name, layers)))
        assert not entry.wears or is_picture(f"pieces/{styles[entry.name].shards}")


def test_all_else_that_a_style_names_is_there():
    for style in MATCH2_STYLES.things.values():
        assert not style.hit_sound or is_sound(style.hit_sound)
        assert not style.help or is_picture(style.help.picture)
    for style in BOSSES.values():
        assert is_picture(f"{style.art}-hurt")
        assert is_picture(f"{style.art}-acting")
    for level in LEVELS:
        assert all(is_picture(MATCH2_STYLES.of_goal(goal, level).picture) for goal in level.goals)


@pytest.mark.parametrize("act", MATCH2_TABLE.acts, ids=lambda act: act.name)
def test_every_act_has_a_sound_and_if_it_aims_a_warning(act):
    style = MATCH2_STYLES.acts[act.name]
    assert is_sound(style.sound)
    assert bool(act.aim) == bool(style.warning and is_picture(style.warning))


def test_each_thing_that_a_level_teaches_is_in_the_help():
    for name in TAUGHT:
        assert MATCH2_STYLES[name].help, name


def test_one_more_entry_draws_breaks_and_explains_a_new_blocker(player, monkeypatch):
    safe = replace(TRIPLE_CRATE, name="safe", letters="xxxx", becomes=TRIPLE_CRATE.name)

    class RulesWithSafes(Match2Rules):
        table = PieceTable([*MATCH2_TABLE, safe], [], blockers_stop_gems=True)

    style = replace(
        MATCH2_STYLES[TRIPLE_CRATE.name],
        tips=(TipText("match-safe", "This takes four hits."),),
        help=HelpText("pieces/triple_crate-0", "Safe", "It takes four hits."),
    )
    monkeypatch.setitem(MATCH2_STYLES.things, safe.name, style)
    player.open(Session(RulesWithSafes.from_board(board_with(a4=1, b4=1, c3=1, b5="xxxx"))))
    player.settle()
    player.painted()
    assert player.drawn_pieces()[1, 4].type == "safe"
    assert "match-safe" in [tip.key for tip in tips(player.view)]
    assert help_chapters(player.view.look.keys)["Journey"][-1].title == "Safe"
    player.move("c3D")
    player.settle()
    assert player.drawn_pieces() == player.session.state.grid.pieces
