"""Light on a raised shape, from the upper left."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.floating]

LIGHT = np.array([-0.42, -0.62, 0.66])
HALFWAY = (LIGHT + np.array([0, 0, 1])) / np.linalg.norm(LIGHT + np.array([0, 0, 1]))
SHADOW_TINT = np.array([0.42, 0.3, 0.5])
"""Shadows lean to violet, since grey ones look dirty."""


def blurred(field: Field, radius: float) -> Field:
    """A Gaussian blur that wraps round the edges, and keeps more than 8 bits."""
    down, across = np.fft.fftfreq(field.shape[0])[:, None], np.fft.rfftfreq(field.shape[1])
    kernel = np.exp(-2 * (np.pi * radius) ** 2 * (across**2 + down**2))
    return np.fft.irfft2(np.fft.rfft2(field) * kernel, field.shape)


def dome(mask: Field, depth: float) -> Field:
    """Heights for a mask of 0 to 1 whose edge is rounded over `depth` pixels."""
    margin = int(2 * depth) + 2
    inside = blurred(np.pad(mask, margin), depth / 2)[margin:-margin, margin:-margin]
    return np.asarray(depth * np.sqrt(np.maximum(0, 1 - (1 - inside) ** 2 * 1.6)))


def lit(picture: Image.Image, heights: Field, gloss: float) -> Image.Image:
    """An RGBA picture with shading, a highlight, and light bounced onto its lower edge."""
    down, across = np.gradient(heights)
    normals = np.dstack((-across, -down, np.ones_like(heights)))
    normals /= np.linalg.norm(normals, axis=2, keepdims=True)
    facing = (normals @ LIGHT - LIGHT[2])[..., None]
    pixels = np.asarray(picture, dtype=float) / 255
    colour = pixels[..., :3] * (1 - np.clip(-facing * 1.1, 0, 1) * (1 - SHADOW_TINT))
    bounce = np.clip(normals[..., 1:2] - 0.45, 0, 1) * 0.5
    shine = gloss * np.clip(normals @ HALFWAY, 0, 1)[..., None] ** 60
    colour += (1 - colour) * np.clip(np.maximum(facing, 0) * 0.7 + shine, 0, 1)
    pixels[..., :3] = np.clip(colour + bounce * pixels[..., :3], 0, 1)
    return Image.fromarray((pixels * 255).round().astype(np.uint8))
