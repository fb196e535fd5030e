"""Themes, language, sound and gamepad."""

import wave
from array import array
from itertools import pairwise

import pygame
import pytest

from assets import ASSETS
from assets.locale.__main__ import messages
from game.core import language
from scenes.ui import fonts, text, theme
from tests.support import solution

needs_chinese = pytest.mark.skipif(not fonts.chinese_font_file(), reason="no Chinese font")


def contrast(first, second):
    def luminance(colour):
        channels = [value / 255 for value in bytes.fromhex(colour[1:])]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted(map(luminance, (first, second)))
    return lighter / darker


@pytest.mark.parametrize("name", theme.PALETTES)
def test_text_has_a_contrast_of_four_and_a_half(name):
    theme.use(name)
    p, fills = (
        theme.colours,
        [theme.fills.amber, theme.fills.magenta, theme.fills.teal, theme.fills.violet],
    )
    accents = [p.amber, p.magenta, p.teal, p.violet]
    grounds = [p.sky, p.horizon, p.panel, theme.mix(p.panel, p.raised, 0.25), p.well]
    pairs = [(ink, ground) for ink in (p.text, p.muted, p.alarm, *accents) for ground in grounds]
    for fill, ink in [
        (p.raised, p.text),
        (p.raised, p.muted),
        *((fill, theme.INK) for fill in fills),
    ]:
        pairs += [
            (ink, shade)
            for hovered in (False, True)
            for shade in theme.button_shades(fill, hovered)
        ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_settings_apply_at_once(player):
    player.press("Settings")
    player.wait(0.3)
    player.press("Day")
    assert player.app.window.surface.get_at((2, 2)).g > 200
    player.press("Reduced motion")
    player.start("match1-8x8-A")
    player.board.play(player.board.legal[:1])
    player.wait(0.25)
    assert not player.board.particles.sparks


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
    assert language.preferred(["zh"]) == expected


@needs_chinese
def test_every_message_is_translated_and_can_be_drawn(player):
    player.press("Settings")
    player.press("简体中文")
    assert player.reads("设置")
    for message in messages():
        translated = language._(message)
        assert translated != message
        assert translated.count("{}") == message.count("{}")
        assert text.can_draw(translated)


def test_english_needs_no_font_but_our_own():
    assert all(
        fonts.has_glyph(fonts.nunito(700), character) for character in set("".join(messages()))
    )


def test_with_no_chinese_font_the_game_stays_in_english_and_names_one(player, monkeypatch):
    monkeypatch.setattr("scenes.context.chinese_font_file", lambda: None)
    player.context.change(language="zh")
    assert player.reads("Settings")
    assert "Noto Sans CJK" in player.notices


@pytest.mark.parametrize("path", sorted((ASSETS / "sounds").glob("*.wav")), ids=lambda p: p.stem)
def test_no_sound_clips_or_clicks(path):
    with wave.open(str(path)) as file:
        samples = array("h", file.readframes(file.getnframes()))
    assert 1000 < max(map(abs, samples)) < 0.3 * 32768
    if path.stem == "music":  # its seam is no larger than its other steps
        assert abs(samples[0] - samples[-1]) < max(abs(a - b) for a, b in pairwise(samples)) < 2500
    else:
        assert max(map(abs, samples[:2] + samples[-2:])) < 60


def test_every_sound_of_a_game_can_be_played(player):
    audio = player.context.audio
    audio.start()
    player.context.apply_volumes()
    session = player.start("match1-level11-A")
    for move in solution(session.rules).moves:
        player.board.play([move])
    player.until(lambda: player.screen == "Result")
    assert pygame.mixer.get_busy()
    assert pygame.mixer.music.get_busy()
    player.tap("m")
    assert not pygame.mixer.music.get_busy()
    pygame.mixer.quit()


def test_a_gamepad_goes_from_the_title_to_a_result_and_back(player):
    def push(name):
        for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
            player.post(kind, instance_id=3, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))

    player.post(pygame.CONTROLLERDEVICEADDED, device_index=99)  # gone again before it is opened
    for name in "DPAD_RIGHT", "DPAD_RIGHT", "A":
        push(name)
    moves = solution(player.session.rules).moves
    for move in moves:
        sign = 1 if move in "RD" else -1
        for value in 15_000, 30_000, 19_000, 21_000, 0:  # a trembling stick is one step
            player.post(
                pygame.CONTROLLERAXISMOTION,
                instance_id=3,
                axis=int(move in "UD"),
                value=sign * value,
            )
    player.until(lambda: player.screen == "Result")
    assert player.session.record.moves == moves
    push("B")
    assert player.screen == "Title"
