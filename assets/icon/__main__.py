"""Three tiles at rest and a fourth that falls into its place."""

from pathlib import Path

from PIL import Image, ImageDraw

SIDE, OVERSAMPLING = 256, 4
TILES = (
    ("#35dfc6", "#17897c", (38, 136), 0),
    ("#ff74c4", "#a83a7e", (134, 136), 0),
    ("#b3a4ff", "#6a5bc0", (38, 40), 0),
    ("#ffb83d", "#b0731a", (138, 22), -14),
)


def tile(face: str, lip: str, turn: int) -> Image.Image:
    side = 84 * OVERSAMPLING
    image = Image.new("RGBA", (side, side))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, side - 1, side - 1), side // 5, lip)
    draw.rounded_rectangle((0, 0, side - 1, side * 0.89), side // 5, face)
    draw.rounded_rectangle(
        (side * 0.16, side * 0.12, side * 0.52, side * 0.21), side // 10, "white"
    )
    return image.rotate(turn, Image.Resampling.BICUBIC, expand=True)


def main() -> None:
    side = SIDE * OVERSAMPLING
    icon = Image.new("RGBA", (side, side))
    ImageDraw.Draw(icon).rounded_rectangle((24, 24, side - 25, side - 25), side // 5, "#231b5e")
    for face, lip, (x, y), turn in TILES:
        icon.alpha_composite(tile(face, lip, turn), (x * OVERSAMPLING, y * OVERSAMPLING))
    icon.reduce(OVERSAMPLING).save(Path(__file__).with_name("gridfall.png"), optimize=True)


if __name__ == "__main__":
    main()
