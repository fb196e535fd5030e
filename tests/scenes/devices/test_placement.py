"""Where on the monitors the window opens."""

from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from scenes.devices.placement import BORDER, TITLE_BAR, fitted
from scenes.devices.sdl import Monitor

LAPTOP = Monitor(Rect(0, 0, 1280, 720), Rect(0, 0, 1280, 720))


BESIDE = Monitor(Rect(-1920, -200, 1920, 1080), Rect(-1850, -170, 1850, 1050))


places, sides = st.integers(-3000, 3000), st.integers(1, 4000)


@given(places, places, sides, sides)
def test_the_window_and_its_frame_are_on_a_monitor_and_clear_of_a_taskbar(x, y, width, height):
    place = fitted(Rect(x, y, width, height), [LAPTOP, BESIDE])
    framed = place.inflate(2 * BORDER, 2 * BORDER).union(place.move(0, -TITLE_BAR))
    (monitor,) = (each for each in (LAPTOP, BESIDE) if each.usable.contains(framed))
    assert framed.bottom <= monitor.whole.bottom - 48
    assert fitted(place, [LAPTOP, BESIDE]) == place


def test_a_place_is_kept_only_while_its_monitor_is_there():
    place = Rect(-1500, 0, 800, 600)
    assert fitted(place, [LAPTOP, BESIDE]) == place
    assert fitted(place, [LAPTOP]).centerx == LAPTOP.whole.centerx
