"""Lays out a `Hud` on its panel: one huge number, and under it the goals and the rest."""

from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from game.core.language import format_number
from scenes.board.hud import OIL_DROP, Block, Bonus, Goal, Hud, Meter, RivalCard, Token
from scenes.devices.events import Point
from scenes.ui import shapes, sprites, text, widgets
from scenes.ui.colours import RED, WHITE
from scenes.ui.layout import box_at, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.ui.page import Page
from scenes.ui.widgets import Figure

HUD_WIDTH = 196
DIAL = 104
BANNER = 44
GOAL = 66
LOW_GOAL = 50
BONUS = 44
FIGURES = 56
FIGURE_ALONE = 40
METER = 42
"""The height of each of those parts, in page units. Goals are low where there is much else."""
DIAL_PICTURE = 58
STAR = 32
"""The side of each of the stars that can still be won, which hang on the panel's foot."""
PADDING = 10
GAP = 8
TALLEST_PANEL = 310
"""The height over which a panel is drawn with low goals, to leave Pip room."""
LONG_TARGET = 100
"""A target of this or more is written under the count, and not beside it."""
SLIMMEST_BONUS_WITH_DROP = 140
TALL_DIAL_WIDTH = 132
NARROWEST_RIVAL = 112
WIDEST_RIVAL = 200
RIVAL_TOP = 140

Counters = dict[object, Point]


def lay_out(page: Page, box: Box, hud: Hud) -> Counters:
    """Lay the HUD out down the box, or in a tall window across it.

    Returns the places that pieces can fly to: each goal's and token's by the name of its picture,
    the "dial", and the "foot" of the panel.
    """
    counters: Counters = {}
    blocks = _blocks_with_heights(hud, counters, box.width, GOAL)
    panel = box.copy()
    if page.is_portrait:
        if hud.rival:
            blocks.append((0, partial(_place_rival, hud.rival)))
        inner = panel.copy()
        dial = cut_left(inner, TALL_DIAL_WIDTH if hud.dial else 0, 0)
        cells = columns(inner.inflate(-2 * PADDING, -2 * PADDING), len(blocks) or 1, GAP)
    else:
        if _panel_height(hud, blocks) > TALLEST_PANEL:
            blocks = _blocks_with_heights(hud, counters, box.width, LOW_GOAL)
        panel.height = _panel_height(hud, blocks)
        inner = panel.copy()
        dial = cut_top(inner, DIAL if hud.dial else BANNER / 3, PADDING)
        inner.inflate_ip(-2 * PADDING, 0)
        cells = [cut_top(inner, height, GAP) for height, _block in blocks]

    page.panel(panel)
    for cell, (_height, block) in zip(cells, blocks, strict=False):
        block(page, cell)
    if hud.dial:
        _place_dial(page, dial, hud.dial)
    if hud.dial_picture and dial.width >= HUD_WIDTH:
        page.sprite(hud.dial_picture, (dial.x + 14, dial.centery - 4), DIAL_PICTURE)
    foot = panel.centerx, panel.bottom
    if hud.stars is not None:
        x = dial.centerx if page.is_portrait else panel.centerx
        widgets.star_plate(page, (x, panel.bottom + STAR / 4), hud.stars, STAR)
        foot = panel.centerx, panel.bottom + STAR / 2
    banner_y = panel.y - (BANNER / 2 if page.is_portrait else 8)
    widgets.heading(page, (panel.centerx, banner_y), hud.title, BANNER, panel.width + 10)
    if hud.rival and not page.is_portrait:
        _place_rival_card(page, hud.rival)
    return counters | {"dial": dial.center, "foot": foot}


def rival_width(page: Page) -> float:
    """The width of the ghost's card, which grows with the room beside the stage."""
    return min(WIDEST_RIVAL, NARROWEST_RIVAL + (page.bounds.width - page.stage.width) / 3)


def _panel_height(hud: Hud, blocks: list[tuple[float, Block]]) -> float:
    head = DIAL if hud.dial else BANNER / 3
    if not blocks:
        return head
    return head + sum(height + GAP for height, _block in blocks) - GAP + 2 * PADDING


def _blocks_with_heights(
    hud: Hud, counters: Counters, width: float, goal_height: float
) -> list[tuple[float, Block]]:
    """The height and the block of each part that the HUD has. Laying them out fills `counters`."""
    blocks: list[tuple[float, Block]] = []
    if hud.inset and len(hud.goals) == len(hud.figures) == 1:  # one row leaves Pip more room
        blocks.append((FIGURES, partial(_place_goal_and_figure, hud, counters)))
        hud = replace(hud, goals=(), figures=())
    if hud.goals:
        height = (goal_height + GAP) * len(hud.goals) - GAP
        blocks.append((height, partial(_place_goals, hud.goals, counters)))
    if hud.tokens:
        blocks.append((LOW_GOAL, partial(_place_tokens, hud.tokens, counters)))
    if hud.bonus:
        blocks.append((BONUS, partial(_place_bonus, hud.bonus)))
    if hud.charms:
        blocks.append((BONUS, partial(_place_tokens, hud.charms, counters)))
    if hud.inset and hud.inset_height:
        blocks.append(((width - 2 * PADDING) * hud.inset_height, hud.inset))
    if hud.figures or hud.meter:
        height = _figures_height(hud) + (METER if hud.meter else 0)
        blocks.append((height, partial(_place_figures_and_meter, hud, height)))
    return blocks


def _figures_height(hud: Hud) -> float:
    if not hud.figures:
        return 0
    return FIGURE_ALONE if len(hud.figures) == 1 else FIGURES


def _place_rival_card(page: Page, rival: RivalCard) -> None:
    """Lay out the ghost's own panel, at the right edge of a wide window."""
    width = rival_width(page)
    card = Box(page.bounds.right - 22 - width, RIVAL_TOP, width, width + FIGURES + 24)
    page.panel(card)
    _place_rival(rival, page, card.inflate(-PADDING, -3 * PADDING).move(0, 8))
    widgets.heading(page, (card.centerx, card.y - 8), rival.name, BANNER - 6, width)


def _place_rival(rival: RivalCard, page: Page, box: Box) -> None:
    """Lay out the ghost's picture in the box, with its figure underneath."""
    count = cut_bottom(box, 22 if page.is_portrait else FIGURES, 2)
    if page.is_portrait:
        page.text(rival.figure.value, count.center, text.LARGE, width=box.width)
    else:
        widgets.figures(page, count, [rival.figure])
    rival.picture(page, box)


def _place_dial(page: Page, box: Box, figure: Figure) -> None:
    """Lay out the HUD's main figure on a block of colour, which is red if the figure is urgent."""
    colour = RED if figure.urgent else page.palette.button
    rim = shapes.rim_of(colour)
    widgets.band(page, box, colour, WHITE if page.look.high_contrast else None)
    room = box.width - 24
    size = min(text.GIANT, room / text.width_of(figure.value, 1))
    page.text(figure.value, (box.centerx, box.centery - 7), size, rim=rim)
    page.text(figure.label, (box.centerx, box.centery + 32), text.BODY + 1, width=room, rim=rim)


def _place_goals(goals: tuple[Goal, ...], counters: Counters, page: Page, box: Box) -> None:
    """Lay out each goal's picture and count, and note the picture's place in `counters`."""
    divide = columns if page.is_portrait else rows
    for line, goal in zip(divide(box, len(goals), GAP), goals, strict=True):
        page.fill(line, radius=18)
        if page.is_portrait:
            picture = cut_top(line, line.height * 0.58, 0).move(0, 4)
        else:
            picture = cut_left(line, min(GOAL + 4, line.width * 0.48), 0).move(4, 0)
        page.sprite(goal.picture, picture.center, min(picture.size) - 8)
        counters[goal.picture] = picture.center
        x, y = line.center
        room = line.width - 12
        is_done = goal.done >= goal.target
        if goal.counts_up and goal.target >= LONG_TARGET:  # a score goes on climbing once it is met
            page.text(format_number(goal.done), (x, y - 10), text.HEADING + 2, width=room)
            page.text(
                f"/ {format_number(goal.target)}",
                (x, y + 16),
                text.BODY,
                page.palette.muted,
                width=room,
            )
            if is_done:
                widgets.done_mark(page, picture.scale_by(0.5).bottomright, 30)
        elif is_done:
            widgets.done_mark(page, line.center, min(44, line.height))
        else:
            size = min(text.HUGE - 2, line.height * 0.75, room / text.width_of(goal.count, 1))
            page.text(goal.count, line.center, size)


def _place_goal_and_figure(hud: Hud, counters: Counters, page: Page, box: Box) -> None:
    box = box.copy()
    widgets.figures(page, cut_right(box, box.width * 0.34, GAP), hud.figures)
    _place_goals(hud.goals, counters, page, box)


def _place_tokens(tokens: tuple[Token, ...], counters: Counters, page: Page, box: Box) -> None:
    """Lay out the tokens in a row, dull until found, and note their places in `counters`."""
    page.fill(box, radius=18)
    for cell, token in zip(columns(box.inflate(-8, 0), len(tokens), 0), tokens, strict=True):
        counters[token.picture] = cell.center
        side = min(LOW_GOAL - 4, cell.width, cell.height - 4)
        if token.tooltip and cell.collidepoint(page.pointer):
            page.set_tooltip(token.tooltip, cell)
        if token.found:
            page.sprite(token.picture, cell.center, side)
        else:
            page.image(sprites.dulled(token.picture, (page.px(side),) * 2), cell.center)


def _place_bonus(bonus: Bonus, page: Page, box: Box) -> None:
    """Lay out a drop of oil, beside what it is worth and how soon the board must be won."""
    page.fill(box, radius=18)
    box = box.inflate(-8, 0)
    if box.width > SLIMMEST_BONUS_WITH_DROP:
        drop = cut_left(box, BONUS - 4, 0)
        page.sprite(OIL_DROP, drop.center, drop.width, opacity=0.3 if bonus.is_missed else 1)
    worth, terms = bonus.lines
    page.text(worth, box.move(0, -9).center, text.SMALL, page.palette.muted, width=box.width)
    page.text(terms, box.move(0, 9).center, text.BODY, width=box.width)


def _place_figures_and_meter(hud: Hud, height: float, page: Page, box: Box) -> None:
    box = box_at(box.center, box.width, height)
    figures = cut_top(box, _figures_height(hud), 0)
    if len(hud.figures) == 1:
        widgets.labelled_value(page, figures, hud.figures[0].label, hud.figures[0].value)
    else:
        widgets.figures(page, figures, hud.figures)
    if hud.meter:
        _place_meter(page, box, hud.meter)


def _place_meter(page: Page, box: Box, meter: Meter) -> None:
    bar = box_at(box.center, box.width - 8, 15).move(0, 2)
    if meter.stars:
        bar.width -= 14  # the last star is at its end
    widgets.progress_bar(page, bar, meter.share)
    for needed in meter.stars:
        at = bar.x + bar.width * needed, bar.centery - 1
        widgets.star(page, at, METER, meter.share >= needed)
