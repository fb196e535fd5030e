"""Draws Pip's poses, the maze's walker and the pointing hand."""

from PIL import Image

from assets import ASSETS
from assets.source.hero import rig
from assets.source.hero.portrait import portrait
from assets.source.hero.poses import POSES, Pose, walking
from assets.source.hero.solids import frame
from assets.source.hero.studio import photograph
from assets.source.kit.sprite import save_sprite

CELL = 192
TURNS = (180, 0, -58, 58)  # Up, down, left and right. The side views still show the face.
STEPS = (0, 1, -1)
FOLDER = ASSETS / "hero"
PARTS = (*POSES, "walker", "hand")


def figure(pose: Pose) -> Image.Image:
    return portrait(pose, 640, (320, 596))


def walker() -> Image.Image:
    sheet = Image.new("RGBA", (CELL * len(TURNS), CELL * len(STEPS)))
    for column, turn in enumerate(TURNS):
        for row, step in enumerate(STEPS):
            cell = portrait(walking(turn, step), CELL, (96, 181), 0.3, 12, 3.6)
            sheet.paste(cell, (column * CELL, row * CELL))
    return sheet


def hand() -> Image.Image:
    glove = rig.pointer(frame(scale=3) @ frame((58, -31.5, 0), roll=-30, scale=0.92))
    return photograph(glove, 768, 12).resize((256, 256), Image.Resampling.LANCZOS)


def make(part: str) -> None:
    if part == "walker":
        picture = walker()
    elif part == "hand":
        picture = hand()
    else:
        picture = figure(POSES[part])
    save_sprite(picture, FOLDER / f"{part}.webp")
