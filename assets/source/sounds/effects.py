"""Every effect by name, with its length, its loudness and its share of the room."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from assets.source.sounds.recipes import bosses, common, matches, mazes, story, worlds
from assets.source.sounds.synth import Cues, Wave, band, fade, mix, reverb
from assets.source.sounds.take import Take

LOUDEST = 0.125
"""Six of these and the music's peak stay under full scale, even if all peak at once."""


@dataclass(frozen=True)
class Effect:
    """A sound effect: its recipe, and how that is mixed."""

    recipe: Callable[[Take], Cues]
    seconds: float
    level: float = 1
    """Its peak, as a share of the loudest."""
    wet: float = 0.3
    drive: float = 0.5
    """Rounds the peaks off, which makes a blast louder with no more headroom."""

    def render(self, take: Take) -> Wave:
        dry = mix(self.recipe(take), self.seconds)
        driven = np.tanh(self.drive * dry / np.abs(dry).max())
        wave = band(np.pad(reverb(driven, 0.9, self.wet), (0, len(dry))), 35, 9000)[: len(dry)]
        wave = fade(wave, 0.002, self.seconds * self.wet + 0.015)
        return np.asarray(wave * self.level * LOUDEST / np.abs(wave).max())


EFFECTS = {
    "click": Effect(common.click, 0.09, 0.7, wet=0),
    "slide": Effect(common.slide, 0.18, 0.7, wet=0.1),
    "step": Effect(common.step, 0.08, 0.5, wet=0),
    "refuse": Effect(common.refuse, 0.3, 0.8, wet=0.1),
    "special": Effect(matches.special, 0.7, 0.9),
    "shuffle": Effect(matches.shuffle, 0.75, 0.8, wet=0.2),
    "charge": Effect(matches.charge, 0.25, 0.8, wet=0),
    "beam": Effect(matches.beam, 0.6, drive=1.4),
    "boom": Effect(matches.boom, 0.85, drive=2),
    "prism": Effect(matches.prism, 1.1, drive=1),
    "mega": Effect(matches.mega, 1.8, wet=0.2, drive=3.6),
    "crack": Effect(matches.crack, 0.3, 0.9, wet=0.15, drive=1.5),
    "collect": Effect(matches.collect, 0.11, 0.5, wet=0.1),
    "spare": Effect(matches.spare, 0.35, 0.7),
    "praise": Effect(matches.praise, 0.9, drive=1),
    "tick": Effect(common.tick, 0.11, 0.7, wet=0.1),
    "gem": Effect(common.gem, 0.55, 0.9),
    "star": Effect(common.star, 0.8, drive=1.2),
    "win": Effect(common.win, 2, drive=1),
    "lose": Effect(common.lose, 1.5, 0.8),
    "key": Effect(mazes.key, 0.29, 0.8, wet=0.2),
    "door": Effect(mazes.door, 0.42, 0.9, wet=0.2, drive=1),
    "bridge": Effect(mazes.bridge, 0.12, 0.65, wet=0.1),
    "wind": Effect(mazes.wind, 0.26, 0.65, wet=0.1),
    "glide": Effect(mazes.skate, 0.24, 0.6, wet=0.15),
    "portal": Effect(mazes.portal, 0.34, 0.85, wet=0.2),
    "scuttle": Effect(worlds.scuttle, 0.16, 0.36, wet=0),
    "pinch": Effect(worlds.pinch, 0.28, 0.8, wet=0.15, drive=1),
    "snip": Effect(worlds.snip, 0.18, 0.7, wet=0.1, drive=1),
    "creep": Effect(worlds.creep, 0.34, 0.6, wet=0.1),
    "acorn": Effect(worlds.acorn, 0.26, 0.85, wet=0.1),
    "flow": Effect(worlds.flow, 0.32, 0.36, wet=0.15),
    "bloom": Effect(worlds.bloom, 0.5, 0.8),
    "rise": Effect(worlds.rise, 0.26, 0.5, wet=0.15),
    "puff": Effect(worlds.puff, 0.24, 0.7, wet=0.1),
    "glance": Effect(worlds.glance, 0.24, 0.7, wet=0.2),
    "bell": Effect(worlds.bell, 0.65, 0.85),
    "glass": Effect(worlds.glass, 0.36, 0.8, wet=0.2, drive=1),
    "sweep": Effect(worlds.sweep, 0.24, 0.6, wet=0.1),
    "flip": Effect(worlds.flip, 0.5, 0.75, wet=0.2),
    "flutter": Effect(worlds.flutter, 0.32, 0.6, wet=0.1),
    "ouch": Effect(bosses.ouch, 0.36, 0.9, wet=0.1, drive=1),
    "throw": Effect(bosses.throw, 0.3, 0.75, wet=0.1),
    "splash": Effect(bosses.splash, 0.48, 0.8, wet=0.2, drive=1),
    "thunder": Effect(bosses.thunder, 0.75, 0.9, wet=0.25, drive=1.4),
    "snuff": Effect(story.snuff, 0.6, 0.75, wet=0.2),
    "kindle": Effect(story.kindle, 1.5, wet=0.25, drive=1),
    "oil": Effect(story.oil, 0.5, 0.8, wet=0.1),
    "unwrap": Effect(story.unwrap, 0.7, 0.9, wet=0.2, drive=1),
    "chirp": Effect(story.chirp, 0.1, 0.45, wet=0),
    "boing": Effect(story.boing, 0.42, 0.7, wet=0.1),
} | {
    f"match{depth + 1}": Effect(partial(matches.match, depth), 0.55, 0.82 + 0.02 * depth, wet=0.15)
    for depth in range(len(matches.CASCADE))
}
