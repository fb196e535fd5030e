"""Choosing a language, and drawing its text."""

import pytest

from assets.source.locale.make import messages
from game.core import language
from scenes.ui import fonts, text

needs_chinese = pytest.mark.skipif(not text.can_draw("简"), reason="no Chinese font")
FORMS = [
    form for message in messages() for form in ([message] if isinstance(message, str) else message)
]


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "fr:zh_CN:en"}, "zh"),
        ({}, "zh"),
    ],
)
def test_the_language_comes_from_the_locale(monkeypatch, variables, expected):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language.preferred_language(["zh"]) == expected


@needs_chinese
def test_every_message_is_translated_and_can_be_drawn(player):
    player.press("Settings")
    player.press("简体中文")
    assert player.reads("设置")
    for message in messages():
        one, *many = [message] if isinstance(message, str) else message
        translated = language.ngettext(one, *many, 7) if many else language._(one)
        assert translated not in (one, *(form.format(7) for form in many))
        assert translated.count("7" if many else "{}") == one.count("{}"), one
        assert text.can_draw(translated)


@needs_chinese
def test_a_language_chosen_from_pause_reaches_its_buttons_and_the_tip(player):
    player.start("maze1-5x5-A")
    player.through_pause("Settings")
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
