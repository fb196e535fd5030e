"""What is added to a render with Pillow, so that it stands off any ground."""

from PIL import Image, ImageChops, ImageFilter, ImageStat

SHADOW_COLOUR = "#0c0828"
CRISPING = ((1.4, 60), (7, 32))
"""The radius and the strength of each unsharp mask."""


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


def crisped(picture: Image.Image) -> Image.Image:
    """The picture with its fine detail sharpened, and its broader modelling deepened."""
    alpha = picture.getchannel("A")
    mean = [round(channel) for channel in ImageStat.Stat(picture, alpha).mean[:3]]
    crisp = Image.new("RGB", picture.size, tuple(mean))  # against black, its edge would glow
    crisp.paste(picture, mask=alpha.point(lambda opacity: 255 * (opacity > 0)))
    for radius, percent in CRISPING:
        crisp = crisp.filter(ImageFilter.UnsharpMask(radius, percent, 0))
    crisp.putalpha(alpha)
    return crisp
