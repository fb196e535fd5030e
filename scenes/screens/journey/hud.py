"""Lays out what lies over the map: the world's name, the stars, a level's goals and the prizes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import _, format_number, ngettext
from game.player.prizes import PRIZES
from game.player.progress import Progress, is_beacon
from scenes.puzzles import ui_of
from scenes.screens.journey import hats
from scenes.screens.journey.album import open_album
from scenes.screens.journey.ending import EndingScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import text, widgets
from scenes.ui.cards import GIFT
from scenes.ui.layout import box_at, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.look import WORLDS
from scenes.ui.page import LEFT, Page
from scenes.ui.titled import ENLARGED_PLATE_HEIGHT, PLATE_HEIGHT
from scenes.ui.widgets import Command

MARGIN = 18
HEADER_Y = 43
HEADING_WIDTH = 240
ROUND_BUTTON = 58
ARROW = 44
TOTAL_SIZE = (84, 34)
COMPACT_SCALE = 0.76
"""The size of the header in large text."""
PANEL_HEIGHT = 52
PANEL_GAP = 28
WIDEST_SUMMARY = 540
PLAY_WIDTH = 112
PRIZE_WIDTH = 176
BUTTON_SIDE = 64
LABEL_HEIGHT = 30


def clear_part_of(page: Page) -> Box:
    """The part of the window that lies between the header and the footer."""
    room = page.bounds.copy()
    cut_top(room, HEADER_Y + PLATE_HEIGHT / 2, 0)
    cut_bottom(room, MARGIN + PANEL_HEIGHT, 0)
    return room


def place_header(
    page: Page,
    world: int,
    progress: Progress,
    back: Command,
    turn_to: Callable[[int], None],
    leads_on: bool,
) -> None:
    """Lay out the way home, the world's name between its arrows, and the player's stars."""
    window = page.bounds
    scale = COMPACT_SCALE if page.is_enlarged else 1
    y = HEADER_Y * scale
    side = ROUND_BUTTON * scale
    widgets.round_button(page, (MARGIN * scale + side / 2, y), side, back)
    total = Box(0, 0, TOTAL_SIZE[0] * scale, TOTAL_SIZE[1] * scale)
    _place_star_total(page, total.move_to(midright=(window.right - MARGIN, y)), progress.total)

    width = HEADING_WIDTH * scale
    height = ENLARGED_PLATE_HEIGHT if page.is_enlarged else PLATE_HEIGHT
    widgets.heading(page, (window.centerx, y), _(WORLDS[world].title), height, width)
    reach = width / 2 + ARROW * scale * 0.6
    if world > 0:
        before = Command(_(WORLDS[world - 1].title), partial(turn_to, world - 1), "back")
        widgets.round_button(page, (window.centerx - reach, y), ARROW * scale, before)
    if world + 1 < len(WORLDS):
        after = Command(_("Next world"), partial(turn_to, world + 1), "emblems/lock")
        if world < progress.world_reached:
            after = replace(after, icon="forward", highlighted=leads_on)
        widgets.round_button(page, (window.centerx + reach, y), ARROW * scale, after)


def _place_star_total(page: Page, box: Box, total: int) -> None:
    page.panel(box)
    widgets.star(page, box.move(2, -2).midleft, box.height * 1.6, True)
    cut_left(box, box.height * 0.7, 0)
    page.text(str(total), box.center, box.height * 0.7, width=box.width - 8)


def place_footer(
    page: Page, nav: Nav, player: Player, progress: Progress, level: Kind, play: Command
) -> None:
    """Lay out the buttons, a level's summary and the next prize.

    A tall window has room at its foot only for the summary, so the rest go under the header.
    """
    window = page.bounds
    line = Box(MARGIN, 0, window.width - 2 * MARGIN, PANEL_HEIGHT)
    line.bottom = window.bottom - MARGIN
    summary = line.copy()
    if page.is_portrait:
        line.y = HEADER_Y + PLATE_HEIGHT
    for command in _commands(nav, player, progress):
        _place_button(page, cut_left(line, BUTTON_SIDE), command)
    if page.is_portrait or not page.is_enlarged:
        _place_next_prize(page, cut_right(line, PRIZE_WIDTH, PANEL_GAP), progress)
    if not page.is_portrait:
        cut_left(line, 0, PANEL_GAP / 3)
        width = min(WIDEST_SUMMARY, line.width)
        summary = box_at((window.centerx, line.centery), width, line.height).clamp(line)
    _place_summary(page, summary, progress, level, play)
    page.set_notice_area(Box(summary.x, 0, summary.width, summary.y - PANEL_GAP / 2))


def _commands(nav: Nav, player: Player, progress: Progress) -> list[Command]:
    """The footer's buttons: Hats, Album and, once Journey has ended, The end."""
    commands = [
        Command(_("Hats"), partial(hats.open_hats, nav, player), "hats/sailor"),
        Command(_("Album"), partial(open_album, nav, player), "emblems/album"),
    ]
    if progress.has_ended:
        commands.append(
            Command(_("The end"), lambda: nav.push(EndingScreen(nav, player)), "emblems/trophy")
        )
    return commands


def _place_button(page: Page, box: Box, command: Command) -> None:
    """Lay out a command's sprite, standing on a small button with its label."""
    assert command.icon
    picture = box_at(box.move(0, -LABEL_HEIGHT / 2).center, box.width, box.width)
    page.add_hotspot(picture, command.run, focusable=False)
    page.sprite(command.icon, picture.center, picture.width)
    label = Box(box.x - 2, box.bottom - LABEL_HEIGHT + 10, box.width + 4, LABEL_HEIGHT)
    widgets.button(page, label, replace(command, icon=None))


def what_opens(level: Kind) -> str:
    """What must be done before a locked level can be played."""
    puzzle = PUZZLES[level.mode]
    before = puzzle.trail.before(level)
    if before is None or is_beacon(level):
        return _("Follow any trail to its end to reach the beacon.")
    world = puzzle.trail.world_of(before) or 0
    if world != puzzle.trail.world_of(level):
        message = _("Win {} level {} first, back in {}.")
        return message.format(_(puzzle.title), before.level, _(WORLDS[world].title))
    return _("Win {} level {} first.").format(_(puzzle.title), before.level)


def _place_summary(page: Page, box: Box, progress: Progress, level: Kind, play: Command) -> None:
    """Lay out a panel with a level's puzzle, number, title and goals, and Play if it is open."""
    puzzle = PUZZLES[level.mode]
    hud = ui_of(level.mode).level_hud(level)
    page.panel(box)
    box = box.inflate(-20, 0).move(4, 0)
    button = cut_right(box, PLAY_WIDTH, 8).inflate(0, -8)
    if progress.is_open(level):
        widgets.button(page, button, replace(play, highlighted=True))
    else:
        page.sprite("emblems/lock", button.center, button.height)
    if not page.is_enlarged:
        for goal in reversed(hud.goals):
            count = format_number(goal.target)
            cell = cut_right(box, 40 + text.width_of(count, text.LARGE), 4)
            page.sprite(goal.picture, (cell.x + 17, cell.centery), 36)
            page.text(count, (cell.x + 37, cell.centery), text.LARGE, anchor=LEFT)
    facts = [_(puzzle.title), _("Level {}").format(level.level)]
    if is_beacon(level):
        facts[1] = _("Lit") if progress.is_finished(level) else _("Three puzzles, one lamp")
    if puzzle.is_hard(level):
        facts.append(_("Hard"))
    at = box.x, box.y + 13
    page.text(" · ".join(facts), at, text.SMALL, page.palette.muted, anchor=LEFT, width=box.width)
    page.text(hud.title, (box.x, box.y + 35), text.LARGE + 2, anchor=LEFT, width=box.width)


def _place_next_prize(page: Page, box: Box, progress: Progress) -> None:
    """Lay out a present with the stars that the next hat or picture needs, or else a trophy."""
    page.panel(box)
    box = box.inflate(-20, -6)
    at = cut_right(box, 48).center
    prize = progress.next_prize
    if prize is None:
        page.sprite("emblems/trophy", at, 52)
        page.text(_("Every prize!"), box.center, text.BODY, width=box.width)
        return
    page.sprite(GIFT, at, 52)
    label = ngettext("{} more star", "{} more stars", prize.stars - progress.total)
    page.text(label, (box.centerx, box.y + 13), text.BODY, width=box.width)
    paid = max((other.stars for other in PRIZES if other.stars <= progress.total), default=0)
    saved = (progress.total - paid) / (prize.stars - paid)
    widgets.progress_bar(page, Box(box.x, box.y + 29, box.width, 10), saved)
