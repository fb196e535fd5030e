"""The six worlds, their palettes, and the Look that is passed to whatever draws."""

from functools import cache
from typing import NamedTuple

from game.core.language import N_
from game.player.progress import HATS
from game.player.settings import Settings
from scenes.devices.bindings import Bindings
from scenes.ui.colours import GREEN, WHITE, darker, lighter, mix


class World(NamedTuple):
    name: str
    """Of its files in assets/."""
    title: str
    panel: str
    button: str


WORLDS = (
    World("harbour", N_("Harbour"), "#26409c", "#1e96e0"),
    World("woodland", N_("Woodland"), "#1d5a38", "#dd7a22"),
    World("pond", N_("Koi pond"), "#0a5668", "#14a3b0"),
    World("hills", N_("Balloon hills"), "#23519c", "#2f9bf0"),
    World("hall", N_("Glass hall"), "#56228f", "#9552ec"),
    World("space", N_("Outer space"), "#30298c", "#5566f5"),
)


class Palette(NamedTuple):
    panel: str
    deep: str
    """The bottom of a panel."""
    well: str
    text: str
    muted: str
    accent: str
    button: str
    main: str
    floor: str
    """Under the pieces. It is dark in every theme, so that they read alike."""


CONTRAST = Palette(
    *("#000000", "#000000", "#1c1c1c", WHITE, "#f0f0f0", "#ffd000"),
    *("#2b2b2b", "#14691b", "#000000"),
)


@cache
def palette_of(world: World, theme: str) -> Palette:
    if theme == "contrast":
        return CONTRAST
    hue = world.panel
    fills = world.button, GREEN, darker(hue, 0.55)
    if theme == "day":
        inks = darker(hue, 0.5), darker(mix(hue, "#6b3d14", 0.5), 0.1), "#8a3c00"
        return Palette("#fff8e6", "#fae5bb", "#efd5a2", *inks, *fills)
    inks = WHITE, lighter(world.button, 0.84), "#ffe27a"
    return Palette(hue, darker(hue, 0.45), darker(hue, 0.62), *inks, *fills)


class Look(NamedTuple):
    world: World
    settings: Settings
    clock: float = 0
    """Seconds of scenery's life. It stands still while the player does."""
    awake: bool = False

    @property
    def palette(self) -> Palette:
        return palette_of(self.world, self.settings.theme)

    @property
    def high_contrast(self) -> bool:
        return self.settings.theme == "contrast"

    @property
    def keys(self) -> Bindings:
        """The player's own keys, for naming them on screen."""
        return Bindings(self.settings.keys)

    @property
    def hat(self) -> str:
        return self.settings.hat if self.settings.hat in HATS else ""

    @property
    def allows_motion(self) -> bool:
        return not self.settings.reduced_motion
