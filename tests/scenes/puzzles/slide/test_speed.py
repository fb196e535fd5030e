"""Playing Speed."""

from game.slide.averages import DNF, solve_times
from scenes.puzzles.slide.settings import HOVER_MOVES
from tests.support import solution


def test_speed_deals_at_once_and_counts_an_abandoned_solve_as_a_dnf(player):
    session = player.start("slide1-2x2-speed-A")
    player.tap(*solution(session.rules).moves)
    assert (player.screen, session.playing, player.view.busy) == ("Play", False, False)
    player.tap("space", "space")  # a scramble that was never begun counts for nothing
    rules, state = player.session.rules, player.session.state
    player.tap(next(m for m in rules.legal(state) if rules.play(state, m)[0].status == "playing"))
    player.tap("space")
    assert solve_times(player.seat.hud.inset.past.results) == [session.elapsed_ms, DNF]


def test_the_clock_shows_tenths_during_a_solve_and_milliseconds_after_it(player):
    session = player.start("slide1-2x2-speed-A")
    assert player.seat.hud.dial.value == "0.0"
    player.tap(*solution(session.rules).moves)
    assert player.seat.hud.dial.value == f"{session.elapsed_ms / 1000:.3f}"


def test_speed_keeps_its_scenery_from_one_scramble_to_the_next(player):
    worlds = set()
    for seed in "ABCDE":
        player.start(f"slide1-4x4-speed-{seed}")
        worlds.add(player.scene.world)
    assert len(worlds) == 1


def test_speed_moves_on_hover_once_the_pointer_has_found_the_gap(player):
    session = player.start("slide1-4x4-speed-A")  # the gap is at (1, 0)
    player.data.set(HOVER_MOVES, True)
    for cell in (3, 0), (2, 0), (1, 0), (1, 1), (3, 1):
        player.point(player.view.centre_of(cell))
    assert session.record.moves == ["U", "L", "L"]


def test_a_long_tip_leaves_the_figures_above_it_in_sight(player):
    player.start("slide1-4x4-speed-A")
    places = dict(player.words())
    first_line = next(at for words, at in places.items() if words.startswith("The clock"))
    assert first_line[1] - places["0"][1] > player.scene.page.px(36)
