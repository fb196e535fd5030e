"""Slide's Journey levels, played by real events."""

import pytest

from game.core.fairness import Aid
from game.core.grid import OPPOSITE, toward
from game.slide.tiles import gap_of, home_of
from scenes.puzzles.slide import stars
from tests.support import solution


def is_in_order(player):
    """Whether every tile is drawn at its home."""
    grid = player.view.grid
    return all(cell == home_of(tile.value, grid) for cell, tile in player.drawn_pieces().items())


def is_gold(player, place):
    """Whether the screen is the colour of a star at a place on the board."""
    x, y = player.view.centre_of(place)
    red, green, blue = player.photographed().getpixel((round(x), round(y)))[:3]
    return red > 230 and green > 170 and blue < red - 40


def test_a_level_opens_on_its_goal_with_its_own_picture(player):
    player.data.change(picture="rows")
    session = player.start("slide1-level6-A")
    assert player.view.picture == session.record.picture == "rocket"
    player.start("slide1-level16-A")
    assert all(map(player.reads, ["A light breeze", "Place in 14 moves", "Level 16"]))


@pytest.mark.parametrize(
    ("number", "phrase"), [(2, "starred"), (11, "nailed"), (16, "counted"), (21, "No numbers")]
)
def test_a_hand_points_out_a_new_idea(player, number, phrase):
    player.data.change(taught=["SlideBoard"])
    player.start(f"slide1-level{number}-A")
    player.until(lambda: player.seat.tips.tip)
    assert phrase in player.seat.tips.tip.text
    assert player.seat.tips.tip.hand
    assert player.view.shows_numbers == (number != 21)
    player.painted()


def test_a_partial_goal_ends_on_the_whole_picture_and_a_replay_can_step_back(player):
    session = player.start("slide1-level2-A")
    player.tap(*solution(session.rules).moves)
    player.until(lambda: player.screen == "Result" and session.stars)
    assert player.reads("Level complete!")
    assert (session.stars, player.view.whole_picture_opacity, is_in_order(player)) == (3, 1, True)
    player.wait(1, 0.1)
    player.press("Watch")
    assert player.screen == "Replay"
    player.until(lambda: player.view.won)
    player.settle()
    player.press("Step back")
    player.settle()
    assert player.drawn_pieces() == player.view.grid.pieces


def test_the_last_move_is_counted_only_when_its_tile_lands(player):
    session = player.start("slide1-level2-A")
    *moves, last = solution(session.rules).moves
    player.tap(*moves)
    player.settle()

    def counters():
        return player.seat.hud.dial.value, player.seat.hud.goals[0].done

    player.move(last)
    assert counters() == (str(len(moves)), 0)
    player.until(lambda: not any(s.is_moving for s in player.view.animator.sprites.values()), 0.02)
    assert counters() == (str(len(moves) + 1), 1)


def test_a_flag_does_not_hide_the_star_of_a_tile_that_lies_there(player):
    session = player.start("slide1-level4-A")
    player.data.change(taught=["SlideBoard", "slide-star", session.rules.kind])
    player.tap(*solution(session.rules).moves[:3])
    player.settle()
    assert session.state.grid.pieces[2, 0].value == 2
    assert is_gold(player, (2, -0.18))


def test_a_starred_tile_shows_its_picture_only_once_it_is_home(player):
    session = player.start("slide1-level4-A")
    player.data.change(taught=["SlideBoard", "slide-star", session.rules.kind])
    player.wait(3.5, 0.1)
    goal = session.rules.level.goal
    covered = {}
    for move in solution(session.rules).moves[:-1]:
        player.move(move)
        player.settle()
        grid = session.state.grid
        for (x, y), tile in grid.pieces.items():
            if tile.value in goal:
                is_home = (x, y) == home_of(tile.value, grid)
                covered.setdefault(is_home, set()).add(is_gold(player, (x + 0.17, y - 0.03)))
    assert covered == {False: {True}, True: {False}}


def test_a_nail_stops_a_click_a_row_and_a_key(player):
    session = player.start("slide1-level11-A")
    assert gap_of(session.state.grid) == (1, 0)
    player.click(player.view.centre_of((1, 1)))
    player.drag(player.view.centre_of((1, 2)), player.view.centre_of((1, 1)), seconds=0.3)
    player.tap("U")
    assert session.state.length == 0
    assert "nailed down" in player.notices


def test_a_row_slides_only_as_far_as_the_moves_last(player):
    session = player.start("slide1-level16-A", "R L " * 6 + "R")
    assert session.rules.moves_left(session.state) == 1
    player.click(player.view.centre_of(toward(gap_of(session.state.grid), "D", 2)))
    assert (session.state.status, session.state.length) == ("over", 14)
    player.until(lambda: player.screen == "Result" and session.stars == 0)
    assert player.reads("/8")
    assert player.view.whole_picture_opacity == 0
    assert player.drawn_pieces() == session.state.grid.pieces


def test_a_hint_says_when_too_few_moves_are_left(player):
    session = player.start("slide1-level16-A")
    first = solution(session.rules).moves[0]
    player.tap(*[first, OPPOSITE[first]] * 4, "h")
    player.until(lambda: "Too few moves" in player.notices)
    player.tap("u", "u", "h")
    player.until(lambda: player.view.hint)
    assert len(player.view.hint) == 8


def test_show_me_finishes_a_level_with_nails(player):
    session = player.start("slide1-level12-A")
    player.through_pause("Show me")
    player.until(lambda: not session.playing)
    assert (session.state.status, session.stars) == ("won", 0)


def test_show_me_says_when_the_level_cannot_be_won_and_stops(player):
    session = player.start("slide1-level20-A")
    player.tap(*"DU" * 5, "g")
    player.until(lambda: "Too few moves" in player.notices)
    assert player.reads("Undo")
    assert not player.reads("Stop")
    player.wait(2, 0.1)
    assert (session.state.length, session.record.aids) == (10, Aid.HINT)
    player.tap(*"u" * 10, "g")
    player.until(lambda: not session.playing)
    assert session.state.status == "won"


def test_show_me_counts_as_a_hint_until_it_makes_a_move(player):
    session = player.start("slide1-level1-A")
    player.tap("g", "escape")
    assert (session.state.length, session.record.aids) == (0, Aid.HINT)
    player.tap("g")
    player.until(lambda: session.state.length)
    assert Aid.SHOW_ME in Aid(session.record.aids)


@pytest.mark.parametrize("number", [2, 8, 14])
def test_the_first_tip_of_a_level_with_stars_points_at_a_starred_tile(player, number):
    session = player.start(f"slide1-level{number}-A")
    player.until(lambda: player.seat.tips.tip)
    (cell,) = set(player.seat.tips.tip.hand)
    assert "flag" in player.seat.tips.tip.text
    assert session.state.grid.pieces[cell].value in session.rules.level.goal


@pytest.mark.parametrize(("number", "count"), [(9, 4), (24, 1)])
def test_flags_differ_only_where_tiles_are_numbered(player, monkeypatch, number, count):
    liveries = set()
    flag = stars.flag

    def noted_flag(livery, size):
        liveries.add(livery)
        return flag(livery, size)

    monkeypatch.setattr(stars, "flag", noted_flag)
    player.start(f"slide1-level{number}-A")
    player.settle()
    player.painted()
    assert len(liveries) == count
