"""The six worlds, their palettes, and the Look that is passed to whatever draws."""

from functools import cache
from typing import NamedTuple

from game.core.language import N_
from game.player.prizes import HATS
from game.player.settings import Settings
from scenes.devices.bindings import Bindings
from scenes.ui.colours import BROWN, GREEN, WHITE, richer
from scenes.ui.puppet.puppeteer import Puppeteer


class World(NamedTuple):
    """One of the six places, each with its own scenery, tune and colours."""

    name: str
    """The name of the world's files in assets/."""
    title: str
    floor: str
    """The colour under a board's pieces."""
    button: str
    """The colour of its buttons."""
    banner: str
    """The colour behind its headings."""
    sky: str = ""
    """The name of a backdrop and a tune that take the place of its own."""

    @property
    def backdrop(self) -> str:
        """The name of its scenery's files, and of its tune."""
        return self.sky or self.name


WORLDS = (
    World("harbour", N_("Harbour"), "#1f2560", "#2088f0", "#ee4468"),
    World("woodland", N_("Woodland"), "#12323f", "#1494d8", "#ec6a1e"),
    World("pond", N_("Koi pond"), "#162c5c", "#1490e8", "#ea4480"),
    World("hills", N_("Balloon hills"), "#1b2c68", "#2890f8", "#f4642c"),
    World("hall", N_("Glass hall"), "#2b1d5e", "#9254f0", "#e043a0"),
    World("space", N_("Outer space"), "#201e5e", "#5468f8", "#c446e0"),
)


def world_unlike(twin: str | None, number: int) -> World:
    """The world of that number; or if its name is `twin`, the world after it."""
    if WORLDS[number].name == twin:
        number += 1
    return WORLDS[number % len(WORLDS)]


class Palette(NamedTuple):
    """The colours of the interface, for one world or for high contrast."""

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
    chosen: str
    """The colour of the one choice among several that is current."""
    track: str
    """The colour of the empty part of a bar, a slider or a switch."""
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
    chosen="#14691b",
    track="#5c5c5c",
    floor="#000000",
)


@cache
def palette_of(world: World) -> Palette:
    """Cream panels, with the world's own buttons and floor."""
    return Palette(
        panel="#fffaea",
        deep="#ffebc4",
        well="#f6dfb2",
        text=BROWN,
        muted="#7a4c24",
        accent=richer(world.button, 0.55),
        button=world.button,
        main=GREEN,
        chosen=world.button,
        track="#7c4c24",
        floor=world.floor,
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
        return HIGH_CONTRAST_PALETTE if self.high_contrast else palette_of(self.world)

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
