"""Lays out what surrounds the map: a level's goals, the stars, the next prize, and buttons."""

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
from scenes.ui.colours import INK
from scenes.ui.layout import box_at, cut_right
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command

PANEL_HEIGHT = 54
LEVEL_WIDTH = 392
PRIZE_WIDTH = 226
BUTTON_SIDE = 54


def lay_out(page: Page, nav: Nav, player: Player, progress: Progress, level: Kind) -> None:
    """Lay out the map's footer, which describes `level`, and the total of stars at the top."""
    stage = page.stage
    y = page.bounds.bottom - 48
    level_y = y
    level_width = LEVEL_WIDTH
    if page.is_portrait:
        level_y -= 130
        level_width += 140
    level_box = box_at((stage.centerx, level_y), min(stage.width - 40, level_width), PANEL_HEIGHT)
    _place_level_summary(page, level_box, level)
    page.set_notice_area(Box(level_box.x, 0, level_box.width, level_box.y - 10))
    _place_next_prize(page, box_at((stage.right - 130, y), PRIZE_WIDTH, PANEL_HEIGHT), progress)
    _place_star_total(page, progress.total)
    for index, command in enumerate(_commands(nav, player, progress)):
        at = stage.x + 50 + 72 * index, y - 6
        widgets.round_button(page, at, BUTTON_SIDE, command)
        page.text(command.label, (at[0], at[1] + 34), text.SMALL, width=70, rim=INK)


def _place_star_total(page: Page, total: int) -> None:
    """Lay out a star and the player's number of them, at the top right."""
    stage = page.stage
    widgets.star(page, (stage.right - (74 if page.is_portrait else 104), stage.y + 42), 46, True)
    at = stage.right - (52 if page.is_portrait else 80), stage.y + 44
    page.text(str(total), at, text.HEADING, anchor=LEFT, width=50, rim=INK)


def _commands(nav: Nav, player: Player, progress: Progress) -> list[Command]:
    """The footer's buttons: Hats, Album and, once Journey has ended, The end."""
    commands = [
        Command(_("Hats"), partial(prizes.open_hats, nav, player), "hats/sailor"),
        Command(_("Album"), partial(open_album, nav, player), "emblems/camera"),
    ]
    if progress.has_ended:
        commands.append(
            Command(_("The end"), lambda: nav.push(EndingScreen(nav, player)), "emblems/trophy")
        )
    return commands


def _place_level_summary(page: Page, box: Box, level: Kind) -> None:
    """Lay out a panel with a level's puzzle, number, title and goals."""
    hud = ui_of(level.mode).level_hud(level)
    page.panel(box)
    box = box.inflate(-28, 0)
    for goal in reversed(hud.goals):
        cell = cut_right(box, 42 + text.width_of(f"{goal.target:,}", text.LARGE), 4)
        page.sprite(goal.picture, (cell.x + 18, cell.centery), 38)
        page.text(f"{goal.target:,}", (cell.x + 39, cell.centery), text.LARGE, anchor=LEFT)
    trail = f"{_(PUZZLES[level.mode].title)} · {_('Level {}').format(level.level)}"
    page.text(trail, (box.x, box.y + 15), text.TINY, page.palette.muted, anchor=LEFT)
    at = box.x, box.y + 35
    page.text(hud.title, at, text.LARGE, page.palette.accent, anchor=LEFT, width=box.width)


def _place_next_prize(page: Page, box: Box, progress: Progress) -> None:
    """Lay out the next prize and the stars that it needs. After the last, the aim is every star."""
    page.panel(box)
    box = box.inflate(-22, -6)
    prize = progress.next_prize
    goal = prize.stars if prize else progress.most_stars
    place_picture(page, prizes.picture_of(prize) if prize else "emblems/trophy", cut_right(box, 46))
    left = goal - progress.total
    label = ngettext("{} more star", "{} more stars", left) if left else _("Every star!")
    page.text(label, (box.centerx, box.y + 14), text.SMALL, width=box.width)
    widgets.progress_bar(page, Box(box.x, box.y + 29, box.width, 11), progress.total / goal)
