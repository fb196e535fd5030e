import random
from collections import Counter
from functools import reduce

import pytest

from game import catalog
from game.core.steps import apply
from game.match.events import Blast, Cleared, Survived
from game.match.rules import Match2Rules
from scenes.puzzles.match import chain, pacing
from scenes.puzzles.match.pacing import Glance, Pause, in_beats
from tests.support import solution
from tests.support.gems import PAIRING_BOARDS, board_with, events_of_type
from tests.support.match_levels import LEVELS


def blasts_in_order(steps):
    """Every blast of the rules' steps, whether it is an event of its own or part of a wave."""
    blasts = []
    for event in events_of_type(steps, Blast | Cleared):
        if isinstance(event, Cleared):
            blasts += [blast for wave in event.waves for blast in wave.blasts]
        else:
            blasts.append(event)
    return blasts


def in_order(steps):
    """The events of the rules that pacing leaves in their order."""
    events = [event for step in steps for event in step.events]
    own = [event for event in events if type(event).__module__ != pacing.__name__]
    return [event for event in own if not isinstance(event, Blast | Survived)]


def play_in_beats(rules, state, move):
    """Make a move, and assert that its beats tell all that its steps do. Returns the new state."""
    after, steps = rules.play(state, move)
    beats = list(in_beats(steps, state.grid, chain.CHAIN_SECONDS))
    assert reduce(apply, beats, state.grid) == after.grid
    assert events_of_type(beats, Blast) == blasts_in_order(steps)
    assert Counter(events_of_type(beats, Survived)) == Counter(events_of_type(steps, Survived))
    assert in_order(beats) == in_order(steps)
    return after


@pytest.mark.parametrize(
    "code", [*(f"match1-level{n}-B" for n in (5, 19, 30)), "match1-7x7-C", *PAIRING_BOARDS]
)
def test_beats_change_the_board_just_as_the_rules_steps_do(code):
    rules = catalog.open_game(code)
    state = rules.deal()[0]
    for move in ["d5R"] if code in PAIRING_BOARDS else solution(rules).moves:
        state = play_in_beats(rules, state, move)


def test_so_they_do_in_every_level_of_match2():
    chance = random.Random(0)
    for level in LEVELS:
        rules = catalog.open_game(f"match2-level{level.number}-B")
        state = rules.deal()[0]
        while state.status == "playing":
            state = play_in_beats(rules, state, chance.choice(rules.legal(state)))


def timed_beats(move, gap=chain.CHAIN_SECONDS, **tokens):
    """Each beat of a `match2` move's first chain, after the time at which it comes."""
    rules = Match2Rules.from_board(board_with(**tokens))
    state = rules.deal()[0]
    now = 0
    for beat in in_beats(rules.play(state, move)[1], state.grid, gap):
        if beat.falls:
            return
        yield now, beat
        now += sum(pause.seconds for pause in events_of_type([beat], Pause))


def times_of_removal(move, **tokens):
    return {cell: now for now, beat in timed_beats(move, **tokens) for cell, _ in beat.removed}


def test_a_rocket_takes_each_piece_as_it_gets_there_and_glances_off_a_mirror():
    times = times_of_removal("a4", a4="r", e4="mr")
    way = [(0, 3), (1, 3), (2, 3), (3, 3), None, (4, 2), (4, 1), (4, 0)]
    expected = {cell: index * chain.ROCKET_SECONDS for index, cell in enumerate(way) if cell}
    assert times == pytest.approx(expected)
    beats = [beat for _now, beat in timed_beats("a4", a4="r", e4="mr")]
    assert events_of_type(beats, Glance) == [Glance((4, 3))]


def test_a_special_goes_off_only_once_a_blast_has_reached_it():
    times = times_of_removal("a4", a4="r", g4="c")
    assert times[6, 3] == pytest.approx(6 * chain.ROCKET_SECONDS)
    assert times[6, 0] == pytest.approx(9 * chain.ROCKET_SECONDS)


def test_a_dragonflys_target_goes_when_it_lands():
    times = times_of_removal("d4", d4="d", a7="x")
    assert (times[3, 3], times[0, 6]) == pytest.approx((0, chain.FLIGHT_SECONDS))


def test_in_reduced_motion_fewer_than_three_blasts_come_in_a_second():
    beats = timed_beats("a4", chain.CALM_CHAIN_SECONDS, a4="r", b4="c", c4="b", d4="c")
    times = [now for now, beat in beats if events_of_type([beat], Blast)]
    assert len(times) == 4
    assert times[3] - times[0] > 1
