"""The search: what it proves, when it pauses, and what it says when it cannot prove or win."""

import random

import pytest

from game.catalog import open_game
from game.core.search import Solution, best_solution
from game.roads import solver
from tests.support import solution
from tests.support.roads import ROADS_LEVELS, Model


def test_an_open_road_needs_no_slide(game):
    assert solution(game("╶@ ─ ╴E / · _ ·")) == Solution(["c1"], optimal=True)


def test_pip_walks_only_when_he_must(game):
    assert solution(game("╶ ─@ _ ╴E / · · ─ ·")).moves == ["U", "d1"]
    assert solution(game("╶# ┐@ _ / ·# ─ ╵E")).moves == ["a1", "R", "U", "c2"]


def test_the_key_is_fetched_before_the_gem_behind_its_door(game):
    assert solution(game("╶k ┬@ ─D ╴* / _ ╵E · ·")).moves == ["a1", "d1", "b2"]


def test_a_gem_downwind_is_taken_last(game):
    assert solution(game("┌@ ─> ─* ╴E / ╵* _ · ·")).moves == ["a2", "c1", "d1"]


def test_a_board_that_cannot_be_won_has_no_moves(game):
    assert solution(game("╶@ _ ╴E / · │ ·")) == Solution([], optimal=False)


def test_a_long_search_pauses_before_its_one_answer():
    rules = open_game("roads1-4x4-A")
    *pauses, answer = rules.solve(rules.deal()[0])
    assert set(pauses) == {None}
    assert answer.optimal


@pytest.mark.parametrize(
    ("search", "limit"), [("solve", "MOST_POSITIONS"), ("suggest", "MOST_POSITIONS_FOR_A_HINT")]
)
def test_past_its_limit_a_search_estimates_but_a_deal_is_proven(monkeypatch, search, limit):
    monkeypatch.setattr(f"game.roads.rules.{limit}", 5)
    rules = open_game("roads1-3x3-A")
    first, _steps = rules.deal()
    assert best_solution(getattr(rules, search)(first)).optimal
    state = rules.after(first, ["R"])
    estimate = best_solution(getattr(rules, search)(state))
    assert not estimate.optimal
    assert rules.after(state, estimate.moves).status == "won"


def test_an_estimate_does_not_shuffle_for_ever_beside_the_gate(game):
    """By nearness to the gate alone, this board takes more than 100,000 positions."""
    rules = game("│ ┌ └ ┌ / ╷E _ ┐ ┘@ / ┘ ┘ ┘ ─ / ┐ ─ ┌ └")
    first, _steps = rules.deal()
    *pauses, estimate = solver.solve(rules.tray, *rules.position(first), most_positions=0)
    assert len(pauses) * solver.POSITIONS_A_SLICE < 10_000
    assert rules.after(first, estimate.moves).status == "won"


@pytest.mark.parametrize("number", ROADS_LEVELS)
def test_rules_and_solver_agree_with_the_independent_model_off_the_best_way(number):
    rules = open_game(f"roads1-level{number}-X")
    choices = random.Random(number)
    model = Model(rules)
    state, _steps = rules.deal()
    position = model.start
    for _move in range(60):
        moves = model.moves(position)
        assert sorted(rules.legal(state)) == sorted(moves)
        move = choices.choice(sorted(moves))
        if moves[move].pip == model.gate:
            break
        state, _steps = rules.play(state, move)
        position = moves[move]
        assert Model(rules, state).start == position
    best = solution(rules, state)
    assert (rules.count(best.moves) if best.moves else None) == model.par(position)
    assert (rules.after(state, best.moves).status == "won") == best.optimal
