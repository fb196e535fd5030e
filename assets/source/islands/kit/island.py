"""What a world declares of its island. Places are pixels of the picture, and sizes are units."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from assets.source.blender.solids import Solid
from assets.source.islands.kit.view import Pixel

Model = Callable[[], Solid]
"""Builds something that stands at the origin and faces south."""
Colours = Sequence[str]
"""A ramp, from dark to light."""
Motion = Literal["still", "bob", "sway", "drift", "spin"]


class Cliff(NamedTuple):
    """The stones that face a terrace."""

    colours: Colours
    width: float = 0.62
    course: float = 0.6
    """About how tall each stone is."""
    is_masonry: bool = False
    """Whether they are squared and laid under a coping, or are rough and under a lip of turf."""


class Terrace(NamedTuple):
    """A level piece of land. The highest is seen where several overlap."""

    outline: Sequence[Pixel]
    """Control points round its top, as that is seen. Its cliff hangs below them."""
    height: float
    colours: Colours
    cliff: Cliff | None = None
    slope: float = 0.16
    """How far out its side runs. A beach or a knoll has a wide one, and no cliff."""
    is_grassy: bool = True


class Paving(NamedTuple):
    """How an island's trails are laid. Each is told from the others by its edging."""

    surface: Colours = ("#ccac6c", "#e8d49c", "#f4e8bc")
    bridges: Colours = ("#583048", "#8c5430", "#bc7c44", "#e0a864")
    """What its bridges are built of."""
    arch: float = 0.16
    """How far a bridge rises, for each unit of its span."""


class Stop(NamedTuple):
    """A control point of a trail on which a level stands."""

    x: float
    y: float


class Piece(NamedTuple):
    """A model that is rendered as a sprite of its own."""

    model: Model
    at: Pixel
    """Where its origin is seen."""
    scale: float = 1
    motion: Motion = "still"
    is_aloft: bool = False
    """Whether it has no ground, which would take its shadow and hide what lies under y = 0."""
    again: Sequence[Pixel] = ()
    """Where else one of the island's life is seen."""


class Beacon(NamedTuple):
    """The tower. Its model is told whether it is lit."""

    model: Callable[[bool], Solid]
    at: Pixel
    lens: tuple[float, float, float]
    """The middle of its lens, in the model."""
    scale: float = 1


class Sea(NamedTuple):
    """The water round an island."""

    colours: Colours
    """From the deep to the shallows."""
    foam: str = "#dcffff"
    surf: float = 1
    """How strongly waves break, from 0 on a still pond."""


@dataclass(frozen=True)
class Island:
    """All of one world's map but its scenery."""

    terraces: Sequence[Terrace]
    start: Pixel
    relay: Pixel
    trails: Mapping[str, Sequence[Pixel]]
    """The control points of "slide", "match" and "maze", between the start and the relay stop."""
    beacon: Beacon
    resident: Pixel
    boss: Pixel
    things: Sequence[Piece]
    wish: Piece
    life: Sequence[Piece]
    paving: Paving
    sea: Sea | None = None
    dusk_tint: str = "#acb4f4"

    def pieces(self) -> dict[str, Piece]:
        """Every sprite but the beacon's, by the name of its file."""
        return {
            **{f"thing-{number}": thing for number, thing in enumerate(self.things, 1)},
            "wish": self.wish,
            **{f"life-{number}": life for number, life in enumerate(self.life, 1)},
        }
