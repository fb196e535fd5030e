"""Sliding, walking and stars, on small hand-made boards."""

from dataclasses import replace

import pytest

from game.core.errors import IllegalMove
from game.core.steps import apply
from game.roads.state import PickedUp, Walked

ONE_SLIDE = "╶@ _ ╴E / · ─ ·"


def after(rules, moves):
    return rules.after(rules.deal()[0], rules.parse_moves(moves))


def drawn(rules, moves):
    return " / ".join(" ".join(row.split()) for row in rules.draw(after(rules, moves)).splitlines())


def walks(rules, moves=""):
    return [move for move in rules.legal(after(rules, moves)) if not rules.is_counted(move)]


def events(rules, move):
    _state, steps = rules.play(rules.deal()[0], move)
    return [event for step in steps for event in step.events]


def test_a_slide_is_named_for_the_way_that_the_tile_goes(game):
    assert drawn(game(ONE_SLIDE), "U") == "╶@ ─ ╴E / · _ ·"


def test_a_joined_road_wins_only_once_pip_walks_it(game):
    rules = game(ONE_SLIDE)
    assert after(rules, "U").status == "playing"
    assert after(rules, "U c1").status == "won"
    assert rules.legal(after(rules, "U c1")) == []


def test_only_slides_are_counted(game):
    rules = game(ONE_SLIDE)
    state = after(rules, "U b1 a1 c1")
    assert (state.length, rules.counted_length(state)) == (4, 1)


def test_a_road_must_be_open_on_both_sides(game):
    assert walks(game("╶@ ─ │ / ─ _ ╵E")) == ["b1"]


def test_a_tile_slides_once_pip_has_walked_off_it(game):
    rules = game("╶ ┐@ _ / · · ╵E")
    assert rules.legal(after(rules, "")) == ["a1"]
    assert drawn(rules, "a1 R") == "╶@ _ ┐ / · · ╵E"


@pytest.mark.parametrize(
    ("board", "move", "message"),
    [
        (ONE_SLIDE, "D", "no tile can go that way into the gap"),
        (ONE_SLIDE, "R", "Pip is standing on that tile"),
        (ONE_SLIDE, "L", "the gate’s tile does not slide"),
        ("╶@ _ ╴E / · ─# ·", "U", "that tile is nailed down"),
        (ONE_SLIDE, "d1", "it is off the board"),
        (ONE_SLIDE, "a0", "it is off the board"),
        (ONE_SLIDE, "a1", "Pip is already there"),
        (ONE_SLIDE, "b1", "no road lets Pip stop there"),
        (ONE_SLIDE, "c1", "no road lets Pip stop there"),
    ],
)
def test_a_refused_move_says_why(game, board, move, message):
    rules = game(board)
    assert move not in rules.legal(rules.deal()[0])
    with pytest.raises(IllegalMove) as refusal:
        after(rules, move)
    assert str(refusal.value) == f"move 1 ({move}) is illegal: {message}"


def test_a_walk_takes_a_shortest_way(game):
    rules = game("┌@ ─ ┐ _ / └ ─ ┘ ╴E")
    assert events(rules, "b2") == [Walked([(0, 0), (0, 1), (1, 1)])]


def test_no_walk_passes_through_the_gate(game):
    assert walks(game("╶@ ─E ╴ / · _ ·")) == ["b1"]


def test_the_gate_opens_when_every_gem_is_taken(game):
    rules = game("╶* ─@ ─* ╴E / · _ · ·")
    assert walks(rules) == ["a1", "c1"]
    assert "d1" not in walks(rules, "c1")
    assert after(rules, "c1 a1 d1").status == "won"


def test_a_walk_picks_up_only_what_is_at_its_end(game):
    rules = game("╶@ ─* ─k ╴* / ╴E _ ─D ·")
    assert drawn(rules, "d1") == "╶ ─* ─k ╴@ / ╴E _ ─D ·"
    _walked, picked = events(rules, "d1")
    assert picked == PickedUp((3, 0), rules.deal()[0].grid.pieces[3, 0])


def test_a_gem_rides_on_its_tile(game):
    assert drawn(game("╶@ _ ╴E / · ─* ·"), "U") == "╶@ ─* ╴E / · _ ·"


def test_a_door_is_passed_only_with_the_key(game):
    rules = game("╶k ─@ ─D ╴E / · _ · ·")
    assert walks(rules) == ["a1"]
    assert walks(rules, "a1") == ["b1", "c1", "d1"]


def test_a_locked_door_slides(game):
    assert drawn(game("╶@ _ ╴E / ╶k ─D ·"), "U") == "╶@ ─D ╴E / ╶k _ ·"


def test_a_crossing_is_passed_straight_over_with_no_stop(game):
    rules = game("· ╷ · / ╶@ ┼x ╴ / _ ╵E ·")
    assert walks(rules) == ["c2"]
    assert events(rules, "c2") == [Walked([(0, 1), (1, 1), (2, 1)])]


def test_one_walk_may_use_both_roads_of_a_crossing(game):
    rules = game("· ┌ ┐ / ╶@ ┼x ┘ / _ ╵E ·")
    route = [(0, 1), (1, 1), (2, 1), (2, 0), (1, 0), (1, 1), (1, 2)]
    assert events(rules, "b3") == [Walked(route)]


@pytest.mark.parametrize("tile", ["┼x", "─>"])
@pytest.mark.parametrize("beyond", ["_ / · · ╴E", "│ / _ · ╴E"])
def test_a_tile_with_no_stop_needs_a_road_beyond_it(game, tile, beyond):
    assert walks(game(f"╶@ {tile} {beyond}")) == []


@pytest.mark.parametrize(
    ("board", "there"),
    [
        ("╶@ ─> ╴ / _ · ╴E", "c1"),
        ("╶ ─< ╴@ / _ · ╴E", "a1"),
        ("╷@ _ / │v · / ╵ ╴E", "a3"),
        ("╷ _ / │^ · / ╵@ ╴E", "a1"),
    ],
)
def test_wind_is_passed_one_way_only(game, board, there):
    rules = game(board)
    assert walks(rules) == [there]
    assert walks(rules, there) == []


def test_wind_and_a_crossing_are_passed_in_one_go(game):
    rules = game("╶@ ─> ┼x ╴E / _ · · ·")
    assert events(rules, "d1") == [Walked([(0, 0), (1, 0), (2, 0), (3, 0)])]


def test_a_turntable_turns_a_quarter_clockwise_whichever_way_it_slides(game):
    rules = game("╶@ _ ╴E / · └t ·")
    turned = [drawn(rules, "UDUD"[:count]).partition("t")[0][-1] for count in range(5)]
    assert turned == list("└┌┐┘└")


def test_a_portal_leads_to_its_twin_wherever_that_slides(game):
    rules = game("╶@ ╴p · / ╶p _ ╴E")
    assert walks(rules) == ["b1", "a2"]
    assert events(rules, "a2") == [Walked([(0, 0), (1, 0), (0, 1)])]
    assert after(rules, "R c2").status == "won"


def test_pip_may_walk_over_a_portal_without_taking_it(game):
    rules = game("╶@ ─p ╴E / ╶p _ ·")
    assert events(rules, "c1") == [Walked([(0, 0), (1, 0), (2, 0)])]


def test_the_steps_of_each_move_rebuild_the_grid(game):
    rules = game("╶* ─@ _ ╴E / · · │t ·")
    state, _steps = rules.deal()
    for move in "a1", "U", "d1":
        grid = state.grid
        state, steps = rules.play(state, move)
        for step in steps:
            grid = apply(grid, step)
        assert grid == state.grid
    assert state.status == "won"


@pytest.mark.parametrize(
    ("par", "slides", "stars"),
    [(1, 1, 3), (1, 2, 2), (1, 3, 2), (1, 4, 1), (10, 12, 3), (10, 13, 2), (10, 22, 1)],
)
def test_stars_go_by_slides_however_far_pip_walked(game, par, slides, stars):
    rules = game(ONE_SLIDE)
    won = replace(after(rules, "U c1"), slides=slides, length=500)
    assert rules.stars(won, par) == stars


def test_a_game_that_is_not_won_has_no_stars(game):
    rules = game(ONE_SLIDE)
    assert rules.stars(after(rules, "U"), 1) == 0
