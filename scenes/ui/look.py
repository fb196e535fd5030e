"""The six worlds, their palettes, and the Look that is passed to whatever draws."""

from functools import cache
from typing import NamedTuple

from game.core.language import N_
from game.player.progress import HATS
from game.player.settings import Settings
from scenes.devices.bindings import Bindings
from scenes.ui.colours import GREEN, WHITE, darker, lighter, mix
from scenes.ui.puppet.puppeteer import Puppeteer


class World(NamedTuple):
    """One of the six places, each with its own scenery, tune and colours."""

    name: str
    """The name of the world's files in assets/."""
    title: str
    panel: str
    """The colour that its panels are derived from."""
    button: str
    """The colour of its buttons."""


WORLDS = (
    World("harbour", N_("Harbour"), "#26409c", "#1e96e0"),
    World("woodland", N_("Woodland"), "#1d5a38", "#dd7a22"),
    World("pond", N_("Koi pond"), "#0a5668", "#14a3b0"),
    World("hills", N_("Balloon hills"), "#23519c", "#2f9bf0"),
    World("hall", N_("Glass hall"), "#56228f", "#9552ec"),
    World("space", N_("Outer space"), "#30298c", "#5566f5"),
)


class Palette(NamedTuple):
    """The colours of the interface, for one world in one theme."""

    panel: str
    deep: str
    """The colour at the bottom of a panel."""
    well: str
    """The colour of an area that is sunk into a panel."""
    text: str
    muted: str
    """The colour of text that matters less."""
    accent: str
    """The colour of labels and figures that stand out."""
    button: str
    main: str
    """The colour of the main button, and of an option that is on."""
    floor: str
    """The colour under the pieces. It is dark in every theme, so that they read alike."""


HIGH_CONTRAST_PALETTE = Palette(
    panel="#000000",
    deep="#000000",
    well="#1c1c1c",
    text=WHITE,
    muted="#f0f0f0",
    accent="#ffd000",
    button="#2b2b2b",
    main="#14691b",
    floor="#000000",
)


@cache
def palette_of(world: World, theme: str) -> Palette:
    if theme == "contrast":
        return HIGH_CONTRAST_PALETTE
    hue = world.panel
    dark = Palette(
        panel=hue,
        deep=darker(hue, 0.45),
        well=darker(hue, 0.62),
        text=WHITE,
        muted=lighter(world.button, 0.84),
        accent="#ffe27a",
        button=world.button,
        main=GREEN,
        floor=darker(hue, 0.55),
    )
    if theme != "day":
        return dark
    return dark._replace(
        panel="#fff8e6",
        deep="#fae5bb",
        well="#efd5a2",
        text=darker(hue, 0.5),
        muted=darker(mix(hue, "#6b3d14", 0.5), 0.1),
        accent="#8a3c00",
    )


class Look(NamedTuple):
    """The world and the settings that decide how things are drawn.

    The presenter makes one whenever it lays out or paints, and it reaches screens and views as
    `page.look`. Whatever draws asks it for colours and for what the player prefers, and keeps
    none of them. So a change of theme, world or hat shows in the next frame, with nothing to
    tell. It never changes, and there is no global one.
    """

    world: World
    settings: Settings
    clock: float = 0
    """The seconds for which the scenery has moved. It stands still unless `awake`."""
    is_animated: bool = False
    """Whether the scenery and Pip are moving: input came lately, and motion is not reduced."""
    puppeteer: Puppeteer | None = None
    """What moves Pip. Without one he stands still."""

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
        """The name of the hat that Pip wears. It is empty for none, or for one that is unknown."""
        return self.settings.hat if self.settings.hat in HATS else ""

    @property
    def allows_motion(self) -> bool:
        return not self.settings.reduced_motion
