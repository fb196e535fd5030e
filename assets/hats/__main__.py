"""Draw every hat alone, over each of Pip's poses and over the maze's walker."""

from pathlib import Path

from PIL import Image, ImageOps

from assets.hats.fitting import Fitting
from assets.hats.wardrobe import HATS, Hat
from assets.hero.__main__ import CELL, STEPS, TURNS
from assets.hero.poses import POSES, Pose, walking
from assets.hero.solids import frame
from assets.hero.studio import photograph

ICON, MARGIN, OVERLAY = 256, 4, 480
SMOOTH = Image.Resampling.LANCZOS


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


def main() -> None:
    folder = Path(__file__).parent
    for name, hat in HATS.items():
        save(icon(hat), folder / f"{name}.webp", 90)
    for pose_name, pose in POSES.items():
        for name, picture in figures(pose).items():
            save(picture, folder / f"{name}-{pose_name}.webp")
    for name, sheet in walkers().items():
        save(sheet, folder / f"{name}-walker.webp")


if __name__ == "__main__":
    main()
