"""Every screen in large text."""

from itertools import chain

import pygame
import pytest

from scenes.ui import focus_ring, text
from scenes.ui.page import Page
from tests.support.menus import (
    tour,
    tour_of_a_flight,
    tour_of_files,
    tour_of_the_story,
    tour_of_two_players,
)

TOURS = tour, tour_of_the_story, tour_of_a_flight, tour_of_two_players


@pytest.mark.parametrize(("size", "percent"), [((1200, 750), 200), ((750, 1100), 125)])
def test_every_screen_opens_with_its_heading_in_view(player, tmp_path, size, percent):
    player.resize(*size)
    player.data.change(text_size=percent)
    hidden = set()
    for _screen in chain(tour(player), tour_of_files(player, tmp_path)):
        places = [y for words, (_x, y) in player.words() if words == player.scene.caption]
        page = player.scene.page
        margin = page.px(text.SMALL)
        is_cut = places and not margin < min(places) < size[1] - margin
        if is_cut or (page.window.top and page.window.top > page.content_bounds.top + 1):
            hidden.add(player.screen)
    assert hidden == set()


def test_large_text_never_scrolls_past_a_menu_or_away_from_back(player):
    player.resize(1200, 750)
    player.data.change(text_size=200)
    for _screen in tour(player):
        for turn in (99, -99) if player.scene.may_scroll else ():
            player.post(pygame.MOUSEWHEEL, y=turn)
            page = player.scene.page
            spare = (
                page.content_bounds.top - page.window.top,
                page.window.bottom - page.content_bounds.bottom,
            )
            assert max(spare) < 2 or page.content_bounds.height < page.window.height, player.screen
    assert player.screen == "Records"
    assert player.scene.page.window.top > 300
    player.click((1200 - 30, 30))
    assert player.screen == "Title"


@pytest.mark.parametrize("percent", [100, 200])
def test_the_focus_ring_covers_no_label(player, monkeypatch, percent):
    labels, covered = [], set()
    place_text = Page.text

    def watched_text(page, words, at, size=text.BODY, *colour, **style):
        width = min(style.get("width", 900), text.width_of(words, size))
        left = at[0] - width * style.get("anchor", (0.5,))[0]
        box = pygame.FRect(left, at[1] - size * 0.36, width, size * 0.72)
        labels.append((page, words, box))
        place_text(page, words, at, size, *colour, **style)

    monkeypatch.setattr(Page, "text", watched_text)
    player.resize(1200, 750)
    player.data.change(text_size=percent, theme="contrast")
    for _screen in chain(*(each(player) for each in TOURS)):
        if player.screen == "Map":  # its stops grow, and move clear, as they get the focus
            continue
        labels.clear()
        page = player.scene.page.blank()
        player.scene.lay_out(page)
        for spot in page.hotspots:
            if spot.focusable and player.scene.has_focus_ring:
                ring = spot.box.inflate(2 * focus_ring.REACH, 2 * focus_ring.REACH)
                for on, words, box in labels:
                    if (
                        on is page
                        and box.colliderect(ring)
                        and not spot.box.collidepoint(box.center)
                    ):
                        covered.add((player.screen, words))
    assert covered == set()
