"""The frame of a screen whose heading is on its panel."""

import pytest

from scenes.ui.page import RAIL, Page
from tests.support.menus import tour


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
