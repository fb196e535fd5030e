"""The HUD's layout for large text: a plain list, to leave room for Pip's tips and the board."""

from pygame import FRect as Box

from game.core.language import _
from scenes.board.hud import Hud
from scenes.devices.events import Point
from scenes.ui import text, widgets
from scenes.ui.layout import columns, cut_right, cut_top
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Figure

LINE = 24
"""The height of each line of the list."""
GAP = 2
STAR = 18
SMALLEST_INSET = 30
"""The inset is left out unless it would be taller than this."""


def lay_out(page: Page, box: Box, hud: Hud) -> dict[object, Point]:
    """Lay the HUD out as a list down the box.

    Returns the places that pieces can fly to: each goal's and token's by the name of its picture,
    and the "dial".
    """
    figures = _all_figures(hud)
    lines = 1 + len(figures) + len(hud.goals)
    tokens = hud.tokens + hud.charms
    if tokens:
        lines += 1
    if hud.meter:
        lines += 1
    box = box.copy() if hud.inset else box.move_to(height=min(box.height, lines * (LINE + GAP) + 8))
    page.fill(box, page.palette.deep)
    box.inflate_ip(-8, -6)
    title = cut_top(box, LINE - 2, 0)
    if hud.stars is not None:
        widgets.star_plate(page, cut_right(title, 3.3 * STAR, GAP).center, hud.stars, STAR)
    page.text(hud.title, title.center, text.BODY, page.palette.accent, width=title.width)
    counters: dict[object, Point] = {"dial": box.midtop}
    for figure in figures:
        widgets.labelled_value(page, cut_top(box, LINE, GAP), figure.label, figure.value)
    for goal in hud.goals:
        line = cut_top(box, LINE, GAP)
        at = line.x + LINE / 2, line.centery
        counters[goal.picture] = at
        page.sprite(goal.picture, at, LINE + 2)
        page.text(
            goal.count, (line.x + LINE + 8, line.centery), anchor=LEFT, width=line.width - LINE - 8
        )
    if tokens:
        cells = columns(cut_top(box, LINE, GAP), len(tokens))
        for cell, token in zip(cells, tokens, strict=True):
            counters[token.picture] = cell.center
            page.sprite(token.picture, cell.center, LINE + 2, opacity=1 if token.found else 0.35)
    if hud.meter:
        bar = cut_top(box, LINE, GAP).inflate(-LINE, -LINE * 0.7)
        widgets.progress_bar(page, bar, hud.meter.share)
        for needed in hud.meter.stars:
            at = bar.x + bar.width * needed, bar.centery
            widgets.star(page, at, LINE, hud.meter.share >= needed)
    if hud.inset and box.height > SMALLEST_INSET:
        hud.inset(page, box.inflate(-4, -4))
    return counters


def _all_figures(hud: Hud) -> list[Figure]:
    """The HUD's dial, its other figures and then the ghost's, as far as it has them."""
    figures = []
    if hud.dial:
        figures.append(hud.dial)
    figures += hud.figures
    if hud.bonus and not hud.bonus.is_missed:
        figures.append(Figure(_("Bonus within"), str(hud.bonus.moves_left)))
    if hud.rival:
        figures.append(Figure(hud.rival.name, hud.rival.figure.value))
    return figures
