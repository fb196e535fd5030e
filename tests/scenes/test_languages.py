"""Choosing a language, and drawing its text."""

from datetime import date
from string import Formatter

import pygame
import pytest
from babel.messages import pofile

from assets.source.locale.make import CATALOGUES, messages
from game.core import language
from game.files.paper import lettering
from game.player import players
from scenes.ui import dates, fonts, text

needs_chinese = pytest.mark.skipif(not text.can_draw("简"), reason="no Chinese font")
MESSAGES = list(dict.fromkeys(messages()))
FORMS = [
    form for message in MESSAGES for form in ([message] if isinstance(message, str) else message)
]


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "nl:zh_CN:en"}, "zh"),
        ({"LANG": "pt_PT.UTF-8"}, "pt"),
        ({"LANG": "zh_HK.UTF-8"}, "zh_TW"),
        ({"LANG": "zh-Hant"}, "zh_TW"),
        ({"LANG": "kok_IN"}, "en"),
        ({}, "zh"),
    ],
)
def test_the_language_comes_from_the_locale(monkeypatch, variables, expected):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language.preferred_language(["zh_CN"]) == expected


@pytest.fixture
def speak():
    yield language.use
    language.use("en")


def fields_of(message):
    """A message's placeholders. Plain ones are numbered, so that a translation may reorder them."""
    names = [
        name for _text, name, _spec, _conversion in Formatter().parse(message) if name is not None
    ]
    return {name or str(names[:at].count("")) for at, name in enumerate(names)}


@pytest.mark.parametrize("code", language.TRANSLATED)
def test_every_message_is_translated_and_compiled_with_its_placeholders(code):
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        source = pofile.read_po(file)
    compiled = language.catalogue(code)
    for message in MESSAGES:
        if isinstance(message, str):
            english, forms, found = message, [source[message].string], [compiled.gettext(message)]
        else:
            english, forms = message[1], source[message].string
            found = [compiled.ngettext(*message, count) for count in (1, 2, 5)]
        assert all(forms) and set(found) <= set(forms), english
        assert all(fields_of(form) == fields_of(english) for form in forms), english


@pytest.mark.parametrize("code", language.TRANSLATED)
def test_every_character_can_be_drawn_and_printed(code, speak):
    speak(code)
    if not text.can_draw(language.native_name(code)):
        pytest.skip("no font for this language")
    characters = set((CATALOGUES / f"{code}.po").read_text("utf-8")) - {"\n"}
    assert {each for each in characters if not text.can_draw(each)} == set()
    assert lettering.font_runs("".join(characters))


@pytest.mark.parametrize(
    ("code", "day", "month", "number"),
    [
        ("en", "Wed 3 March", "March 2027", "12,500"),
        ("de", "Mi., 3. März", "März 2027", "12.500"),
        ("ja", "3月3日(水)", "2027年3月", "12,500"),
        ("fr", "mer. 3 mars", "mars 2027", "12\u00a0500"),
    ],
)
def test_dates_and_numbers_are_written_as_the_language_does(speak, code, day, month, number):
    speak(code)
    third = date(2027, 3, 3)
    found = dates.day_name(third), dates.month_name(third), language.format_number(12_500)
    assert found == (day, month, number)


def test_russian_has_three_plurals(speak):
    speak("ru")
    words = [language.ngettext("{} move", "{} moves", n).split()[1] for n in (1, 3, 5, 11, 21, 22)]
    assert words[3:] == [words[2], words[0], words[1]] and len(set(words)) == 3


def test_the_first_player_and_the_keys_are_named_in_the_language(player):
    for label in "Settings", "Automatic", "Deutsch":
        player.press(label)
    assert (player.screen, player.data.profile.name) == ("Settings", "Spieler 1")
    assert [player.data.keys.label(key) for key in ("Ctrl+C", "+")] == ["Strg+C", "+"]
    assert players.find("Player 1") == players.find("spieler 1") == player.data.profile


@pytest.mark.parametrize(
    ("message", "pieces"),
    [
        ("등불을 켜 줘!", ["등불을 ", "켜 ", "줘!"]),
        ("「ちょっと」ね。", ["「ちょっ", "と」", "ね。"]),
        ("„Bestätigungsnachricht“ da\u00a0!", ["„Bestätigungsnachricht“ ", "da\u00a0!"]),
    ],
)
def test_lines_break_where_the_language_allows(message, pieces):
    assert text.UNBREAKABLE.findall(message) == pieces


@needs_chinese
def test_han_characters_take_the_shapes_of_the_language(player):
    shapes = set()
    for code in "zh", "ja", "zh":
        player.data.change(language=code)
        player.wait(0.1)
        shapes.add(pygame.image.tobytes(text.render("直", 40, "#000000"), "RGBA"))
    assert len(shapes) == 2


@needs_chinese
def test_a_language_chosen_from_pause_reaches_its_buttons_and_the_tip(player):
    player.start("maze1-5x5-A")
    player.through_pause("Settings")
    player.press("Automatic")
    player.press("简体中文")
    for _screen in "Pause", "Play":
        player.tap("escape")
        player.wait(0.2)
        english = [words for words, _ in player.words() if len(words) > 4 and words.isascii()]
        assert english == []
    assert player.reads("大门")


def test_one_move_is_not_1_moves(player):
    assert [language.ngettext("{} move", "{} moves", n) for n in (1, 1200)] == [
        "1 move",
        "1,200 moves",
    ]


def test_english_needs_no_font_but_our_own():
    assert {fonts.font_for(character, 800) for character in "".join(FORMS)} == {fonts.nunito(800)}


@needs_chinese
def test_each_script_in_a_line_has_its_own_font():
    assert fonts.font_for("中", 800) is not fonts.font_for("Ж", 800) is fonts.nunito(800)
    assert text.width_of("A中", 20) == text.width_of("A", 20) + text.width_of("中", 20)


def test_with_no_font_for_a_language_the_game_stays_in_english_and_names_one(player, monkeypatch):
    monkeypatch.setattr(text, "can_draw", str.isascii)
    player.data.change(language="zh")
    player.wait(0.1)
    assert player.reads("Journey")
    assert "Noto Sans CJK" in player.notices
    player.wait(20, 1)
    player.data.change(keys={"H": "J", "J": "H"})
    player.wait(0.1)
    assert player.notices == ""
