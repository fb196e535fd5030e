"""The HUD in large text: a plain list, which leaves the most room for words and for the board."""

from pygame import FRect as Box

from game.core.language import _
from scenes.board.hud import Hud
from scenes.devices.events import Point
from scenes.ui import text, widgets
from scenes.ui.layout import columns, cut_top
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Figure

LINE, GAP, SMALLEST_INSET = 24, 2, 30


def lay_out(page: Page, box: Box, hud: Hud) -> dict[object, Point]:
    """Gives each counter's place."""
    rival = [Figure(_("Ghost"), hud.rival.figure.value)] if hud.rival else []
    figures = [*filter(None, [hud.dial]), *hud.figures, *rival]
    lines = 1 + len(figures) + len(hud.goals) + bool(hud.tokens) + bool(hud.meter) / 2
    box = box.copy() if hud.inset else box.move_to(height=min(box.height, lines * (LINE + GAP) + 8))
    page.fill(box, page.palette.deep)
    box.inflate_ip(-8, -6)
    page.text(
        hud.title, cut_top(box, LINE - 2, 0).center, text.BODY, page.palette.accent, width=box.width
    )
    counters: dict[object, Point] = {"dial": box.midtop}
    for figure in figures:
        widgets.fact(page, cut_top(box, LINE, GAP), figure.label, figure.value)
    for goal in hud.goals:
        line = cut_top(box, LINE, GAP)
        counters[goal.picture] = at = line.x + LINE / 2, line.centery
        page.sprite(goal.picture, at, LINE + 2)
        words = f"{goal.done:,} / {goal.target:,}"
        page.text(
            words, (line.x + LINE + 8, line.centery), anchor=LEFT, width=line.width - LINE - 8
        )
    if hud.tokens:
        for cell, token in zip(
            columns(cut_top(box, LINE, GAP), len(hud.tokens)), hud.tokens, strict=True
        ):
            counters[token.picture] = cell.center
            page.sprite(token.picture, cell.center, LINE + 2, opacity=1 if token.found else 0.35)
    if hud.meter:
        widgets.progress_bar(page, cut_top(box, LINE / 2, GAP).inflate(-8, -4), hud.meter.share)
    if hud.inset and box.height > SMALLEST_INSET:
        hud.inset(page, box.inflate(-4, -4))
    return counters
