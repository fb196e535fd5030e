"""What is added to a render with Pillow, so that it stands off any ground."""

from PIL import Image, ImageChops, ImageFilter

SHADOW_COLOUR = "#0c0828"


def _silhouette(mask: Image.Image, colour: str) -> Image.Image:
    picture = Image.new("RGBA", mask.size, colour)
    picture.putalpha(mask)
    return picture


def outlined(picture: Image.Image, colour: str, width: float) -> Image.Image:
    """The picture with a thin line, about `width` pixels wide, round it."""
    spread = picture.getchannel("A").filter(ImageFilter.GaussianBlur(width))
    line = _silhouette(spread.point(lambda alpha: min(255, alpha * 4)), colour)
    return Image.alpha_composite(line, picture)


def shadowed(picture: Image.Image, drop: int, opacity: float = 0.5) -> Image.Image:
    """The picture over its soft shadow, which lies `drop` pixels lower."""
    spread = picture.getchannel("A").filter(ImageFilter.GaussianBlur(drop * 0.6))
    mask = ImageChops.offset(spread, drop // 3, drop).point(lambda alpha: alpha * opacity)
    return Image.alpha_composite(_silhouette(mask, SHADOW_COLOUR), picture)
