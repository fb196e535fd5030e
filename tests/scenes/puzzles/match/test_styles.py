from dataclasses import replace

import pytest

from assets import ASSETS
from game.core.grid import Floor, Piece
from game.core.session import Session
from game.match.pieces import MATCH1_TABLE
from scenes.puzzles.match import styles
from scenes.puzzles.match.help import help_chapters
from scenes.puzzles.match.tips import tips
from tests.support.gems import RulesWithTripleCrates, board_with


@pytest.mark.parametrize("piece_type", list(MATCH1_TABLE), ids=lambda entry: entry.name)
def test_every_piece_type_has_its_pictures_and_shards(piece_type):
    colours = range(1, 8) if piece_type.has_colour else [0]
    for colour in colours:
        shards = styles.shards_of(Piece(0, piece_type.name, colour))
        assert (ASSETS / f"{styles.piece_picture(piece_type.name, colour)}.webp").exists()
        assert (ASSETS / f"pieces/{shards}.webp").exists()


def test_one_more_entry_draws_breaks_and_explains_a_new_blocker(player, monkeypatch):
    style = replace(
        styles.PIECE_STYLES["strong_crate"],
        tip=styles.TipText("match-triple_crate", "This crate takes three hits."),
        help=styles.HelpText("Triple crate", "It takes three hits."),
    )
    monkeypatch.setitem(styles.PIECE_STYLES, "triple_crate", style)
    player.open(Session(RulesWithTripleCrates.from_board(board_with(a4=1, b4=1, c3=1, b5="xxx"))))
    player.settle()
    player.painted()
    assert player.drawn_pieces()[1, 4].type == "triple_crate"
    assert "match-triple_crate" in [tip.key for tip in tips(player.view)]
    assert help_chapters(player.view.look.keys)["Journey"][-1].title == "Triple crate"
    player.move("c3D")
    player.settle()
    assert player.drawn_pieces() == player.session.state.grid.pieces


@pytest.mark.parametrize("name", MATCH1_TABLE.floors)
def test_every_floor_type_has_its_pictures(name):
    pictures = [styles.floor_goal_picture(name)]
    for layers in range(1, MATCH1_TABLE.floors[name].most_layers + 1):
        floor = Floor(name, layers)
        pictures.append(styles.floor_picture(floor))
    assert all((ASSETS / f"{picture}.webp").exists() for picture in pictures)
