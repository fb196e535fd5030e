"""A relay's rules, against its puzzles' own rules and a lamp that is kept by hand."""

import random

import pytest

from game.catalog import open_game
from game.core.errors import BadInput, IllegalMove, MalformedMove
from game.core.leg_session import board_in_play
from game.core.review import run_review
from game.core.session import Session
from game.core.steps import apply, between
from game.relay.legs import Course
from tests.support import session, solution
from tests.support.relay_bots import as_people_do, by_chance, by_hints, play_relay

BEACONS = range(1, 7)
COSTS = (2, 4, 1)


def with_oil(code, oil):
    relay = open_game(code)
    relay.course = Course(relay.legs, oil)
    return relay


def lamp_kept_by_hand(relay, moves):
    """The oil and the boards finished after each move, from the puzzles' own sessions."""
    oil, finished = relay.course.oil, 0
    board = Session(relay.legs[0].rules)
    for move in moves:
        board.play([move])
        oil = max(0, oil - COSTS[finished])
        if board.state.status == "won":
            oil += 15 if board.state.length <= relay.legs[finished].bonus_moves else 0
            finished += 1
            if finished < 3 and oil:
                board = Session(relay.legs[finished].rules)
        yield oil, finished, board.state.grid


@pytest.mark.parametrize("number", BEACONS)
@pytest.mark.parametrize("bot", [as_people_do, by_chance])
def test_a_relay_is_its_boards_played_in_turn_on_one_lamp(number, bot):
    relay = open_game(f"relay1-level{number}-A")
    played = play_relay(relay, bot)
    expected = lamp_kept_by_hand(relay, [move for move, _state in played])
    assert [(s.oil, relay.score(s), s.grid) for _move, s in played] == list(expected)
    end = played[-1][1]
    assert end.status == ("won" if relay.score(end) == 3 else "over")
    assert end.status == "won" or end.oil == 0


@pytest.mark.parametrize("number", BEACONS)
def test_solve_lights_each_beacon_and_its_steps_rebuild_every_grid(number):
    relay = open_game(f"relay1-level{number}-B")
    state, boards = relay.deal()[0], []
    for move in solution(relay).moves:
        boards.append(relay.describe(state)["board"])
        after, steps = relay.play(state, move)
        grid = state.grid
        for step in steps:
            grid = apply(grid, step)
        assert grid == after.grid
        assert apply(after.grid, between(after.grid, state.grid)) == state.grid
        state = after
    assert state.status == "won" and relay.stars(state, 0) >= 2
    assert list(dict.fromkeys(boards)) == ["slide", "match", "maze"]


def test_each_beacon_has_its_worlds_things_and_tricks():
    relays = [open_game(f"relay1-level{number}-A") for number in BEACONS]
    tricks = [set(relay.legs[2].rules.typed_kind.options) for relay in relays]
    for wanted, options in zip(
        ["gems", "doors", "bridges", "wind", "ice", "portals"], tricks, strict=True
    ):
        assert wanted in options
    goals = [{goal.type.name for goal in relay.beacon.charge.goals} for relay in relays]
    for wanted, names in zip(
        ["crabs", "ivy", "lilies", "balloons", "bells", "keys"], goals, strict=True
    ):
        assert wanted in names


def test_a_match_board_has_no_count_of_its_own():
    relay = with_oil("relay1-level3-A", 10_000)
    state = relay.after(relay.deal()[0], by_hints(relay, relay.deal()[0]))
    assert relay.describe(state)["moves_left"] is None
    chance = random.Random(1)
    while state.leg == 1:
        state = relay.after(state, [chance.choice(relay.legal(state))])
        assert state.status == "playing"


def test_the_last_drop_can_win_a_board_and_its_bonus_keeps_the_lamp_alight():
    relay = with_oil("relay1-level1-A", 23)  # the lens is twelve moves from whole
    state = relay.after(relay.deal()[0], by_hints(relay, relay.deal()[0]))
    assert (state.status, state.leg, state.oil) == ("playing", 1, 15)


def test_a_gesture_is_cut_short_where_the_oil_or_the_board_ends():
    relay = with_oil("relay1-level1-A", 5)
    lens = list(by_hints(relay, relay.deal()[0]))
    assert relay.one_turn_of(relay.deal()[0], lens) == lens[:3]
    relay = open_game("relay1-level1-A")
    assert relay.one_turn_of(relay.deal()[0], [*lens, "D"]) == lens


def test_there_is_no_undo():
    game = session("relay1-level1-A")
    game.play(game.rules.legal(game.state)[:1])
    assert game.undo() == [] and game.state.length == 1


def test_the_stars_in_reach_never_rise_and_are_never_fewer_than_those_won():
    relay = open_game("relay1-level2-C")
    *states, end = (state for _move, state in play_relay(relay, as_people_do))
    in_reach = [relay.stars_in_reach(state, 0) for state in states]
    assert in_reach == sorted(in_reach, reverse=True)
    assert in_reach[-1] >= relay.stars(end, 0)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("U D3 left", "U D D D L"),
        ("d3, c4r; C4 R", "d3 c4R c4 R"),
        ("U2R c4→ ↑", "U U R c4R U"),
    ],
)
def test_one_list_holds_the_moves_of_every_puzzle(text, moves):
    relay = open_game("relay1-level1-A")
    assert relay.parse_moves(text) == moves.split() == relay.parse_moves(moves)


def test_bad_moves_and_codes_are_refused_with_their_cause():
    relay = open_game("relay1-level1-A")
    with pytest.raises(MalformedMove, match="move 2"):
        relay.parse_moves("U ?")
    for move in "c4R", "d2":
        with pytest.raises(IllegalMove, match="no move in slide"):
            relay.play(relay.deal()[0], move)
    with pytest.raises(BadInput, match="no level 7; they run from 1 to 6"):
        open_game("relay1-level7-A")
    with pytest.raises(BadInput, match="level1 belongs"):
        open_game("relay1-3x3-A")


def test_a_review_gives_each_board_its_own_moments():
    relay = open_game("relay1-level4-D")
    played = play_relay(relay, as_people_do)
    game = session(relay.code, " ".join(move for move, _state in played))
    review = run_review(relay.review(game.record))
    assert list(review.curve[1:]) == [state.oil for _move, state in played]
    assert len(review.lost) == len(played) and sum(review.lost) > 0
    before = [game.states[moment.move - 1] for moment in review.moments]
    assert len({state.leg for state in before}) > 1
    for state, moment in zip(before, review.moments, strict=True):
        relay.play(state, moment.better)


def test_a_leg_follows_its_relay_and_stops_at_its_own_end():
    game = session("relay1-level1-A")
    lens = board_in_play(game)
    for move in solution(game.rules).moves[:14]:
        game.play([move])
    assert len(lens.catch_up()) == 12 and lens.state.status == "won" and lens.is_passed
    charge = board_in_play(game)
    assert charge.state == game.state.board and charge.state.length == 2


def test_the_command_line_shows_and_solves_a_relay(cli):
    (shown,) = cli.json("show", "relay1-level1-A")
    assert (shown["mode"], shown["board"], shown["score"]) == ("relay", "slide", 0)
    assert shown["oil"] > 0 and len(shown["grid"]) == 3
    (solved,) = cli.json("solve", "relay1-level1-A")
    assert (solved["status"], solved["score"], solved["optimal"]) == ("won", 3, False)
    (end,) = cli.json("show", "relay1-level1-A", "--moves", solved["moves"])
    assert (end["status"], end["board"], end["legal"]) == ("won", "maze", [])
