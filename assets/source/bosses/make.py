"""Renders each boss in each pose. A picture is as large as the boss's two cells by two."""

from assets import ASSETS
from assets.source.blender import finish, studio
from assets.source.bosses import catfish, octopus, peacock, saucer, storm, stump
from assets.source.bosses.poses import Pose
from assets.source.kit.sprite import save_sprite

SIDE = 512
BOUNDS = (-0.545, -0.555, 0.545, 0.535)
"""What the camera sees of a boss, with room below for its shadow."""
KEYLINE = 2.2
SHADOW_DROP = 6
INK = "#1c1440"

MODELS = {
    "octopus": octopus.model,
    "stump": stump.model,
    "catfish": catfish.model,
    "storm": storm.model,
    "peacock": peacock.model,
    "saucer": saucer.model,
}
SPRITES = {name + pose.value: (model, pose) for name, model in MODELS.items() for pose in Pose}
PARTS = tuple(SPRITES)


def make(name: str) -> None:
    model, pose = SPRITES[name]
    studio.clear()
    model(pose)
    picture = finish.outlined(studio.render(BOUNDS, SIDE, samples=16), INK, KEYLINE)
    save_sprite(finish.shadowed(picture, SHADOW_DROP), ASSETS / "bosses" / f"{name}.webp")
