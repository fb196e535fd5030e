"""Renders each world's resident in each mood. The feet are in the same place in both."""

from assets import ASSETS
from assets.source.blender import finish, studio
from assets.source.bosses.make import INK, KEYLINE, SHADOW_DROP
from assets.source.kit.sprite import save_sprite
from assets.source.residents import frog, hedgehog, mouse, robot, seal, sheep
from assets.source.residents.moods import Mood

FOLDER = ASSETS / "residents"
SIDE = 512
BOUNDS = (-0.565, -0.075, 0.565, 1.055)
"""What the camera sees of a resident, who stands at the origin and is about one unit high."""
PITCH = 6

MODELS = {
    "harbour": seal.model,
    "woodland": hedgehog.model,
    "pond": frog.model,
    "hills": sheep.model,
    "hall": mouse.model,
    "space": robot.model,
}
SPRITES = {world + mood.value: (model, mood) for world, model in MODELS.items() for mood in Mood}
PARTS = tuple(SPRITES)


def make(name: str) -> None:
    model, mood = SPRITES[name]
    studio.clear()
    model(mood)
    picture = finish.outlined(studio.render(BOUNDS, SIDE, 16, PITCH), INK, KEYLINE)
    FOLDER.mkdir(exist_ok=True)
    save_sprite(finish.shadowed(picture, SHADOW_DROP), FOLDER / f"{name}.webp")
