"""What a puzzle shows beside its board, as data (`Hud`, `Ending`, `Tip`), and the HUD's layout."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial

from pygame import FRect as Box

from game.core.clock import format_clock
from game.core.language import _
from game.core.session import AnySession
from scenes.devices.events import Point
from scenes.ui import shapes, sprites, text, widgets
from scenes.ui.colours import GOLD, GREEN, INK, RED, WHITE
from scenes.ui.layout import box_at, columns, cut_bottom, cut_top, rows
from scenes.ui.page import Page
from scenes.ui.widgets import Figure

DIAL = 100
RIBBON = 44
GOAL = 46
FIGURES = 46
METER = 30
"""The height of each of those parts, in page units."""
PADDING = 10
GAP = 6
NARROWEST_RIVAL = 112
WIDEST_RIVAL = 200

Block = Callable[[Page, Box], object]
"""A function that lays out one part of the HUD in a box."""


@dataclass(frozen=True)
class Goal:
    """Something that a level asks for, and how much of it is done."""

    picture: str
    """The name of a sprite in assets/. It also names the goal's counter."""
    done: int
    target: int
    label: str = ""
    """What the goal asks for, as text."""
    counts_up: bool = False
    """Whether the counter shows what is done, as for a score, rather than what is left."""


@dataclass(frozen=True)
class Token:
    """One thing to find, such as a key."""

    picture: str
    found: bool


@dataclass(frozen=True)
class Meter:
    """A progress bar, which may have stars along it."""

    share: float
    """How full the bar is, from 0 to 1."""
    stars: tuple[float, ...] = ()
    """The share at which each star is earned."""


@dataclass(frozen=True)
class RivalCard:
    """The ghost's part of the HUD in a race: the time or score to beat, under a picture."""

    figure: Figure
    picture: Block


@dataclass(frozen=True)
class Hud:
    """The figures beside a board. A puzzle's UI returns one, with only the parts that it needs."""

    title: str
    dial: Figure | None = None
    """The figure that matters most, which is shown large on a medal."""
    goals: tuple[Goal, ...] = ()
    figures: tuple[Figure, ...] = ()
    meter: Meter | None = None
    inset: Block | None = None
    """A part that the puzzle lays out itself, such as a picture or a map."""
    inset_height: float = 1
    """The inset's height, as a multiple of its width."""
    tokens: tuple[Token, ...] = ()
    rival: RivalCard | None = None


@dataclass(frozen=True)
class Ending:
    """What the result screen says of a game."""

    verdict: str
    """The heading of the result."""
    figures: tuple[Figure, ...]
    note: str = ""
    """A line under the figures. In an assisted game, the reason for that is shown instead."""
    missed: tuple[Goal, ...] = ()
    """The goals of a lost level, whose progress is shown in place of the stars."""
    keeps_board: bool = True
    """Whether the finished board is worth seeing, so that the result goes beside it."""


@dataclass(frozen=True)
class Tip:
    """What Pip says, once, when something is first met."""

    key: str
    """The tip's name, which is kept in the settings once it has been read."""
    text: str
    hand: tuple[Point, ...] = ()
    """One cell to ring, or the two between which a hand drags. That drag must work if copied."""
    offer: Enum | None = None
    """The action of a command whose button is shown with the tip."""
    explains_par: bool = False
    """Whether the tip is about par, and so is left out where the HUD does not show that."""


def par_figure(session: AnySession) -> Figure:
    """The figure for a game's par, which shows "…" until that is found."""
    return Figure(_("Par"), str(session.record.par or "…"))


def time_figure(session: AnySession) -> Figure:
    """The figure for a game's clock."""
    return Figure(_("Time"), format_clock(session.elapsed_ms))


def lay_out(page: Page, box: Box, hud: Hud) -> dict[object, Point]:
    """Lay the HUD out down the box, or in a tall window across it.

    Returns the places that pieces can fly to: each goal's and token's by the name of its picture,
    the "dial", and the "foot" of the panel.
    """
    counters: dict[object, Point] = {}
    blocks = _blocks_with_heights(hud, box.width - 2 * PADDING, counters)
    inner = box.move(0, RIBBON)
    if page.is_portrait:
        if hud.rival:
            blocks.append((0, partial(_place_rival, hud.rival)))
        inner.height -= RIBBON
        dial = box.x + DIAL / 2 - 8, inner.centery
        panel = Box(box.x + DIAL / 2, inner.y, box.width - DIAL / 2, inner.height)
        inner = panel.inflate(-DIAL / 2 - 2 * PADDING, -2 * PADDING).move(DIAL / 4, 0)
        cells = columns(inner, len(blocks) or 1, 12)
    else:
        dial = box.centerx, inner.y + DIAL / 2
        inset = DIAL / 2 - 8 if hud.dial else 0
        height = sum(size + GAP for size, _block in blocks) - GAP + 2 * PADDING + inset
        panel = Box(box.x, inner.y + 16 + inset * 0.9, box.width, height)
        inner = Box(panel.x + PADDING, panel.y + PADDING + inset, panel.width - 2 * PADDING, height)
        cells = [cut_top(inner, size, GAP) for size, _block in blocks]
    page.panel(panel, 28)
    for cell, (_size, block) in zip(cells, blocks, strict=False):
        block(page, cell)
    widgets.ribbon(
        page, box_at((box.centerx, box.y + RIBBON / 2), min(280, box.width + 34), RIBBON), hud.title
    )
    if hud.dial:
        _place_dial(page, dial, hud.dial)
    if hud.rival and not page.is_portrait:
        _place_rival_card(page, hud.rival, top=box.y + RIBBON)
    return counters | {"dial": dial, "foot": panel.midbottom}


def rival_width(page: Page) -> float:
    """The width of the ghost's card, which grows with the room beside the stage."""
    return min(WIDEST_RIVAL, NARROWEST_RIVAL + (page.bounds.width - page.stage.width) / 3)


def _blocks_with_heights(
    hud: Hud, width: float, counters: dict[object, Point]
) -> list[tuple[float, Block]]:
    """The height and the block of each part that the HUD has. Laying them out fills `counters`."""
    blocks: list[tuple[float, Block]] = []
    if hud.goals:
        blocks.append((GOAL * len(hud.goals), partial(_place_goals, hud.goals, counters)))
    if hud.tokens:
        blocks.append((GOAL, partial(_place_tokens, hud.tokens, counters)))
    inset_height = width * hud.inset_height
    if hud.inset and inset_height:
        blocks.append((inset_height, hud.inset))
    if hud.figures or hud.meter:
        blocks.append((_figures_and_meter_height(hud), partial(_place_figures_and_meter, hud)))
    return blocks


def _figures_and_meter_height(hud: Hud) -> float:
    height = 0
    if hud.figures:
        height += FIGURES
    if hud.meter:
        height += METER
    return height


def _place_rival_card(page: Page, rival: RivalCard, top: float) -> None:
    """Lay out the ghost's own panel, at the right edge of a wide window."""
    width = rival_width(page)
    card = Box(page.bounds.right - 22 - width, top, width, width + FIGURES + 14)
    page.panel(card, 24)
    _place_rival(rival, page, card.inflate(-PADDING, -2 * PADDING).move(0, 3))
    widgets.ribbon(page, box_at((card.centerx, card.y - 12), card.width + 34, RIBBON), _("Ghost"))


def _place_rival(rival: RivalCard, page: Page, box: Box) -> None:
    """Lay out the ghost's picture in the box, with its figure underneath."""
    count = cut_bottom(box, 22 if page.is_portrait else FIGURES, 2)
    if page.is_portrait:
        page.text(
            rival.figure.value, count.center, text.LARGE, page.palette.accent, width=box.width
        )
    else:
        widgets.figures(page, count, [rival.figure])
    rival.picture(page, box)


def _place_dial(page: Page, at: Point, figure: Figure) -> None:
    """Lay out the HUD's main figure on a medal, which is red if the figure is urgent."""
    colour = RED if figure.urgent else page.palette.button
    rim = shapes.rim_of(colour)
    page.image(shapes.medal(page.px(DIAL), colour), at)
    page.text(figure.value, (at[0], at[1] - 7), text.HUGE - 4, width=DIAL * 0.66, rim=rim)
    page.text(figure.label, (at[0], at[1] + 21), text.TINY, width=DIAL * 0.56, rim=rim)


def _place_goals(
    goals: tuple[Goal, ...], counters: dict[object, Point], page: Page, box: Box
) -> None:
    """Lay out each goal's picture and count, and note the picture's place in `counters`."""
    divide = columns if page.is_portrait else rows
    for line, goal in zip(divide(box, len(goals), 4), goals, strict=True):
        page.fill(line, page.palette.floor)
        if page.is_portrait:
            picture = line.centerx, line.centery - 16
            count = line.centerx, line.centery + 24
            room = line.width - 8
        else:
            picture = line.x + 28, line.centery
            count = line.centerx + 22, line.centery
            room = line.width - 58
        page.sprite(goal.picture, picture, GOAL - 4)
        counters[goal.picture] = picture
        if goal.done >= goal.target:
            page.icon("check", count, 32, GREEN, INK)
        elif goal.counts_up:
            page.text(f"{goal.done:,}", (count[0], count[1] - 7), text.LARGE, width=room, rim=INK)
            page.text(f"/ {goal.target:,}", (count[0], count[1] + 13), text.TINY, WHITE, width=room)
        else:
            page.text(f"{goal.target - goal.done:,}", count, text.HEADING, width=room, rim=INK)


def _place_tokens(
    tokens: tuple[Token, ...], counters: dict[object, Point], page: Page, box: Box
) -> None:
    """Lay out the tokens in a row, dull until found, and note their places in `counters`."""
    page.fill(box, page.palette.floor)
    for cell, token in zip(columns(box.inflate(-8, 0), len(tokens), 0), tokens, strict=True):
        counters[token.picture] = cell.center
        side = min(GOAL - 4, cell.width)
        if token.found:
            page.sprite(token.picture, cell.center, side)
        else:
            page.image(sprites.dulled(token.picture, (page.px(side),) * 2), cell.center)


def _place_figures_and_meter(hud: Hud, page: Page, box: Box) -> None:
    box = box_at(box.center, box.width, _figures_and_meter_height(hud))
    widgets.figures(page, box.move_to(height=FIGURES), hud.figures)
    if hud.meter:
        bar = Box(box.x + 4, box.bottom - 21, box.width - 16, 15)
        widgets.progress_bar(page, bar, hud.meter.share, GOLD if hud.meter.stars else GREEN)
        for needed in hud.meter.stars:
            widgets.star(
                page, (bar.x + bar.width * needed, bar.centery), 30, hud.meter.share >= needed
            )
