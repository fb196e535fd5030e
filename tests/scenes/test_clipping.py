"""Every screen, in every language and at each text size, shows all of its words."""

import pkgutil
from importlib import import_module
from itertools import chain, product

import pytest

import scenes
from game.core.language import LANGUAGES, _, native_name
from game.player.progress import Progress
from game.relay.flight.charms import CHARMS
from game.relay.flight.tools import TOOLS
from scenes.puzzles.relay.flight.words import TWIST_TITLES
from scenes.screens.journey.hud import place_footer
from scenes.shell.screen import Screen
from scenes.ui import text
from scenes.ui.page import LINE_SPACING, SMALLEST_PARAGRAPH_SIZE, Page
from scenes.ui.widgets import Command
from tests.support import menus
from tests.support.flights import first_flight_to
from tests.support.results import TRAILS

SIZES = 100, 200


def every_screen(player, folder):
    return chain(
        menus.tour(player),
        menus.tour_of_dialogs(player),
        menus.tour_of_files(player, folder),
        menus.tour_of_the_story(player),
        menus.tour_of_a_flight(player),
        menus.tour_of_two_players(player),
        menus.tour_of_worlds(player),
    )


def final_subclasses(base):
    for each in base.__subclasses__():
        if each.__module__.startswith("scenes."):
            yield from final_subclasses(each) if each.__subclasses__() else [each]


@pytest.fixture
def faults(player, monkeypatch):
    """The screen and the words of each text that is cut, lacks a glyph, or leaves its place."""
    found, place_text, place_paragraph = set(), Page.text, Page.paragraph

    def watched_text(page, words, at, size=text.BODY, colour=None, **style):
        room, weight = page.px(style.get("width", 900)), style.get("weight", text.HEAVY)
        shown, pixels = text.fitted(words, page.px(size), weight, room)
        width = text.width_of(shown, pixels, weight) / page.scale
        left = at[0] - width * style.get("anchor", (0.5,))[0]
        fits = left > -1 and left + width < page.window.width + 1 and 0 < at[1] < page.bounds.bottom
        is_whole = shown == words and fits and text.can_draw(words)
        if not is_whole and "/" not in words:  # a folder's path may be cut
            found.add((player.screen, words))
        place_text(page, words, at, size, colour, **style)

    def watched_paragraph(page, words, box, *style, **more):
        lines = text.wrapped(words, SMALLEST_PARAGRAPH_SIZE, box.width)
        if words and len(lines) * SMALLEST_PARAGRAPH_SIZE * LINE_SPACING > box.height + 1:
            found.add((player.screen, words))
        place_paragraph(page, words, box, *style, **more)

    monkeypatch.setattr(Page, "text", watched_text)
    monkeypatch.setattr(Page, "paragraph", watched_paragraph)
    return found


@pytest.fixture(params=LANGUAGES)
def language(request, player):
    if not text.can_draw(native_name(request.param)):
        pytest.skip("no font for this language")
    player.resize(1200, 750)
    player.data.change(language=request.param)
    player.wait(0.2, 0.1)
    return request.param


def test_no_levels_name_is_clipped_on_the_map(player, faults, language):
    progress, play = Progress.of(player.store), Command(_("Play"), print)
    for percent in SIZES:
        player.data.change(text_size=percent)
        player.words()
        for level in chain(*TRAILS.values()):
            place_footer(player.scene.page.blank(), player.nav, player.data, progress, level, play)
    assert faults == set()


def test_no_gift_or_route_is_clipped_at_a_perch(player, faults, language):
    player.open(first_flight_to(lambda state: state.perch and not state.perch.gifts))
    player.until(lambda: player.screen == "Perch", 0.5)
    perch, route = player.scene, player.session.state.perch.routes[0]
    choices = [perch._gift(name) for name in (*CHARMS, *TOOLS)]
    for puzzle, twists in TWIST_TITLES.items():
        choices += [perch._route(route._replace(puzzle=puzzle, twist=twist)) for twist in twists]
    for percent, choice in product(SIZES, choices):
        player.data.change(text_size=percent)
        perch._question = lambda _offer, choice=choice: ("", [choice] * 3)
        player.words()
    assert faults == set()


def test_no_word_is_clipped_or_lacks_a_glyph(player, faults, tmp_path, opened, language):
    usual = player.scene.page.scale
    sizes = (*SIZES, 125) if language == "en" else SIZES
    visited = set()
    for _screen in every_screen(player, tmp_path):
        visited.add(type(player.scene))
        for percent in reversed(sizes):
            player.data.change(text_size=percent)
            player.app.presenter.update(0)
            player.words()
            assert player.scene.page.scale == pytest.approx(usual * percent / 100)
    assert faults == set()
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        import_module(module.name)
    assert set(final_subclasses(Screen)) - visited == set()
