"""What Match shows in the side panel."""

import math

import pygame
from pygame import FRect as Box

from game.core.clock import clock
from game.core.language import _, later
from game.match import pieces as kinds
from game.match.level import Goal
from game.match.rules import MatchRules
from game.match.scoring import zen_level
from scenes.boards.match import gems
from scenes.boards.match.stage import MatchStage
from scenes.ui import icons, shapes, theme, widgets
from scenes.ui.page import Page, columns, cut_bottom, cut_top
from scenes.ui.widgets import Stat

TIPS = {
    "moves": later("Line up three of a kind: drag a gem, or use the arrows and Space."),
    "blitz": later("Your 60 seconds begin with your first move."),
    "zen": later("No clock and no end: climb the levels at your own pace."),
}
WAYS = {"moves": later("Moves"), "blitz": later("Blitz"), "zen": later("Zen")}
GOAL_NAMES = {
    "score": later("Score"),
    "colour": later("Collect"),
    "ice": later("Crack the ice"),
    "crates": later("Break"),
    "keys": later("Bring down"),
}
WARNING_SECONDS = 10
FEW_MOVES = 5


def way_name(rules: MatchRules) -> str:
    return _("Level {}").format(rules.level.number) if rules.level.number else _(WAYS[rules.way])


def verdict(board: MatchStage) -> str:
    if board.state.status == "won":
        return _("Level complete!")
    return _("Time’s up!") if board.rules.time_limit else _("Out of moves")


def seconds_left(board: MatchStage) -> float:
    return (board.rules.time_limit or math.inf) - board.session.elapsed_ms / 1000


def stats(board: MatchStage) -> list[Stat]:
    score = Stat(_("Score"), f"{board.tally.score:,}")
    if (moves := board.rules.moves_left(board.state.length)) is not None:
        warning = theme.colours.alarm if moves <= FEW_MOVES else None
        return [score, Stat(_("Moves left"), str(moves), warning)]
    if board.rules.time_limit:
        left = math.ceil(seconds_left(board))
        warning = theme.colours.alarm if left <= WARNING_SECONDS else None
        return [score, Stat(_("Time left"), clock(left * 1000), warning)]
    return [score, Stat(_("Level"), str(zen_level(board.tally.score)[0]))]


def draw_goal(page: Page, box: Box, board: MatchStage) -> None:
    level, score = board.rules.level, board.tally.score
    footer = cut_bottom(box, 58 if box.height > 200 else 48)
    cascade = Stat(
        _("Cascade"), f"×{board.multiplier}", theme.colours.amber if board.multiplier > 1 else None
    )
    widgets.stats(page, footer, [cascade, Stat(_("Possible moves"), str(len(board.legal)))])
    page.fill(box)
    box.inflate_ip(-28, -16)
    bar = cut_bottom(box, 28, 0).inflate(0, -16)
    if board.rules.way == "zen":
        number, share = zen_level(score)
        _headline(page, box, _("Next: level {}").format(number + 1), f"{int(share * 100)}%")
        widgets.progress_bar(page, bar, share)
    elif limit := board.rules.time_limit:
        left = seconds_left(board)
        _stars(page, box, board)
        warning = theme.colours.alarm if left <= WARNING_SECONDS else None
        widgets.progress_bar(page, bar, left / limit, warning or theme.fills.teal)
    else:
        if level.goals:
            _goals(page, box, board)
        else:
            _stars(page, box, board)
        _star_bar(page, bar, score, level.stars)


def _headline(page: Page, box: Box, label: str, value: str) -> None:
    page.text(label, cut_top(box, 22, 0).center, theme.SMALL, theme.colours.muted, width=box.width)
    page.text(value, box.center, min(theme.HUGE, box.height * 0.8), weight=theme.BLACK)


def _stars(page: Page, box: Box, board: MatchStage) -> None:
    ahead = board.rules.level.stars_ahead(board.tally.score)
    label = _("Next star at {}").format(f"{ahead[0]:,}") if ahead else _("Three stars!")
    page.text(label, cut_top(box, 22, 0).center, theme.SMALL, theme.colours.muted, width=box.width)
    widgets.star_row(page, box.center, 3 - len(ahead), min(56, box.height))


def _star_bar(page: Page, bar: Box, score: int, stars: tuple[int, ...]) -> None:
    bar.width -= 6
    widgets.progress_bar(page, bar, score / stars[-1])
    for needed in stars:
        at = bar.x + bar.width * needed / stars[-1], bar.centery
        page.image(shapes.star(page.px(24), score >= needed), at)


def _goals(page: Page, box: Box, board: MatchStage) -> None:
    goals = board.rules.level.goals
    page.text(
        _(board.rules.level.name), cut_top(box, 20, 0).center, theme.SMALL, theme.colours.muted
    )
    box.inflate_ip(0, min(0, 116 - box.height))
    for cell, goal in zip(columns(box, len(goals), 0), goals, strict=True):
        done = goal.progress(board.tally)
        if cell.height > 80:
            at, muted = cut_bottom(cell, 16, 0).center, theme.colours.muted
            page.text(_(GOAL_NAMES[goal.kind]), at, theme.TINY, muted, width=cell.width)
        if cell.height > 50:
            label, picture = cut_bottom(cell, 30, 0), cell
        else:  # in a panel above the board
            label, picture = (
                cell.move_to(x=cell.x + 28, width=cell.width - 28),
                cell.move_to(width=28),
            )
        page.image(goal_picture(goal, page.px(min(60, *picture.size))), picture.center)
        if done == goal.target:
            page.icon("check", label.center, 26, theme.colours.teal)
        else:
            page.text(f"{done:,}/{goal.target:,}", label.center, theme.LARGE, width=label.width - 4)


def goal_picture(goal: Goal, side: int) -> pygame.Surface:
    if goal.kind == "score":
        return icons.icon("trophy", side * 5 // 6, theme.colours.amber)
    if goal.kind == "ice":
        return gems.ice(1, side * 5 // 6)
    kind = {"colour": kinds.GEM, "keys": kinds.KEY, "crates": kinds.CRATE}[goal.kind]
    return gems.piece(kind, goal.colour, side)
