"""Night flight's rules: its oil, charms, tools and choices."""

import random
from dataclasses import replace

import pytest

from assets import ASSETS
from game.catalog import open_game
from game.core.errors import BadInput, IllegalMove
from game.core.steps import apply
from game.relay.flight import tools
from game.relay.flight.charms import CHARMS, FAR, TIES
from game.relay.flight.lamp import MOST_FREE_MOVES, SPECIALS, Lamp
from game.relay.flight.perch import draw_perch
from game.relay.flight.routes import PUZZLES, SET_PIECES, TWISTS, Route
from game.relay.flight.state import Perch, Stop
from game.relay.flight.tools import BOARD_TOOLS, TOOLS
from tests.support import session, solution
from tests.support.flight_bots import bot_that_chooses, choose_at_random, play_board
from tests.support.flights import about_to_end, first_flight_to, flown_until, on_board, with_stock
from tests.support.relay_bots import by_chance, play_relay, returned_by

FLIGHT = open_game("relay1-flight-A")
PRICES = {"slide": 2, "match": 4, "maze": 1, "roads": 4}
EVERY_TWIST = [
    (puzzle, twist, max(height, 1))
    for table in (TWISTS, SET_PIECES)
    for puzzle, twists in table.items()
    for twist, height in twists.items()
]


def finished(state):
    """The state once the bot has won its board."""
    while not state.perch:
        state = FLIGHT.after(state, FLIGHT.one_turn_of(state, play_board(FLIGHT, state)))
    return state


def won_by_solver(state):
    return FLIGHT.after(state, solution(state.visit.leg.rules, state.board).moves)


def counted_move(state):
    rules = state.visit.leg.rules
    return next(filter(rules.is_counted, rules.legal(state.board)))


def test_there_are_enough_gifts_each_with_a_picture_and_half_the_charms_tie_two_puzzles():
    assert len(CHARMS) >= 20 and len(TOOLS) >= 6
    assert all((ASSETS / "charms" / f"{name}.webp").exists() for name in CHARMS | TOOLS)
    spent_in = {tool.name: puzzle for puzzle, tool in BOARD_TOOLS.items()}
    spent_in |= {puzzle: puzzle for puzzle in PUZZLES} | dict.fromkeys(SPECIALS, "match")
    assert all(spent_in[charm.earnings[0].reward] != charm.puzzle for charm in TIES)
    assert 2 * len(TIES) >= len(CHARMS)


@pytest.mark.parametrize("seed", range(6))
def test_with_no_gift_the_oil_is_what_an_independent_ledger_says(seed):
    flight = open_game(f"relay1-flight-{seed}")
    state, _steps = flight.deal()
    oil, moves_on_board = 120, 0
    while state.status == "playing":
        if state.perch:
            offer = state.perch._replace(gifts=())
            state = flight.after(replace(state, perch=offer), [f"fly-{offer.routes[1].puzzle}"])
            moves_on_board = 0
        route = state.visit.route
        for move in flight.one_turn_of(state, play_board(flight, state)):
            if route.puzzle != "roads" or move in "UDLR":
                oil = max(0, oil - PRICES[route.puzzle])
                moves_on_board += 1
            state = flight.after(state, [move])
        if state.perch:
            oil += max(4, 14 - route.number) + 10 * route.is_stormy + 14 * (route.number % 5 == 4)
            oil += 10 * (moves_on_board <= state.visit.leg.bonus_moves)
        assert state.oil == oil
    assert (oil, state.status) == (0, "over") and flight.score(state) == state.leg


@pytest.mark.parametrize("seed", range(5))
def test_every_legal_move_can_be_made_and_typed_and_its_steps_give_the_new_grid(seed):
    flight = open_game(f"relay1-flight-{seed}")
    state, _steps = flight.deal()
    for made, reached in play_relay(flight, bot_that_chooses(choose_at_random)):
        legal = flight.legal(state)
        assert flight.parse_moves(" ".join(legal)) == legal
        for move in [made, *random.Random(state.length).sample(legal, min(3, len(legal)))]:
            after, steps = flight.play(state, move)
            grid = state.grid
            for step in steps:
                grid = apply(grid, step)
            assert grid == after.grid and after.length == state.length + 1
        assert len(reached.lamp.charms) <= 4
        state = reached


def test_chance_soon_runs_dry():
    flights = [open_game(f"relay1-flight-{seed}") for seed in range(9)]
    assert sorted(len(play_relay(f, by_chance)[-1][1].way) for f in flights)[4] <= 2


@pytest.mark.parametrize(("puzzle", "twist", "height"), EVERY_TWIST)
def test_every_board_can_be_finished_given_oil_even_after_its_tool_is_misused(
    puzzle, twist, height
):
    tool = BOARD_TOOLS[puzzle].name
    for seed in "ABC":
        state = on_board(puzzle, oil=9000, number=height, seed=seed, twist=twist, **{tool: 2})
        choices = random.Random(seed)
        for _move in range(12):
            if not state.perch:
                legal = FLIGHT.legal(state)
                uses = [move for move in legal if move.startswith(tool)]
                is_due = uses and state.board.length >= 4
                state = FLIGHT.after(state, [choices.choice(uses if is_due else legal)])
        if not state.perch:
            state = finished(state) if puzzle == "match" else won_by_solver(state)
        assert state.board.status == "won"


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_boards_grow_and_can_still_be_dealt_far_out(puzzle):
    counts = [on_board(puzzle, number=number).visit.leg.bonus_moves for number in (0, 7, 15)]
    assert counts == sorted(set(counts))
    assert on_board(puzzle, number=61).visit.leg.bonus_moves > counts[1]


@pytest.mark.parametrize(
    ("charm", "puzzle", "reward", "amount"),
    [
        ("anvil", "maze", "hammer", 2),
        ("soap", "maze", "slide", 6),
        ("pail", "maze", "spade", 1),
        ("bell", "maze", "bomb", 2),
        ("shears", "maze", "spring", 1),
        ("toadstool", "slide", "spring", 3),
        ("compass", "slide", "roads", 5),
        ("rainbow", "slide", "prism", 2),
        ("firework", "roads", "row", 4),
        ("domino", "roads", "magnet", 1),
    ],
)
def test_a_charm_earns_in_its_own_puzzle_and_in_no_other(charm, puzzle, reward, amount):
    assert won_by_solver(on_board(puzzle, [charm])).lamp.stock == {reward: amount}
    assert not finished(on_board("match", [charm])).lamp.stock


def test_match_counts_specials_and_cascades_but_not_those_of_its_finale():
    for seed in "ABCDEF":
        state = on_board("match", ["yarn", "teapot"], seed=seed, row=3)
        specials = cascades = 0
        while not state.perch:
            state, steps = FLIGHT.play(state, play_board(FLIGHT, state)[0])
            names = [[type(event).__name__ for event in step.events] for step in steps]
            own = steps[: names.index(["Finale"])] if ["Finale"] in names else steps
            specials += sum(
                p.type not in ("gem", "crate", "strong_crate") for s in own for _c, p in s.removed
            )
            cascades += max(getattr(e, "multiplier", 0) for s in own for e in s.events) >= 4
        assert state.lamp.count("maze") == min(30, 3 * specials)
        assert sum(g.amount for g in state.visit.gains if g.source == "teapot") == 11 * cascades


@pytest.mark.parametrize(
    ("charm", "before", "extra"),
    [
        ("honey", [], 8),
        ("coin", [], 10),
        ("pinwheel", ["maze", "slide", "match"], 9),
        ("pinwheel", ["maze", "slide"], 0),
        ("comet", ["slide"], 18),
        ("comet", [], 0),
        ("umbrella", [], 0),
    ],
)
def test_a_charm_pays_oil_only_on_its_terms(charm, before, extra):
    way = tuple(Stop(Route(puzzle, "", 0), had_bonus=True) for puzzle in before)
    plain, charmed = (replace(on_board("maze", charms), way=way) for charms in ([], [charm]))
    assert won_by_solver(charmed).oil - won_by_solver(plain).oil == extra


def test_the_clover_takes_all_four_puzzles():
    way = tuple(Stop(Route(puzzle, "", 0)) for puzzle in ("slide", "match", "roads"))
    state = on_board("maze", ["clover"])
    assert won_by_solver(replace(state, way=way)).lamp.stock == {"kite": 1}
    assert won_by_solver(replace(state, way=way[1:])).lamp.stock == {}


def test_charms_change_prices_deals_and_counts():
    def burnt(state):
        return state.oil - FLIGHT.after(state, [counted_move(state)]).oil

    assert [burnt(on_board(puzzle, ["skate", "horseshoe"])) for puzzle in PUZZLES] == [1, 5, 1, 4]
    assert on_board("match", ["palette"]).visit.leg.rules.level.colours == 4
    assert on_board("match", ["hourglass"]).visit.leg.bonus_moves == 9
    opened = on_board("match", row=2, prism=1)
    assert sorted(p.type for p in opened.grid.pieces.values() if p.type in SPECIALS) == [
        "prism",
        "row",
        "row",
    ]
    assert not opened.lamp.stock and on_board("maze", row=2).lamp.stock == {"row": 2}


def test_free_moves_and_retraced_steps_burn_nothing_but_count_against_the_bonus():
    state = on_board("maze", ["loaf"], maze=1)
    way = counted_move(state)
    back = {"U": "D", "D": "U", "L": "R", "R": "L"}[way]
    state = FLIGHT.after(state, [way, back, way, back])
    assert (state.oil, state.lamp.stock, state.visit.counted_moves) == (500, {}, 4)


def test_the_stock_is_capped():
    state = won_by_solver(on_board("maze", ["anvil", "soap"], hammer=3, slide=14))
    assert state.lamp.stock == {"hammer": 4, "slide": MOST_FREE_MOVES["slide"]}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_tool_is_free_is_used_up_and_is_refused_without_one(puzzle):
    tool = BOARD_TOOLS[puzzle].name
    state = on_board(puzzle, seed="B", **{tool: 1})
    move = next(iter(tools.uses_of_tool(state.visit.leg.rules, state.board)))
    after = FLIGHT.after(state, [move])
    assert after.grid != state.grid and after.oil >= state.oil
    assert (after.lamp.stock, after.visit.counted_moves) == ({}, 0)
    with pytest.raises(IllegalMove, match="none of that tool"):
        FLIGHT.after(with_stock(state), [move])
    with pytest.raises(IllegalMove, match="cannot be used there"):
        FLIGHT.after(state, [f"{tool}-z9"])


def test_a_kite_counts_a_board_for_no_oil_but_not_a_set_piece():
    flown = FLIGHT.after(on_board("match", kite=1), ["kite"])
    assert (FLIGHT.score(flown), flown.oil, flown.lamp.stock) == (1, 500, {})
    big = on_board("maze", number=4, twist="doors", kite=1)
    assert "kite" not in FLIGHT.legal(big)
    with pytest.raises(IllegalMove, match="set piece"):
        FLIGHT.after(big, ["kite"])


def test_the_last_drop_ends_a_flight_unless_it_wins_or_there_is_a_flask():
    state = on_board("maze", oil=1)
    assert FLIGHT.after(state, [counted_move(state)]).status == "over"
    saved = FLIGHT.after(with_stock(state, flask=1), [counted_move(state)])
    assert (saved.status, saved.oil, saved.lamp.stock) == ("playing", 15, {})
    assert won_by_solver(replace(state, oil=state.visit.leg.fewest_moves)).oil == 13 + 10


def test_a_fifth_charm_replaces_one_and_a_route_waits_for_the_gift():
    state = won_by_solver(on_board("maze", ["honey", "coin", "skate", "drum"]))
    state = replace(state, perch=Perch(("anvil", "yarn", "kite"), state.perch.routes))
    fly = f"fly-{state.perch.routes[0].puzzle}"
    for refused in "take-anvil", fly, "U", "trade-yarn-anvil":
        with pytest.raises(IllegalMove, match="choose one of trade-honey-anvil"):
            FLIGHT.after(state, [refused])
    onward = FLIGHT.after(state, ["trade-coin-anvil", fly])
    assert [charm.name for charm in onward.lamp.charms] == ["honey", "skate", "drum", "anvil"]
    assert (onward.leg, onward.perch) == (1, None)


def test_dice_roll_only_the_question_that_is_asked():
    state = with_stock(won_by_solver(on_board("maze")), dice=2)
    rolled = FLIGHT.after(state, ["dice"])
    assert rolled.perch.gifts != state.perch.gifts and rolled.perch.routes == state.perch.routes
    again = FLIGHT.after(rolled, [FLIGHT.legal(rolled)[0], "dice"])
    assert again.perch.routes != state.perch.routes and "dice" not in FLIGHT.legal(again)


def test_some_charms_are_offered_only_far_out_and_every_fifth_board_is_a_set_piece():
    def offered(flown):
        return {gift for seed in range(300) for gift in draw_perch(str(seed), flown, Lamp()).gifts}

    assert offered(FAR) == CHARMS.keys() | TOOLS.keys()
    assert offered(FAR) - offered(FAR - 1) == {"rainbow", "bell", "comet", "clover"}
    for flown in range(1, 16):
        first, second = draw_perch("A", flown, Lamp()).routes
        assert first.puzzle != second.puzzle
        assert (first.twist in SET_PIECES[first.puzzle]) == (flown % 5 == 4)


def test_words_are_read_in_any_case_beside_the_puzzles_moves():
    typed = "U2 Take-Anvil,FLY-MAZE spring-left spring-u hammer-C4 dice d3 kite"
    printed = "U U take-anvil fly-maze spring-L spring-U hammer-c4 dice d3 kite"
    assert FLIGHT.parse_moves(typed) == printed.split()
    with pytest.raises(BadInput, match="flight or a level"):
        open_game("relay1-flite-A")


def test_show_tells_the_lamp_and_the_choice(cli):
    game = first_flight_to(lambda state: state.perch and state.perch.gifts and state.lamp.charms)
    (shown,) = cli.json("show", game.rules.code, "--moves", " ".join(game.record.moves))
    assert (shown["score"], shown["oil"]) == (len(game.state.way), game.state.oil)
    assert shown["charms"] == [charm.name for charm in game.state.lamp.charms]
    assert shown["legal"][:3] == [f"take-{gift}" for gift in shown["gifts"]]
    assert (
        "choose: take-" in cli("show", game.rules.code, "--moves", " ".join(game.record.moves))[1]
    )


def test_the_solver_flies_on_from_any_state_to_the_end():
    game = flown_until(1, lambda state: state.oil < 30)
    assert game.rules.after(game.state, solution(game.rules, game.state).moves).status == "over"


def test_a_review_finds_a_wasted_step_and_charts_the_oil():
    game, last = about_to_end(2)
    game.play([last])
    review = returned_by(game.rules.review(game.record))
    assert list(review.curve) == [state.oil for state in game.states]
    assert len(review.lost) == game.state.length and review.moments
    for moment in review.moments:
        before = session(game.rules.code, " ".join(game.record.moves[: moment.move - 1]))
        assert before.play([moment.better]) is not None and not game.states[moment.move - 1].perch


@pytest.mark.parametrize("puzzle", ["slide", "maze", "roads"])
@pytest.mark.parametrize("number", [0, 4, 6, 8])
def test_a_bonus_that_needs_no_luck_can_always_be_won(puzzle, number):
    twists = SET_PIECES[puzzle] if number == 4 else TWISTS[puzzle]
    for seed in "ABCD":
        twist = [name for name, height in twists.items() if height <= number * 7 // 4][-1]
        state = on_board(puzzle, number=number, seed=seed, twist=twist)
        assert state.board.status == "playing" and won_by_solver(state).way[-1].had_bonus
