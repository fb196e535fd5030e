"""Measures the committed music and effects, decoded as the game decodes them."""

import wave
from itertools import accumulate, combinations, pairwise

import numpy as np
import pygame
import pytest

from assets import ASSETS
from assets.source.music.notation import Part, sounded
from assets.source.music.tunes import TUNES
from assets.source.sounds.effects import EFFECTS
from assets.source.sounds.synth import hertz, pcm, pitch
from assets.source.sounds.take import takes

RATE = 22050
WORLDS = ("harbour", "woodland", "pond", "hills", "hall", "space", "night")
BLACK_KEYS = [1, 3, 6, 8, 10]
each_world = pytest.mark.parametrize("world", WORLDS)
each_effect = pytest.mark.parametrize("name", EFFECTS)


@pytest.fixture(scope="module")
def music():
    pygame.mixer.quit()
    pygame.mixer.init(RATE, channels=1, allowedchanges=0)
    sounds = {world: pygame.Sound(ASSETS / "music" / f"{world}.ogg") for world in WORLDS}
    decoded = {world: samples(sound.get_raw()) for world, sound in sounds.items()}
    pygame.mixer.quit()
    return decoded


@pytest.fixture(scope="module")
def effects():
    return {name: [read(f"{name}-{number}.wav") for number in (1, 2, 3)] for name in EFFECTS}


def samples(data):
    return np.frombuffer(data, "<i2") / np.float32(32768)


def read(name):
    with wave.open(str(ASSETS / "sounds" / name)) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return samples(file.readframes(file.getnframes()))


def spectrum(sound):
    return np.fft.rfftfreq(len(sound), 1 / RATE), np.abs(np.fft.rfft(sound)) ** 2


def share_above_3_khz(sound):
    frequencies, power = spectrum(sound)
    return power[frequencies > 3000].sum() / power.sum()


def pitch_classes(sound):
    """The share of energy on each of the twelve notes, from C."""
    frequencies, power = spectrum(sound)
    heard = (frequencies > 200) & (frequencies < 2000)
    notes = np.round(12 * np.log2(frequencies[heard] / hertz(0))).astype(int)
    return np.bincount(notes % 12, power[heard], 12) / power[heard].sum()


def likeness(first, second):
    return np.vdot(first, second) / np.linalg.norm(first) / np.linalg.norm(second)


def openings(world, sound):
    """For each verse, the notes that are heard in each of its first 16 quavers."""
    tune = TUNES[world]
    quaver = round(tune.quaver * RATE)
    for start in accumulate((len(part.melody) for part, _ in tune.verses[:-1]), initial=0):
        quavers = sound[start * quaver : (start + 16) * quaver].reshape(16, quaver)
        yield np.array([pitch_classes(each) for each in quavers])


@each_world
def test_a_tune_is_long_small_and_soft(music, world):
    assert len(music[world]) >= 90 * RATE
    assert (ASSETS / "music" / f"{world}.ogg").stat().st_size < 700_000
    assert 0.1 < np.abs(music[world]).max() < 0.3
    assert max(map(share_above_3_khz, np.resize(music[world], (22, 4 * RATE)))) < 0.03


def test_the_tunes_are_equally_loud(music):
    levels = [20 * np.log10(sound.std()) for sound in music.values()]
    assert max(levels) - min(levels) < 1


@each_world
def test_a_tune_loops_with_no_click_and_no_gap(music, world):
    sound = music[world]
    assert abs(sound[0] - 2 * sound[-1] + sound[-2]) < 0.003
    assert min(sound[-RATE // 4 :].std(), sound[: RATE // 4].std()) > sound.std() / 10


@each_world
def test_a_tune_has_no_click(music, world):
    """A click has every frequency, and the highest of them is all that a 16th difference keeps."""
    assert np.abs(np.diff(music[world], 16)).max() / 2**16 < 0.001


@each_world
def test_a_tune_keeps_to_the_white_keys(music, world):
    passages = np.resize(music[world], (22, 4 * RATE))
    assert max(pitch_classes(passage)[BLACK_KEYS].sum() for passage in passages) < 0.05


@each_world
def test_a_tune_has_a_second_part_and_returns_to_its_first(music, world):
    first, *later = openings(world, music[world])
    scores = [likeness(first, heard) for heard in later]
    assert min(scores) < 0.6
    assert max(scores) > 0.7


@each_world
def test_a_melody_agrees_with_its_chords(world):
    for part, _ in TUNES[world].verses:
        fits = [
            pitch(name) % 12 in chord.tones
            for start, length, name in sounded(part.melody)
            for chord in part.chords[start : start + length]
        ]
        assert np.mean(fits) > 0.8


@pytest.mark.parametrize("bar", ["G: D5 - -", "C F G: C5 - - -"])
def test_a_miscounted_bar_is_refused(bar):
    with pytest.raises(ValueError, match="Not a bar of 4"):
        Part.written(f"C: C5 - E5 . | {bar}")


def test_there_are_three_takes_of_each_effect_and_they_are_small():
    files = list((ASSETS / "sounds").glob("*.wav"))
    assert {file.stem for file in files} == {f"{name}-{n}" for name in EFFECTS for n in (1, 2, 3)}
    assert sum(file.stat().st_size for file in files) < 4_000_000


@each_effect
def test_an_effect_is_what_its_recipe_makes(effects, name):
    made = samples(pcm(EFFECTS[name].render(takes(name)[0])))
    np.testing.assert_allclose(effects[name][0], made, atol=1e-4)


@each_effect
def test_an_effect_sparkles_and_starts_and_ends_in_silence(effects, name):
    for take in effects[name]:
        assert np.abs(take).max() > 0.04
        assert np.abs(take[[0, 1, -2, -1]]).max() < 0.001
        assert 0.005 < share_above_3_khz(take) < 0.5


@each_effect
def test_an_effects_takes_differ(effects, name):
    for first, second in combinations(effects[name], 2):
        assert likeness(first, second) < 0.95


def test_six_effects_at_once_over_the_music_cannot_clip(effects, music):
    effect = max(np.abs(take).max() for three in effects.values() for take in three)
    assert 6 * effect + max(np.abs(sound).max() for sound in music.values()) < 1


def test_a_cascade_climbs_whichever_takes_are_played(effects):
    def strongest(take):
        frequencies, power = spectrum(take)
        return frequencies[power.argmax()]

    notes = [[strongest(take) for take in effects[f"match{depth}"]] for depth in range(1, 8)]
    for lower, higher in pairwise(notes):
        assert min(higher) > 1.08 * max(lower)


def test_a_pairing_is_the_biggest_sound(effects):
    energy = {name: [np.square(take).sum() for take in three] for name, three in effects.items()}
    assert min(energy.pop("mega")) > 1.3 * max(map(max, energy.values()))


def test_the_wind_up_grows_for_a_quarter_of_a_second(effects):
    for take in effects["charge"]:
        assert len(take) == round(RATE / 4)
        early, middle, late = (third.std() for third in np.array_split(take, 3))
        assert early < middle < late
