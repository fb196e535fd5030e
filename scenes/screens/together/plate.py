"""The plate over a player's board: who they are, their wins, and what is left to do."""

from pygame import FRect as Box

from game.player.players import Profile
from scenes.board.hud import Hud
from scenes.devices.events import Point
from scenes.ui import cards, portraits, shapes, text, widgets
from scenes.ui.layout import cut_left, cut_right, rows
from scenes.ui.page import LEFT, Page

GAP = 6


def place_plate(page: Page, box: Box, profile: Profile, wins: int, hud: Hud) -> dict[object, Point]:
    """Lay out one side's plate. Returns the places that pieces can fly to."""
    colour = portraits.colour_of(profile)
    rim = shapes.rim_of(colour)
    room = cards.place_block(page, box, colour).inflate(GAP, 2 * GAP)
    portrait = cut_left(room, room.height, GAP)
    portraits.place_portrait(page, portrait.center, portrait.height * 1.1, profile)
    if wins:
        widgets.badge(page, portrait.scale_by(0.8).bottomright, str(wins))
    counters: dict[object, Point] = {"dial": room.center}
    if hud.inset and hud.inset_height and not page.is_enlarged:
        hud.inset(page, cut_right(room, room.height, GAP).inflate(-GAP, -GAP))
    for goal in hud.goals:
        count = cut_right(room, room.height * 0.8, 0)
        picture = cut_right(room, room.height * 0.7, GAP)
        page.sprite(goal.picture, picture.center, picture.width)
        page.text(goal.count, count.center, count.height * 0.52, width=count.width, rim=rim)
        counters[goal.picture] = picture.center
    # Enlarged text leaves room for one line, and the picture already says whose plate it is.
    lines = [] if page.is_enlarged else [(profile.name, text.HEADING)]
    if hud.dial and not hud.goals:
        lines.append((f"{hud.dial.value} {hud.dial.label}", text.BODY))
    for number, (words, size) in enumerate(lines):
        line = rows(room.inflate(0, -GAP), len(lines), 0)[number]
        size = min(size, int(line.height * 0.8))
        page.text(words, line.midleft, size, anchor=LEFT, width=room.width, rim=rim)
    return counters
