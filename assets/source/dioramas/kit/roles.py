"""The sprites that make up a diorama, and how each is rendered."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from assets.source.blender.solids import Solid, Vector, group, place
from assets.source.dioramas.kit import stage
from assets.source.dioramas.kit.stage import Shot

Model = Callable[[], Solid]
Shoot = Callable[[], Shot]

WALL_HEIGHT = 0.3
WALL_HALF_WIDTH = 0.12
POST_HEIGHT = 0.38
POST_HALF_WIDTH = 0.15
WALL_PLUMPING = (1, 1, 1.1)
POST_PLUMPING = (1.05, 0.95, 1.05)
"""Walls and posts are modelled to those measures, and then scaled by these, which plumps them."""
GROUND_SIDE = 6
FLOOR_SIDE = 4
"""The sides of the squares that repeat as the ground and as the floor."""
FINE = 200
MEDIUM = 160
COARSE = 128
"""The pixels to a room: of walls and pieces, of the floor and props, and of the ground."""
ICON_SIDE = 192


class Crowding(NamedTuple):
    """The share of the places round a maze that is taken by props of each size."""

    large: float
    medium: float
    small: float


@dataclass(frozen=True)
class Diorama:
    """One world's models. The game chooses among those of a sequence, each as often as another."""

    ground: Model
    """All that lies outside the maze. It fills a square of GROUND_SIDE, and overhang wraps."""
    floor: Model
    """The corridors' floor. It fills a square of FLOOR_SIDE, whose edges are those of rooms."""
    shores: Sequence[Model]
    """What lies flat on the ground round a room at the maze's edge. It fades out at its own."""
    bases: Sequence[Model]
    """The block under such a room and its outer walls. It reaches up to the floor."""
    walls: Sequence[Model]
    """A wall that runs east from -0.5 to 0.5. Any may continue any other, or be turned."""
    posts: Sequence[Model]
    """What stands wherever walls end, turn or meet. It is no smaller than they are."""
    rims: Sequence[Model]
    rim_posts: Sequence[Model]
    """The outer wall and its posts, which also stand at intervals along it."""
    corner: Model
    """The post at an outer corner."""
    gate: Callable[[bool], Solid]
    """Is told whether it is open."""
    bridge: Model
    """It runs east, over a corridor that runs south."""
    cheer: Model
    """The small thing that rises all over the place when Pip is home."""
    large: Sequence[Model]
    medium: Sequence[Model]
    small: Sequence[Model]
    """The props round the maze, which are about 2, 1 and 0.4 rooms across."""
    crowding: Crowding
    shade: str
    """The colour by which the scene is multiplied in cloud shadow, and far from the maze."""

    def sprites(self) -> dict[str, Shoot]:
        """The function that renders each sprite, by the sprite's name."""
        return {
            "ground": partial(stage.shoot_tile, self.ground, GROUND_SIDE, COARSE),
            "floor": partial(stage.shoot_tile, self.floor, FLOOR_SIDE, MEDIUM),
            **_numbered("shore", self.shores, partial(stage.shoot_loose, detail=COARSE)),
            **_numbered("base", self.bases, partial(stage.shoot_loose, detail=MEDIUM)),
            **dict(_walls("wall", self.walls)),
            **dict(_walls("rim", self.rims)),
            **_numbered("post", map(_plumped, self.posts), partial(stage.shoot, detail=FINE)),
            **_numbered("pier", map(_plumped, self.rim_posts), partial(stage.shoot, detail=FINE)),
            "corner": partial(stage.shoot, _plumped(self.corner), FINE),
            "gate-shut": partial(stage.shoot, partial(self.gate, False), FINE, outline=True),
            "gate-open": partial(stage.shoot, partial(self.gate, True), FINE, outline=True),
            "goal": partial(stage.shoot_icon, partial(self.gate, True), ICON_SIDE),
            "bridge-across": partial(stage.shoot, self.bridge, FINE, outline=True),
            "bridge-down": partial(stage.shoot, turned(self.bridge), FINE, outline=True),
            "cheer": partial(stage.shoot_icon, self.cheer, ICON_SIDE // 2),
            **_numbered("large", self.large, partial(stage.shoot, detail=MEDIUM)),
            **_numbered("medium", self.medium, partial(stage.shoot, detail=MEDIUM)),
            **_numbered("small", self.small, partial(stage.shoot, detail=MEDIUM)),
        }


def turned(model: Model, degrees: float = -90) -> Model:
    """A model that is turned on the spot. By default, what ran east runs south."""
    return lambda: place(group(model()), turn=(0, degrees, 0))


def _numbered(
    role: str, models: Iterable[Model], shoot: Callable[[Model], Shot]
) -> Mapping[str, Shoot]:
    return {f"{role}-{number}": partial(shoot, model) for number, model in enumerate(models)}


def _plumped(model: Model, scale: Vector = POST_PLUMPING) -> Model:
    return lambda: place(group(model()), scale=scale)


def _short(model: Model) -> Model:
    """A wall whose west end is drawn back to the face of a post."""
    return lambda: place(
        group(model()), (POST_HALF_WIDTH / 2, 0, 0), scale=(1 - POST_HALF_WIDTH, 1, 1)
    )


def _walls(role: str, models: Sequence[Model]) -> Iterator[tuple[str, Shoot]]:
    """Each wall three ways: running east, running south, and running south from a post."""
    for number, thin in enumerate(models):
        model = _plumped(thin, WALL_PLUMPING)
        yield f"{role}-across-{number}", partial(stage.shoot_wall, model, (1, 0, 0), FINE)
        yield f"{role}-down-{number}", partial(stage.shoot_wall, turned(model), (0, 0, 1), FINE)
        short = turned(_short(model))
        yield f"{role}-short-{number}", partial(stage.shoot_wall, short, (0, 0, 1), FINE)
