"""What stands beside a board, as data, and its layout."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial

from pygame import FRect as Box

from game.core.clock import clock
from game.core.language import _
from game.core.session import AnySession
from scenes.devices.events import Point
from scenes.ui import shapes, sprites, text, widgets
from scenes.ui.colours import GOLD, GREEN, INK, RED, WHITE
from scenes.ui.layout import box_at, columns, cut_bottom, cut_top, rows
from scenes.ui.page import Page
from scenes.ui.widgets import Figure

DIAL, RIBBON, GOAL, FIGURES, METER, PADDING, GAP = 100, 44, 46, 46, 30, 10, 6
RIVAL_WIDTHS = 112, 200

Block = Callable[[Page, Box], object]


@dataclass(frozen=True)
class Goal:
    picture: str
    """A sprite in assets/. It also names the goal's counter."""
    done: int
    target: int
    words: str = ""
    counts_up: bool = False
    """A score does. Things to collect count down."""


@dataclass(frozen=True)
class Token:
    """One thing to find, such as a key."""

    picture: str
    found: bool


@dataclass(frozen=True)
class Meter:
    share: float
    stars: tuple[float, ...] = ()
    """The shares at which they are earned."""


@dataclass(frozen=True)
class RivalCard:
    figure: Figure
    picture: Block


@dataclass(frozen=True)
class Hud:
    title: str
    dial: Figure | None = None
    """The figure that matters most."""
    goals: tuple[Goal, ...] = ()
    figures: tuple[Figure, ...] = ()
    meter: Meter | None = None
    inset: Block | None = None
    """The puzzle's own: a picture, a map."""
    inset_height: float = 1
    """As a multiple of its width."""
    tokens: tuple[Token, ...] = ()
    rival: RivalCard | None = None


@dataclass(frozen=True)
class Ending:
    verdict: str
    figures: tuple[Figure, ...]
    note: str = ""
    missed: tuple[Goal, ...] = ()
    keeps_board: bool = True
    """The finished board is worth seeing, so the result goes beside it."""


@dataclass(frozen=True)
class Tip:
    key: str
    """Once it has been seen, this is kept in the settings."""
    words: str
    hand: tuple[Point, ...] = ()
    """One cell to ring, or the two between which a hand drags. That drag must work if copied."""
    offer: Enum | None = None
    """A command whose button comes with it."""
    explains_par: bool = False
    """Whether it is about par, and so is left out where the HUD does not show that."""


def par(session: AnySession) -> Figure:
    return Figure(_("Par"), str(session.record.par or "…"))


def time_taken(session: AnySession) -> Figure:
    return Figure(_("Time"), clock(session.elapsed_ms))


def lay_out(page: Page, box: Box, hud: Hud) -> dict[object, Point]:
    """Down the box, or in a tall window across it. Gives each counter's place."""
    counters: dict[object, Point] = {}
    blocks, inner = _blocks(hud, box.width - 2 * PADDING, counters), box.move(0, RIBBON)
    if page.tall:
        blocks += [(0, partial(_rival, hud.rival))] if hud.rival else []
        inner.height -= RIBBON
        dial = box.x + DIAL / 2 - 8, inner.centery
        panel = Box(box.x + DIAL / 2, inner.y, box.width - DIAL / 2, inner.height)
        inner = panel.inflate(-DIAL / 2 - 2 * PADDING, -2 * PADDING).move(DIAL / 4, 0)
        cells = columns(inner, len(blocks) or 1, 12)
    else:
        dial, inset = (box.centerx, inner.y + DIAL / 2), (DIAL / 2 - 8) * bool(hud.dial)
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
        _dial(page, dial, hud.dial)
    if hud.rival and not page.tall:
        width = rival_width(page)
        card = Box(page.bounds.right - 22 - width, box.y + RIBBON, width, width + FIGURES + 14)
        page.panel(card, 24)
        _rival(hud.rival, page, card.inflate(-PADDING, -2 * PADDING).move(0, 3))
        widgets.ribbon(
            page, box_at((card.centerx, card.y - 12), card.width + 34, RIBBON), _("Ghost")
        )
    return counters | {"dial": dial, "foot": panel.midbottom}


def rival_width(page: Page) -> float:
    return min(RIVAL_WIDTHS[1], RIVAL_WIDTHS[0] + (page.bounds.width - page.stage.width) / 3)


def _blocks(hud: Hud, width: float, counters: dict[object, Point]) -> list[tuple[float, Block]]:
    """Each part that it has, with its height."""
    blocks: list[tuple[float, Block | None]] = [
        (GOAL * len(hud.goals), partial(_goals, hud.goals, counters)),
        (GOAL * bool(hud.tokens), partial(_tokens, hud.tokens, counters)),
        (width * hud.inset_height, hud.inset),
        (FIGURES * bool(hud.figures) + METER * bool(hud.meter), partial(_figures, hud)),
    ]
    return [(height, block) for height, block in blocks if height and block]


def _rival(rival: RivalCard, page: Page, box: Box) -> None:
    count = cut_bottom(box, 22 if page.tall else FIGURES, 2)
    if page.tall:
        page.text(
            rival.figure.value, count.center, text.LARGE, page.palette.accent, width=box.width
        )
    else:
        widgets.figures(page, count, [rival.figure])
    rival.picture(page, box)


def _dial(page: Page, at: Point, figure: Figure) -> None:
    colour = RED if figure.urgent else page.palette.button
    rim = shapes.rim_of(colour)
    page.image(shapes.medal(page.px(DIAL), colour), at)
    page.text(figure.value, (at[0], at[1] - 7), text.HUGE - 4, width=DIAL * 0.66, rim=rim)
    page.text(figure.label, (at[0], at[1] + 21), text.TINY, width=DIAL * 0.56, rim=rim)


def _goals(goals: tuple[Goal, ...], counters: dict[object, Point], page: Page, box: Box) -> None:
    for line, goal in zip((columns if page.tall else rows)(box, len(goals), 4), goals, strict=True):
        page.fill(line, page.palette.floor)
        picture, count = (line.x + 28, line.centery), (line.centerx + 22, line.centery)
        if page.tall:
            picture, count = (line.centerx, line.centery - 16), (line.centerx, line.centery + 24)
        page.sprite(goal.picture, picture, GOAL - 4)
        counters[goal.picture], room = picture, line.width - (8 if page.tall else 58)
        if goal.done >= goal.target:
            page.icon("check", count, 32, GREEN, INK)
        elif goal.counts_up:
            page.text(f"{goal.done:,}", (count[0], count[1] - 7), text.LARGE, width=room, rim=INK)
            page.text(f"/ {goal.target:,}", (count[0], count[1] + 13), text.TINY, WHITE, width=room)
        else:
            page.text(f"{goal.target - goal.done:,}", count, text.HEADING, width=room, rim=INK)


def _tokens(tokens: tuple[Token, ...], counters: dict[object, Point], page: Page, box: Box) -> None:
    page.fill(box, page.palette.floor)
    for cell, token in zip(columns(box.inflate(-8, 0), len(tokens), 0), tokens, strict=True):
        counters[token.picture], side = cell.center, min(GOAL - 4, cell.width)
        if token.found:
            page.sprite(token.picture, cell.center, side)
        else:
            page.image(sprites.dulled(token.picture, (page.px(side),) * 2), cell.center)


def _figures(hud: Hud, page: Page, box: Box) -> None:
    box = box_at(box.center, box.width, FIGURES * bool(hud.figures) + METER * bool(hud.meter))
    widgets.figures(page, box.move_to(height=FIGURES), hud.figures)
    if hud.meter:
        bar = Box(box.x + 4, box.bottom - 21, box.width - 16, 15)
        widgets.progress_bar(page, bar, hud.meter.share, GOLD if hud.meter.stars else GREEN)
        for needed in hud.meter.stars:
            widgets.star(
                page, (bar.x + bar.width * needed, bar.centery), 30, hud.meter.share >= needed
            )
