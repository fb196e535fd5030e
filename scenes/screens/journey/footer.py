"""Lays out what surrounds the map: a level's goals, the stars, the next prize, and buttons."""

from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.player.progress import Progress
from scenes.puzzles import ui_of
from scenes.screens.journey import prizes
from scenes.screens.journey.album import open_album
from scenes.screens.journey.ending import EndingScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import text, widgets
from scenes.ui.cards import place_picture
from scenes.ui.layout import box_at, cut_left, cut_right
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command

PANEL_HEIGHT = 60
PANEL_GAP = 30
PRIZE_WIDTH = 226
BUTTON_SIDE = 70
LABEL_HEIGHT = 32
TOTAL_SIZE = (96, 38)
NARROW_TOTAL_WIDTH = 68
MARGIN = 22
TALL_HEIGHT = MARGIN + 2 * PANEL_HEIGHT + 1.5 * PANEL_GAP
"""The room that the footer needs on a tall page, where it has two rows."""


def lay_out(page: Page, nav: Nav, player: Player, progress: Progress, level: Kind) -> None:
    """Lay out the map's footer, which describes `level`, and the total of stars at the top."""
    room = page.stage.inflate(-2 * MARGIN, 0)
    line = Box(room.x, page.bounds.bottom - MARGIN - PANEL_HEIGHT, room.width, PANEL_HEIGHT)
    level_box = line.move(0, -PANEL_HEIGHT - PANEL_GAP) if page.is_portrait else line
    for command in _commands(nav, player, progress):
        _place_button(page, cut_left(line, BUTTON_SIDE), command)
    cut_left(line, 0, PANEL_GAP / 2)
    prize_box = cut_right(line, min(PRIZE_WIDTH, line.width), PANEL_GAP)
    _place_level_summary(page, level_box, level)
    page.set_notice_area(Box(level_box.x, 0, level_box.width, level_box.y - PANEL_GAP / 2))
    _place_next_prize(page, prize_box, progress)
    _place_star_total(page, progress.total)


def _place_button(page: Page, box: Box, command: Command) -> None:
    """Lay out a command's sprite, standing on a small button with its label."""
    assert command.icon
    picture = box_at(box.move(0, -LABEL_HEIGHT / 2).center, box.width, box.width)
    page.add_hotspot(picture, command.run, focusable=False)
    page.sprite(command.icon, picture.center, picture.width)
    label = Box(box.x - 2, box.bottom - LABEL_HEIGHT + 10, box.width + 4, LABEL_HEIGHT)
    widgets.button(page, label, replace(command, icon=None))


def _place_star_total(page: Page, total: int) -> None:
    """Lay out a small panel with a star and the player's number of them, at the top right."""
    width, height = TOTAL_SIZE
    if page.is_narrow:
        width = NARROW_TOTAL_WIDTH
    box = box_at((page.stage.right - MARGIN - width / 2, page.stage.y + 42), width, height)
    page.panel(box)
    widgets.star(page, box.move(2, -2).midleft, height * 1.6, True)
    cut_left(box, height * 0.7, 0)
    page.text(str(total), box.center, text.HEADING, width=box.width - 8)


def _commands(nav: Nav, player: Player, progress: Progress) -> list[Command]:
    """The footer's buttons: Hats, Album and, once Journey has ended, The end."""
    commands = [
        Command(_("Hats"), partial(prizes.open_hats, nav, player), "hats/sailor"),
        Command(_("Album"), partial(open_album, nav, player), "emblems/album"),
    ]
    if progress.has_ended:
        commands.append(
            Command(_("The end"), lambda: nav.push(EndingScreen(nav, player)), "emblems/trophy")
        )
    return commands


def _place_level_summary(page: Page, box: Box, level: Kind) -> None:
    """Lay out a panel with a level's puzzle, number, title and goals, and whether it is hard."""
    hud = ui_of(level.mode).level_hud(level)
    page.panel(box)
    box = box.inflate(-28, 0)
    for goal in reversed(hud.goals):
        cell = cut_right(box, 42 + text.width_of(f"{goal.target:,}", text.LARGE), 4)
        page.sprite(goal.picture, (cell.x + 18, cell.centery), 38)
        page.text(f"{goal.target:,}", (cell.x + 39, cell.centery), text.LARGE, anchor=LEFT)
    trail = f"{_(PUZZLES[level.mode].title)} · {_('Level {}').format(level.level)}"
    if PUZZLES[level.mode].is_hard(level):
        trail += f" · {_('Hard')}"
    at = box.x, box.y + 16
    page.text(trail, at, text.SMALL, page.palette.muted, anchor=LEFT, width=box.width)
    at = box.x, box.y + 40
    page.text(hud.title, at, text.LARGE + 3, anchor=LEFT, width=box.width)


def _place_next_prize(page: Page, box: Box, progress: Progress) -> None:
    """Lay out the next prize and the stars that it needs. After the last, the aim is every star."""
    page.panel(box)
    box = box.inflate(-22, -6)
    prize = progress.next_prize
    goal = prize.stars if prize else progress.most_stars
    place_picture(page, prizes.picture_of(prize) if prize else "emblems/trophy", cut_right(box, 50))
    left = goal - progress.total
    label = ngettext("{} more star", "{} more stars", left) if left else _("Every star!")
    page.text(label, (box.centerx, box.y + 15), text.BODY, width=box.width)
    widgets.progress_bar(page, Box(box.x, box.y + 33, box.width, 12), progress.total / goal)
