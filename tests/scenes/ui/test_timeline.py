import pytest

from scenes.ui.easing import accelerate
from scenes.ui.timeline import Timeline


def test_a_timeline_is_painted_while_a_tween_runs_and_once_more_at_its_end():
    timeline = Timeline()
    timeline.tween(0.25, delay=0.25)
    changes = []
    for _frame in range(7):
        timeline.advance(0.1)
        changes.append(timeline.take_change())
    assert changes == [False, False, True, True, True, False, False]


def test_a_tween_that_begins_and_ends_within_one_frame_is_painted():
    timeline = Timeline()
    timeline.tween(0.01, delay=0.01)
    timeline.advance(1)
    assert (timeline.take_change(), timeline.is_at_rest) == (True, True)


def test_a_tween_gives_its_eased_value_and_its_frame():
    timeline = Timeline()
    tween = timeline.tween(2, accelerate)
    timeline.advance(1)
    assert (tween.progress, tween.value, tween.frame(8)) == (0.5, 0.25, 4)
    timeline.advance(5)
    assert (tween.value, tween.frame(8), tween.is_over) == (1, 7, True)


def test_a_hurried_tween_goes_on_from_where_it_was():
    timeline = Timeline()
    tween = timeline.tween(1)
    timeline.advance(0.2)
    tween.hurry(8)
    assert (tween.progress, tween.seconds_left) == pytest.approx((0.2, 0.1))
