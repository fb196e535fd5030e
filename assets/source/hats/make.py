"""Draws every hat alone, over each of Pip's poses and over the maze's walker."""

from pathlib import Path

from PIL import Image, ImageOps

from assets import ASSETS
from assets.source.hats.fitting import Fitting
from assets.source.hats.wardrobe import HATS, Hat
from assets.source.hero.make import CELL, STEPS, TURNS
from assets.source.hero.poses import POSES, Pose, walking
from assets.source.hero.solids import frame
from assets.source.hero.studio import photograph

ICON, MARGIN, OVERLAY = 256, 4, 480
SMOOTH = Image.Resampling.LANCZOS
FOLDER = ASSETS / "hats"
PARTS = ("icons", *POSES, "walker")


def icon(hat: Hat) -> Image.Image:
    picture = photograph(hat.build(frame((430, -560, 0), 10, 13, scale=2)), 860, 8)
    picture = ImageOps.pad(picture.crop(picture.getbbox()), (ICON - 2 * MARGIN,) * 2, SMOOTH)
    return ImageOps.expand(picture, MARGIN)


def figures(pose: Pose) -> dict[str, Image.Image]:
    fitting = Fitting(pose, 640, (320, 596))
    return {name: fitting.overlay(hat).resize((OVERLAY,) * 2, SMOOTH) for name, hat in HATS.items()}


def walkers() -> dict[str, Image.Image]:
    sheets = {name: Image.new("RGBA", (CELL * len(TURNS), CELL * len(STEPS))) for name in HATS}
    for column, turn in enumerate(TURNS):
        for row, step in enumerate(STEPS):
            fitting = Fitting(walking(turn, step), CELL, (96, 181), 0.3, 12, 3.6, 3, cramped=True)
            for name, hat in HATS.items():
                cell = fitting.overlay(hat).resize((CELL, CELL), SMOOTH)
                sheets[name].paste(cell, (column * CELL, row * CELL))
    return sheets


def save(picture: Image.Image, path: Path, quality: int = 78) -> None:
    """Packed harder than other sprites, because every hat comes with a picture for every pose."""
    picture.save(path, quality=quality, alpha_quality=60, method=5)


def make(part: str) -> None:
    """Draw all the hats, either alone as icons or to fit one of Pip's pictures."""
    if part == "icons":
        for name, hat in HATS.items():
            save(icon(hat), FOLDER / f"{name}.webp", 90)
        return
    overlays = walkers() if part == "walker" else figures(POSES[part])
    for name, picture in overlays.items():
        save(picture, FOLDER / f"{name}-{part}.webp")
