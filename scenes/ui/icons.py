"""Line icons, each one path on a grid of 24."""

import pygame

from scenes.render.art import art
from scenes.ui import svg

PATHS = {
    "play": "M7.5 5l11.5 7-11.5 7z",
    "pause": "M6.5 5h2v14h-2zM15.5 5h2v14h-2z",
    "step": "M5.5 6l9 6-9 6zM19 5.5v13",
    "step-back": "M18.5 6l-9 6 9 6zM5 5.5v13",
    "hint": "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10.5 21h3",
    "undo": "M8 4L3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
    "redo": "M16 4l4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H15",
    "restart": "M4.5 13.5A7.7 7.7 0 1 0 6 7.5M5 3v5h5",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "help": "M8 8.5a4 4 0 1 1 6 3.5c-1.5 .8-2 1.5-2 3M12 19.5v.3",
    "bin": "M4 7h16M9.5 6.5v-3h5v3M6.5 7.5l1 13h9l1-13",
    "muted": "M3 9.5h3.5L11 5.5v13L6.5 14.5H3zM15.5 9.5l5 5M20.5 9.5l-5 5",
    "fullscreen": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "paste": "M8 5.5H5V21h14V5.5h-3M9 3h6v4H9zM9 12h6M9 16h4",
    "options": "M4 6h16M4 12h16M4 18h16M9 3.5v5M16 9.5v5M8 15.5v5",
    "back": "M14.5 5l-7 7 7 7",
    "forward": "M9.5 5l7 7-7 7",
    "up": "M5 14.5l7-7 7 7",
    "down": "M5 9.5l7 7 7-7",
    "home": "M3.5 11.5L12 4l8.5 7.5H18V20h-2v-6H8v6H6v-8.5z",
    "numbers": "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
    "eye": "M2.5 12Q12 0 21.5 12Q12 24 2.5 12zM12 10.5a1.5 1.5 0 1 0 .1 0",
    "pointer": "M6 3.5l13 9-6 1.5-3.5 6z",
    "keys": "M9 5h6v7H9zM3 12h18v7H3zM9 12v7M15 12v7",
    "clock": "M12 3.5a8.5 8.5 0 1 0 .1 0M12 7.5V12l3 2",
    "flag": "M6 21V4h13l-3.5 4.5L19 13H6",
    "folder": "M3 6h6.5l2 2.5H21V19H3z",
    "print": "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
    "calendar": "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
    "save": "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
    "more": "M4.5 11.3a.7 .7 0 1 0 .1 0M12 11.3a.7 .7 0 1 0 .1 0M19.5 11.3a.7 .7 0 1 0 .1 0",
    "share": "M12 14V4M7.5 8L12 3.5 16.5 8M5 13v7h14v-7",
    "turn": "M4 12h9v8H4zM8 5.5h4a7 7 0 0 1 7 7v2M16 12l3 3 3-3",
    "lock": "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
    "pencil": "M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM13.5 7l3.5 3.5",
    "person": "M12 4a4 4 0 1 0 .1 0M4.5 20.5q1-6 7.5-6t7.5 6",
    "gamepad": "M7 7h10q4 0 4.5 9q0 3-3 2l-3-3h-7l-3 3q-3 1-3-2Q3 7 7 7zM7.5 11h.1M16.5 11h.1",
    "close": "M6 6l12 12M18 6L6 18",
    "chart": "M4 4v16h16M8 9l4 5 3-3 5 5",
    "book": "M12 6.5Q8 4 3.5 5v13.5Q8 17.5 12 20q4-2.5 8.5-1.5V5Q16 4 12 6.5V20",
    "check": "M5 12.5l4.5 4.5L19 7",
}
SOLID = ("play", "pause", "step", "step-back", "hint", "home", "pointer", "flag", "folder")
"""The icons that are filled in."""


@art
def icon(name: str, side: int, colour: str, rim: str | None) -> pygame.Surface:
    """Draw one of the icons in `PATHS`, outlined in the colour `rim` if that is given."""
    path = PATHS[name]
    fill = colour if name in SOLID else "none"
    body = svg.stroke(path, rim, 5.3, 'transform="translate(0 0.6)"') if rim else ""
    body += f'<path d="{path}" fill="{fill}" {svg.outline(colour, 3.3)}/>'
    return svg.render(body, (side, side), "-1.5 -1.5 27 27")
