"""Under the map: what a level asks, and what the next stars will open."""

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

HEIGHT, LEVEL_WIDTH, PRIZE_WIDTH, BUTTON = 54, 392, 226, 54


def lay_out(page: Page, nav: Nav, player: Player, progress: Progress, level: Kind) -> None:
    stage, y = page.stage, page.bounds.bottom - 48
    described = box_at(
        (stage.centerx, y - 130 * page.tall),
        min(stage.width - 40, LEVEL_WIDTH + 140 * page.tall),
        HEIGHT,
    )
    _describe(page, described, level)
    page.notice_room = Box(described.x, 0, described.width, described.y - 10)
    _place_next_prize(page, box_at((stage.right - 130, y), PRIZE_WIDTH, HEIGHT), progress)
    widgets.star(page, (stage.right - 104 + 30 * page.tall, stage.y + 42), 46, True)
    at = stage.right - 80 + 28 * page.tall, stage.y + 44
    page.text(str(progress.total), at, text.HEADING, anchor=LEFT, width=50, rim=INK)
    commands = [
        Command(_("Hats"), lambda: nav.push(prizes.hats(nav, player)), "hats/sailor"),
        Command(_("Album"), partial(open_album, nav, player), "pieces/camera"),
    ]
    if progress.has_ended:
        commands.append(
            Command(_("The end"), lambda: nav.push(EndingScreen(nav, player)), "pieces/trophy")
        )
    for index, command in enumerate(commands):
        at = stage.x + 50 + 72 * index, y - 6
        widgets.round_button(page, at, BUTTON, command)
        page.text(command.label, (at[0], at[1] + 34), text.SMALL, width=70, rim=INK)


def _describe(page: Page, box: Box, level: Kind) -> None:
    hud = ui_of(level.mode).level_hud(level)
    page.panel(box, 24)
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
    page.panel(box, 24)
    box, prize = box.inflate(-22, -6), progress.next_prize
    goal = prize.stars if prize else progress.most_stars
    place_picture(page, prizes.picture_of(prize) if prize else "pieces/trophy", cut_right(box, 46))
    left = goal - progress.total
    words = ngettext("{} more star", "{} more stars", left) if left else _("Every star!")
    page.text(words, (box.centerx, box.y + 14), text.SMALL, width=box.width)
    widgets.progress_bar(page, Box(box.x, box.y + 29, box.width, 11), progress.total / goal)
