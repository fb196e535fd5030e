from itertools import pairwise

from tests.support import solution
from tests.support.gems import pairing, swap
from tests.support.player import FRAME


def huds_during(player, move):
    """The HUD before a move, and in each frame until the board and its counters rest."""
    huds = [player.seat.hud]
    swap(player, move)
    while player.view.busy or (player.session.playing and player.view.effects.flashes):
        player.app.frame(FRAME)
        huds.append(player.seat.hud)
    return huds


def start_before_the_winning_move(player, code):
    """Returns that move."""
    *early, last = solution(player.start(code).rules).moves
    player.start(code, " ".join(early))
    player.wait(3, 0.1)
    return last


def test_a_goal_counts_its_pieces_one_by_one(player):
    game = player.start("match1-level2-A")
    player.wait(3, 0.1)
    counts = [0]
    for move in solution(game.rules).moves[:3]:
        counts += [hud.goals[0].done for hud in huds_during(player, move)]
    collected = game.state.tally.collected[1]
    assert collected >= 3
    assert list(dict.fromkeys(counts)) == list(range(collected + 1))
    player.tap("u", "u", "u")
    player.wait(1.5, 0.1)
    assert player.seat.hud.goals[0].done == 0


def test_the_score_climbs_through_a_chain_of_blasts(player):
    game = player.start(pairing("p", "3r"))
    huds = huds_during(player, "d5R")
    scores = [int(hud.figures[0].value.replace(",", "")) for hud in huds]
    assert scores == sorted(scores)
    assert max(after - before for before, after in pairwise(scores)) < scores[-1] / 15
    player.settle()
    assert player.seat.hud.figures[0].value == f"{game.state.tally.score:,}"


def test_free_plays_star_meter_fills_gradually_to_the_stars_that_are_won(player):
    last = start_before_the_winning_move(player, "match1-8x8-A")
    shares = [hud.meter.share for hud in huds_during(player, last)]
    assert shares == sorted(shares)
    assert max(after - before for before, after in pairwise(shares)) < 0.04
    assert int(shares[-1] * 3) == player.session.stars


def test_the_goal_is_announced_only_once_its_counter_is_full(player):
    swap(player, start_before_the_winning_move(player, "match1-level2-A"))
    assert player.session.state.status == "won"
    (goal,) = player.seat.hud.goals
    assert goal.done < goal.target
    player.until(lambda: player.view.has_shown_end, FRAME)
    assert player.seat.hud.goals[0].done == goal.target


def test_the_last_moves_stay_urgent_until_the_win_is_shown(player, monkeypatch):
    monkeypatch.setattr("scenes.puzzles.match.hud.FEW_MOVES", 99)
    swap(player, start_before_the_winning_move(player, "match1-level2-A"))
    assert player.seat.hud.dial.urgent
    player.until(lambda: player.view.has_shown_end)
    assert not player.seat.hud.dial.urgent


def test_hurrying_through_a_win_leaves_the_counters_at_their_end(player):
    swap(player, start_before_the_winning_move(player, "match1-level2-A"))
    player.tap("space")
    player.until(lambda: not player.view.busy, FRAME)
    hud = player.seat.hud
    assert hud.goals[0].done == hud.goals[0].target
