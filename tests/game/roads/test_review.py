"""Reviews, which judge a game by its slides."""

import random

from game.catalog import open_game
from game.core.record import Record, Turn
from game.core.review import run_review

ONE_SLIDE = "╶ ─@ _ ╴E / · · ─ ·"


def review(rules, moves):
    return run_review(rules.review(Record(rules.code, [Turn(tuple(moves.split()), 0)], 1)))


def test_walks_cost_nothing(game):
    found = review(game(ONE_SLIDE), "a1 b1 U a1 c1 d1")
    assert (found.lost, found.moments) == ([0] * 6, [])
    assert found.curve == [1, 1, 1, 0, 0, 0, 0]
    assert (found.par, found.exact, found.counted_length) == (1, True, 1)
    assert found.verdict == "Perfect: nothing was wasted."


def test_a_wasted_slide_costs_itself_and_its_undoing(game):
    found = review(game("╶@ _ ─ ╴E / · ─ · ·"), "L R U d1")
    (moment,) = found.moments
    assert found.lost == [2, 0, 0, 0]
    assert (moment.move, moment.better, moment.cost, moment.sequel) == (1, "U", 2, ["d1"])
    assert moment.text == "Another slide would have done more. That cost 2 slides."


def test_a_missed_walk_is_named(game):
    found = review(game("╶# ┐@ _ · / ·# ─ ╵E ·#"), "L R a1 R U c2")
    (moment,) = found.moments
    assert (moment.move, moment.better) == (1, "a1")
    assert moment.text.startswith("Pip should have walked to the marked tile first.")


def test_a_dead_end_is_the_worst_moment(game):
    found = review(game("╶# ─<# ─#@ _ ╴E / ·# ·# ·# ─ ·#"), "U D a1 U")
    assert found.verdict == "After this there was no way to the gate."
    assert [(moment.move, moment.better) for moment in found.moments] == [(3, "U"), (2, "e1")]
    assert (len(found.lost), len(found.curve)) == (4, 5)


def test_a_game_with_no_moves_has_only_its_par(game):
    found = review(game(ONE_SLIDE), "")
    assert (found.lost, found.moments, found.curve, found.par) == ([], [], [1], 1)


def test_distances_that_are_not_proven_make_an_estimate(game, monkeypatch):
    monkeypatch.setattr("game.roads.review.MOST_POSITIONS", 1)
    found = review(game("╶@ _ ─ ╴E / · ─ · ·"), "L R U d1")
    assert (found.par, found.exact, sum(found.lost)) == (1, False, 2)


def test_a_poor_estimate_never_charges_more_than_taking_the_move_back(monkeypatch):
    monkeypatch.setattr("game.roads.review.MOST_POSITIONS", 1)
    rules = open_game("roads1-4x3-A")
    choices = random.Random(0)
    state, _steps = rules.deal()
    moves = []
    for _move in range(12):
        moves.append(choices.choice(rules.legal(state)))
        state = rules.after(state, moves[-1:])
    found = review(rules, " ".join(moves))
    assert not found.exact
    for move, lost in zip(moves, found.lost, strict=True):
        assert 0 <= lost <= 2 * rules.count([move])
