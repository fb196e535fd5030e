"""A screen's title plate, and the panel and the Back button that go with it."""

from itertools import chain

import pytest

from scenes.ui import widgets
from scenes.ui.page import RAIL, Page
from tests.support.menus import tour, tour_of_files


@pytest.mark.parametrize("size", [(1200, 750), (640, 480), (500, 730)])
def test_no_panel_touches_back(player, monkeypatch, size):
    panels, touching, place_panel = [], set(), Page.panel

    def watched(page, box):
        panels.append((page, box.inflate(2 * RAIL, 2 * RAIL)))
        place_panel(page, box)

    monkeypatch.setattr(Page, "panel", watched)
    player.resize(*size)
    for _screen in tour(player):
        player.words()
        page = player.scene.page
        frames = [frame for owner, frame in panels if owner is page]
        for spot in page.hotspots:
            if spot.name.startswith("Back") and spot.box.collidelist(frames) >= 0:
                touching.add(player.screen)
        panels[:] = [(page, frame) for frame in frames]
    assert touching == set()


def test_every_menu_has_a_title_plate_of_the_same_height(player, monkeypatch, tmp_path):
    heights, place_heading = {}, widgets.heading

    def watched(page, at, message, height, *rest, **style):
        if message == player.scene.caption and player.screen not in ("Play", "Replay"):
            heights[player.screen] = height
        place_heading(page, at, message, height, *rest, **style)

    monkeypatch.setattr(widgets, "heading", watched)
    for _screen in chain(tour(player), tour_of_files(player, tmp_path)):
        player.words()
    assert len(heights) > 15
    assert len(set(heights.values())) == 1, heights
