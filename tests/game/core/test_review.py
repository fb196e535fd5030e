"""Reviews, against brute force."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from game import catalog
from game.core.review import run_review
from game.slide.tiles import from_grid
from tests.support import SHARED, needs_shared, session, solution
from tests.support.match_bots import bots_move
from tests.support.mazes import Model, mixed_code
from tests.support.sliding import distances


def review(game):
    return run_review(game.rules.review(game.record))


def blundering(code, seed, most=60):
    """Mostly the solver's moves. It is sometimes left unfinished."""
    game, chance = session(code), random.Random(seed)
    while game.playing and game.state.length < most:
        astray = chance.random() < 0.3
        moves = game.rules.legal(game.state) if astray else solution(game.rules, game.state).moves
        game.play([chance.choice(moves) if astray else moves[0]])
    return game


def check(game, distance_of):
    found, rules, states = review(game), game.rules, list(game.states)
    true = list(map(distance_of, states))
    assert found.lost == [1 + after - before for before, after in pairwise(true)]
    assert (found.par, found.exact, bool(found.moments)) == (true[0], True, any(found.lost))
    assert [m.cost for m in found.moments] == sorted((m.cost for m in found.moments), reverse=True)
    assert len(found.moments) <= 5
    for moment in found.moments:
        before = states[moment.move - 1]
        assert found.lost[moment.move - 1] > 0
        assert distance_of(rules.play(before, moment.better)[0]) == distance_of(before) - 1
        assert str(moment.cost) in moment.text


def searched(rules):
    """Distances by a plain search through the rules."""

    def distance_of(state):
        layer, seen, steps = [state], set(), 0
        while not any(state.status == "won" for state in layer):
            onward = (rules.play(s, move)[0] for s in layer for move in rules.legal(s))
            new = {from_grid(state.grid): state for state in onward}
            layer, steps = [new[tiles] for tiles in new.keys() - seen], steps + 1
            seen |= new.keys()
        return steps

    return distance_of


@pytest.mark.parametrize("seed", range(10))
def test_a_3x3_is_exact(seed):
    check(blundering(f"slide1-3x3-{seed}", seed), lambda s: distances(3, 3)[from_grid(s.grid)])


@pytest.mark.parametrize("code", ["slide1-level2-A", "slide1-level11-B", "slide1-2x2-swap-A"])
def test_levels_and_swap_are_exact(code):
    game = blundering(code, 3, 14)
    check(game, searched(game.rules))


def test_the_hardest_nailed_4x4_is_proven():
    assert review(blundering("slide1-level25-A", 1, 3)).exact


def test_a_4x4_agrees_with_solving_each_board_afresh():
    game = blundering("5 1 3 4/9 2 7 8/0 14 10 11/6 13 15 12", 1, 25)
    check(game, lambda s: len(solution(game.rules, s).moves) if s.status == "playing" else 0)


@pytest.mark.parametrize("code", ["maze1-6x5-loops-gems-A", *map(mixed_code, range(3, 9))])
def test_a_maze_is_exact(code):
    game = blundering(code.replace("-gems", "") if code.count("-") > 7 else code, 1, 30)
    model = Model(game.rules)

    def distance_of(state):
        facts = game.rules.describe(state)
        keys = frozenset(key["shape"] for key in facts.get("keys", ()) if key["held"])
        start = state.player, facts.get("under", False), frozenset(state.gems), keys
        layer, seen, steps = {start}, set(), 0
        while not any(map(model.is_won, layer)):
            seen |= layer
            layer = {p[0] for at in layer for way in "UDLR" if (p := model.press(at, way))} - seen
            steps += 1
        return steps

    check(game, distance_of)


MAZE = "maze1-9x7-C"


def into_a_dead_end(code, depth):
    """Up to the first side branch that is so deep, and the moves into it and back."""
    game, back = session(code), str.maketrans("UDLR", "DURL")
    for onward in solution(game.rules).moves:
        last = "".join(game.record.moves[-1:]).translate(back)
        walks = [way for way in game.rules.legal(game.state) if way not in (onward, last)]
        for walk in walks:
            if len(walk) == depth:
                return game, walk + walk[::-1].translate(back)
            ways = game.rules.legal(game.rules.after(game.state, walk))
            walks += [walk + way for way in ways if way != walk[-1].translate(back)]
        game.play([onward])
    raise AssertionError("no such branch")


def test_a_dead_end_is_named_with_its_cost():
    game, trip = into_a_dead_end(MAZE, 7)
    number = game.state.length + 1
    game.play(trip)
    (moment,) = review(game).moments
    assert (moment.move, moment.text[:28]) == (number, "This dead end cost 14 steps.")


def test_in_fog_a_wrong_turn_that_was_a_fair_guess_is_called_one():
    game, trip = into_a_dead_end(MAZE.replace("-C", "-fog-C"), 7)
    game.play(trip[:3])
    found = review(game)
    assert found.lost[-3:] == [2, 2, 2]
    assert "nobody could have known" in found.moments[0].text
    assert "Well explored" in found.verdict


def test_fog_forgives_a_first_look_and_blames_a_second():
    game, trip = into_a_dead_end(MAZE.replace("-C", "-fog-C"), 7)
    game.play(trip)
    assert all(moment.cost <= 4 for moment in review(game).moments)  # its last rooms were in sight
    number = game.state.length + 1
    game.play(trip)
    moment = review(game).moments[0]
    assert (moment.move, moment.cost, "Your lamp had shown" in moment.text) == (number, 14, True)


@pytest.mark.parametrize("code", ["slide1-4x4-A", "maze2-9x8-doors-wind-A", "match1-level15-A"])
def test_a_good_game_is_told_so(code):
    game = session(code)
    game.play(solution(game.rules).moves)
    found = review(game)
    assert (any(found.lost), found.moments, found.verdict[:7]) == (False, [], "Perfect")


def test_a_large_board_is_an_estimate_that_still_sees_a_move_taken_back():
    game = session("slide1-5x5-A")
    moves = list(solution(game.rules).moves)
    game.play([*moves[:9], moves[8].translate(str.maketrans("UDLR", "DURL")), *moves[8:]])
    found = review(game)
    assert (found.exact, min(found.lost), found.lost[9]) == (False, 0, 2)
    assert all("About" in moment.text for moment in found.moments)


def test_match_names_what_was_missed():
    game = session("match:1 1 2 1 3/4 3 1 4 2/2 4 3 5 4/5 2 5 3 2/4 5 4 1 1", "b4D")
    (moment,) = review(game).moments
    assert (moment.better, moment.text) == ("c1D", "The better move would have made a line gem.")


def test_match_does_not_judge_by_the_gems_that_fell_in():
    game = blundering("match1-8x8-A", 2, 1)
    rules, start, reviews = game.rules, game.states[0], []
    game.record.turns[0] = game.record.turns[0]._replace(moves=(rules.legal(start)[0],))
    for refills in range(30):
        rules.deal = lambda refills=refills: (replace(start, random=refills), [])
        reviews.append(review(game))
    assert len({found.curve[1] for found in reviews}) > 1
    assert len({(*found.lost, *found.moments) for found in reviews}) == 1
    assert reviews[0].moments[0].better == bots_move(rules, start)


def test_a_review_reports_its_progress_in_order():
    for code in "slide1-3x3-A", "maze2-9x8-gems-A", "match1-6x6-A":
        game = blundering(code, 1, 12)
        shares = list(game.rules.review(game.record))
        assert len(shares) >= game.state.length
        assert shares == sorted(shares)
        assert 0 <= shares[0] < shares[-1] <= 1


def test_the_command_prints_the_promised_keys(cli):
    (found,) = cli.json("review", "1 2 3/4 0 6/7 5 8", "--moves", "D U U L")
    assert found.pop("moments")[0].keys() == {"move", "better", "words"}
    facts = {"length": 4, "par": 2, "lost": [2, 0, 0, 0], "exact": True}
    assert found == {"code": "1 2 3/4 0 6/7 5 8", **facts}
    assert cli.json("review", "match1-6x6-A")[0]["par"] is None
    assert "move 2 (U) is illegal" in cli.complaint("review", "1 2 3/4 0 6/7 5 8", "--moves", "UU")


@needs_shared
def test_real_speed_solves_are_reviewed_with_a_time_for_each_row(cli):
    lines = (SHARED / "boards" / "real-solves.txt").read_text().splitlines()
    text = cli("review", "-", stdin=lines[1].encode())[1]
    assert "Perfect" in text
    times = [float(line.split()[-2]) for line in text.splitlines()[-3:]]
    assert sum(times) == pytest.approx(0.909)
    (found,) = cli.json("review", "-", stdin=lines[2].encode())
    assert (found["exact"], len(found["lost"])) == (False, 98)
    assert catalog.open_game(found["code"]).kind == "slide1-5x5"
