from functools import reduce
from itertools import combinations

import pytest

from game import catalog
from game.core.kind import Kind
from game.core.steps import apply
from game.match.notation import move_cells
from scenes.devices.events import Steer
from scenes.puzzles.match.pacing import Ripple, Spare, WindUp, in_beats
from scenes.ui.look import WORLDS
from tests.support import session, solution
from tests.support.gems import pairing

PAIRINGS = [pairing(*pair.split()) for pair in ("2r 3c", "2r 3b", "2b 3b", "p 3r", "p 3b", "p p")]
BOARD = "match:4 2 3 5 6 5/1 3 2 6 5 6/2 1 4 5 7 3/1 4 3 7 2 7"


@pytest.mark.parametrize("how", ["drag", "clicks", "wasd", "space"])
def test_each_way_to_swap(player, how):
    session = player.start(BOARD)
    first, second = player.view.centre_of((1, 2)), player.view.centre_of((0, 2))
    if how == "drag":
        player.drag(first, second)
    elif how == "clicks":
        player.click(first)
        player.click(second)
    else:
        player.tap("R", "D", "D", *(["a"] if how == "wasd" else ["space", "L"]))
    player.settle()
    assert session.record.moves == ["b3L"]
    assert player.drawn_pieces() == session.state.grid.pieces


def test_a_swap_that_matches_nothing_returns(player):
    session = player.start(BOARD)
    player.tap("d")
    player.wait(0.1)
    assert player.drawn_pieces() != session.state.grid.pieces
    player.settle()
    assert (player.drawn_pieces(), session.state.length) == (session.state.grid.pieces, 0)


def swap(player, first, second):
    player.drag(player.view.centre_of(first), player.view.centre_of(second))


def test_a_swap_during_a_cascade_means_the_gems_that_were_seen(player):
    session = player.start("match:5 6 7/6 5 6/4 7 5/2 3 4/1 2 1/3 1 4")
    seen = session.state.grid.pieces
    swap(player, (1, 5), (1, 4))  # everything above the fifth row is about to fall
    swap(player, (1, 0), (1, 1))
    assert session.record.moves == ["b6U", "b2D"]
    assert session.states[1].grid.pieces[1, 1] == seen[1, 0]


def test_gems_that_are_gone_or_parted_cost_nothing(player):
    session = player.start(BOARD)
    swap(player, (1, 2), (0, 2))
    swap(player, (0, 0), (1, 0))  # parted
    swap(player, (0, 3), (1, 3))  # gone
    assert session.state.length == 1


def test_a_hint_is_a_legal_move_and_is_off_in_blitz(player):
    session = player.start("match1-8x8-X")
    player.tap("h")
    player.until(lambda: player.view.hint)
    assert player.view.hint[0] in player.legal
    assert session.record.assisted
    session = player.start("match1-8x8-blitz-Y")
    player.move(player.legal[0])
    player.tap("h", "u")
    player.wait(0.5)
    assert (player.view.hint, session.state.length, session.record.assisted) == ((), 1, False)


def test_blitz_ends_when_its_time_is_up(player):
    session = player.start("match1-8x8-blitz-X")
    session.record.elapsed_ms = 59_950
    player.move(player.legal[0])
    player.until(lambda: player.screen == "Result")
    assert player.reads("Time’s up!")


def win(player, code):
    session = player.start(code)
    for move in solution(session.rules).moves:
        player.move(move)
    player.until(lambda: player.screen == "Result")
    player.wait(0.6, 0.1)
    return session


def test_enter_and_clicks_do_not_dismiss_a_result_that_has_only_just_appeared(player):
    session = player.start("match1-8x8-blitz-X")
    player.move(player.legal[0])
    session.record.elapsed_ms = 60_000
    player.until(lambda: player.screen == "Result")
    player.tap("return", "space")
    player.press("New game")
    assert player.screen == "Result"
    player.wait(0.6)
    player.tap("return")
    assert player.screen == "Play"


@pytest.mark.parametrize("level", [1, 8, 28])
def test_the_cursor_reaches_every_gem_and_never_a_hole(player, level):
    grid, seen = player.start(f"match1-level{level}-A").state.grid, set()
    controls = player.seat.controls
    waiting = [controls.cursor]
    while waiting:
        seen.add(here := waiting.pop())
        for way in "UDLR":
            controls.cursor = here
            controls.handle(Steer(way))
            waiting += {controls.cursor} - seen
    assert seen == set(grid.open_cells())


def test_a_move_made_over_the_goal_card_dismisses_it_and_is_played(player):
    player.open(session("match1-level8-A"))
    assert player.reads("Collect")
    swap(player, *move_cells(move := player.legal[0]))
    assert (player.session.record.moves, player.reads("Collect")) == ([move], False)


def test_the_goal_card_leaves_by_itself_within_three_seconds(player):
    player.open(session("match1-level8-A"))
    player.wait(2.9, 0.1)
    assert player.seat.goal_card is None


@pytest.mark.parametrize(
    "code", [*(f"match1-level{n}-B" for n in (5, 19, 30)), "match1-7x7-C", *PAIRINGS]
)
def test_beats_change_the_board_just_as_the_rules_steps_do(code):
    rules = catalog.open_game(code)
    state = rules.deal()[0]
    for move in ["d5R"] if ":" in code else solution(rules).moves:
        grid, (state, steps) = state.grid, rules.play(state, move)
        beats = list(in_beats(steps))
        assert reduce(apply, beats, grid) == state.grid
        news = [
            e for beat in beats for e in beat.events if not isinstance(e, WindUp | Spare | Ripple)
        ]
        assert news == [event for step in steps for event in step.events]


def test_each_pairing_has_a_name_of_its_own_and_no_two_labels_overlap(player):
    names = set()
    for board in PAIRINGS:
        player.start(board)
        player.move("d5R")
        player.until(lambda: player.view.effects.labels, 0.05)
        names.add(player.view.effects.labels[0].lettering.args[0])
        while player.view.busy:
            player.view.update(0.05)
            places = [label.place for label in player.view.effects.labels]
            assert not any(a.colliderect(b) for a, b in combinations(places, 2))
    assert len(names) == 6


def test_spare_moves_drain_their_counter_one_by_one(player):
    game = player.start("match1-level1-A")
    *early, last = solution(game.rules).moves
    for move in early:
        player.move(move)
    player.settle()
    player.move(last)
    readings = []
    while player.view.busy:
        readings.append(int(player.seat.hud.dial.value))
        player.view.update(0.05)
    assert list(dict.fromkeys(readings)) == list(range(20 - game.state.length, -1, -1))


def test_a_good_score_is_not_headed_out_of_moves_and_a_loss_shows_how_near_it_was(player):
    assert win(player, "match1-8x8-X").stars
    assert not player.reads("Out of moves")
    game = player.start("match1-level25-A")
    while game.playing:
        player.move(player.legal[0])
    player.until(lambda: player.screen == "Result")
    for goal in game.rules.level.goals:
        assert player.reads(f"{goal.progress(game.state.tally):,}/{goal.target:,}")


def test_a_tip_goes_when_it_is_no_longer_true(player):
    player.start("match1-8x8-blitz-X")
    assert player.reads("begin with")
    player.move(player.legal[0])
    player.settle()
    assert not player.reads("begin with")


def test_zen_travels_to_the_next_world_with_each_level(player):
    player.start("match1-8x8-zen-A")
    first = WORLDS.index(player.scene.world)
    while player.session.state.tally.score < 2000:
        player.move(player.legal[0])
    player.settle()
    assert player.scene.world == WORLDS[(first + 1) % 6]


def test_the_zen_card_goes_on_with_zen_after_a_game_of_another_size(player):
    zen = player.start("match1-8x8-zen-A")
    player.move(player.legal[0])
    player.data.choose_kind(Kind("match", 1, (7, 6)))
    player.nav.go_home()
    player.press("More ways", 1)
    player.press("Zen")
    player.until(lambda: player.screen == "Play")
    assert player.session.record.id == zen.record.id


def test_space_that_was_meant_for_a_gem_does_not_leave_a_blitz_result(player):
    player.start("match1-8x8-blitz-A")
    player.move(player.legal[0])
    player.session.record.elapsed_ms = 60_000
    player.until(lambda: player.screen == "Result")
    player.wait(0.7, 0.1)
    player.tap("space")
    assert player.scene.counting > 1.1  # it still hurries the stars
    player.wait(0.3, 0.1)
    player.tap("space")
    assert player.screen == "Result"


@pytest.mark.parametrize("delay", [0.03, 0.09, 0.12, 0.15, 0.21])
@pytest.mark.parametrize("how", ["drag", "clicks", "wasd", "space"])
def test_input_just_after_a_refused_swap_means_the_gem_in_that_cell(player, how, delay):
    session = player.start(BOARD)
    player.tap("R", "D", "D", "d")  # b3 and c3 match nothing
    player.wait(delay, 0.01)
    assert session.state.length == 0
    if how == "drag":
        swap(player, (1, 2), (0, 2))
    elif how == "clicks":
        player.click(player.view.centre_of((1, 2)))
        player.click(player.view.centre_of((0, 2)))
    else:
        player.tap(*(["a"] if how == "wasd" else ["space", "L"]))
    assert session.record.moves == ["b3L"]
