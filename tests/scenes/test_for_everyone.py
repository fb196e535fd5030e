"""Themes, language, sound and gamepad."""

import pygame
import pytest

from assets import ASSETS
from assets.source.locale.make import messages
from game.core import language
from scenes.devices import audio
from scenes.puzzles.match.spectacle import PAIRINGS
from scenes.ui import colours, fonts, shapes, text
from scenes.ui.look import WORLDS, palette_of
from tests.support import solution, stop_clock
from tests.support.gems import pairing

needs_chinese = pytest.mark.skipif(not text.can_draw("简"), reason="no Chinese font")
FORMS = [
    form for message in messages() for form in ([message] if isinstance(message, str) else message)
]


def contrast(first, second):
    def luminance(colour):
        channels = [value / 255 for value in bytes.fromhex(colour[1:])]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted(map(luminance, (first, second)))
    return lighter / darker


@pytest.mark.parametrize("theme", ["night", "day", "contrast"])
@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.name)
def test_text_has_a_contrast_of_four_and_a_half(world, theme):
    """Lettering on a button or over scenery stands on its own dark rim."""
    p = palette_of(world, theme)
    inks, grounds = (p.text, p.muted, p.accent), (p.panel, p.deep, p.well)
    pairs = [(ink, ground) for ink in inks for ground in grounds]
    for fill in p.button, p.main, colours.RED:
        pairs += [(colours.WHITE, shapes.rim_of(colours.lighter(fill, n))) for n in (0, 0.18)]
    pairs += [(colours.WHITE, p.floor), *((ink, colours.INK) for _, ink in PAIRINGS.values())]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_settings_apply_at_once(player):
    player.press("Settings")
    player.wait(0.3)
    night = pygame.transform.average_color(player.painted())
    player.press("Day")
    assert sum(pygame.transform.average_color(player.painted())) > sum(night) + 100
    player.press("Reduced motion")
    player.start(pairing("2b", "3b"))
    player.move("d5R")
    player.until(lambda: player.view.effects.labels and player.view.tally.score, 0.05)
    assert (player.view.effects.sparks, player.view.spectacle.shocks) == ([], [])


def test_a_change_of_theme_leaves_nothing_of_the_old_one(player):
    player.data.change(reduced_motion=True)
    player.start("match1-level12-A")
    player.wait(4, 0.2)
    player.painted()
    player.data.change(theme="day")
    player.wait(0.3)
    kept = pygame.image.tobytes(player.painted(), "RGB")
    player.post(pygame.RENDER_DEVICE_RESET)
    assert pygame.image.tobytes(player.painted(), "RGB") == kept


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
    assert player.reads("Settings")
    assert "Noto Sans CJK" in player.notices
    player.wait(20, 1)
    player.data.change(keys={"H": "J", "J": "H"})
    player.wait(0.1)
    assert player.notices == ""


@pytest.fixture
def heard(player, monkeypatch):
    """The name of each sound as the real mixer plays it."""
    names, play = [], player.app.audio.play
    player.app.audio.start()
    monkeypatch.setattr(player.app.audio, "play", lambda name: (play(name), names.append(name)))
    yield names
    pygame.mixer.quit()


def test_every_sound_is_there_and_is_heard_in_play(player, heard):
    def finish(code):
        for move in solution(player.start(code).rules).moves:
            player.move(move)
        player.until(lambda: player.screen == "Result" and player.scene.counting > 2)

    player.press("Today")
    for code in "match1-level1-A", "match1-level7-A", "maze1-4x4-gems-A":
        finish(code)
    finish("maze2-12x10-doors-bridges-wind-ice-portals-A")
    for board in pairing("p", "3b"), pairing("2b", "3b"), "match:1 2 3/4 5 6/7 1 2":
        player.start(board)
        player.move("d5R")
        player.settle()
    game = stop_clock(player.start("match1-8x8-blitz-A"))
    player.move(player.legal[0])
    game.record.elapsed_ms = 57_000
    player.wait(0.1)
    game.record.elapsed_ms = 60_000
    player.until(lambda: player.screen == "Result" and player.scene.counting)
    on_disk = {path.stem for path in (ASSETS / "sounds").glob("*.wav")}
    names = {*heard, *(f"match{depth}" for depth in range(1, 8))}
    assert on_disk == {f"{name}-{take + 1}" for name in names for take in range(audio.TAKES)}


def test_each_world_has_its_tune_and_mute_stops_it(player, heard):
    tunes = []
    for level in range(1, 31, 5):
        player.start(f"match1-level{level}-A")
        tunes.append(player.app.audio.tune)
    assert tunes == [world.name for world in WORLDS]
    assert pygame.mixer.music.get_busy()
    player.tap("m")
    assert not pygame.mixer.music.get_busy()


def test_starting_a_trace_on_the_walker_is_not_refused(player, heard):
    player.start("maze1-5x5-A")
    player.click(player.view.centre_of((1, 1)))
    assert heard == []
    player.click(player.view.centre_of((9, 9)))
    assert heard == ["refuse"]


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
