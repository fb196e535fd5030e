"""The six worlds, their palettes, and the Look that is passed to whatever draws."""

from functools import cache
from typing import NamedTuple

from game.core.language import later
from game.settings import Settings
from scenes.ui.colours import GOLD, GREEN, WHITE, darker, lighter, mix


class World(NamedTuple):
    name: str
    """Of its files in assets/."""
    title: str
    panel: str
    button: str
    ribbon: str


WORLDS = (
    World("harbour", later("Harbour"), "#2a3c85", "#1e96e0", "#e63c5c"),
    World("woodland", later("Woodland"), "#27503a", "#dd7a22", "#d8452b"),
    World("pond", later("Koi pond"), "#11505f", "#14a3b0", "#dc3d30"),
    World("hills", later("Balloon hills"), "#23519c", "#2f9bf0", "#ee4b8b"),
    World("hall", later("Glass hall"), "#48237c", "#9552ec", "#d6308f"),
    World("space", later("Outer space"), "#26246c", "#5566f5", "#a63ce6"),
)
LEVELS_PER_WORLD = 5


class Palette(NamedTuple):
    panel: str
    deep: str
    """The bottom of a panel."""
    well: str
    text: str
    muted: str
    accent: str
    alarm: str
    button: str
    main: str
    ribbon: str
    floor: str
    """Under the pieces. It is dark in every theme, so that they read alike."""


CONTRAST = Palette(
    *("#000000", "#000000", "#1c1c1c", WHITE, "#f0f0f0", "#ffd000", "#ff8f8f"),
    *("#2b2b2b", "#14691b", "#2b2b2b", "#000000"),
)


@cache
def palette_of(world: World, theme: str) -> Palette:
    if theme == "contrast":
        return CONTRAST
    hue = world.panel
    fills = world.button, GREEN, world.ribbon, darker(hue, 0.55)
    if theme == "day":
        inks = darker(hue, 0.5), darker(mix(hue, "#6b3d14", 0.5), 0.1), "#8a3c00", "#b3121f"
        return Palette("#fff8e6", "#fae5bb", "#efd5a2", *inks, *fills)
    inks = WHITE, lighter(world.button, 0.8), GOLD, "#ffb3b3"
    return Palette(hue, darker(hue, 0.35), darker(hue, 0.62), *inks, *fills)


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
    def plain(self) -> bool:
        return self.settings.theme == "contrast"

    @property
    def lively(self) -> bool:
        return not self.settings.reduced_motion
