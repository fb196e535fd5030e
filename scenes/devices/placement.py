"""Where on the monitors the window opens."""

from collections.abc import Sequence

from pygame import Rect

from scenes.devices.sdl import Monitor

SMALLEST = (640, 480)

# The room that is left around the window. These are guesses: a frame's size is not known until it
# is shown, and not every system tells of its taskbar.
TITLE_BAR = 40
BORDER = 8
TASKBAR = 48


def fitted(wanted: Rect, monitors: Sequence[Monitor]) -> Rect:
    """The wanted rectangle, moved and resized to lie whole on the monitor that has most of it.

    If no monitor has any of it, it goes in the middle of the first.
    """

    def overlap(monitor: Monitor) -> int:
        shared = monitor.whole.clip(wanted)
        return shared.width * shared.height

    monitor = max(monitors, key=overlap)
    room = _room_on(monitor)
    sides = zip(SMALLEST, wanted.size, room.size, strict=True)
    place = Rect(wanted.topleft, [max(least, min(side, most)) for least, side, most in sides])
    place = place.clamp(room) if overlap(monitor) else place.move_to(center=room.center)
    return place.move_to(top=max(place.top, room.top))  # the title bar must be within reach


def _room_on(monitor: Monitor) -> Rect:
    """The part of a monitor that the window may cover, leaving room for its frame and a taskbar."""
    whole = monitor.whole
    x, y, width, height = monitor.usable.clip(whole.topleft, (whole.width, whole.height - TASKBAR))
    return Rect(x + BORDER, y + TITLE_BAR, width - 2 * BORDER, height - TITLE_BAR - BORDER)
