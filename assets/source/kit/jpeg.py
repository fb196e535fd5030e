"""Saving a picture as the finest baseline JPEG that fits a number of bytes."""

from bisect import bisect_left
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Plane = NDArray[np.float32]

ORDERS = np.arange(8, dtype=np.float32)
COSINES = np.cos(np.outer(ORDERS, ORDERS + 0.5) * np.pi / 8) / 2
COSINES[0] /= np.sqrt(2)
FREQUENCY = np.hypot(*np.meshgrid(ORDERS, ORDERS))
COARSENESS = np.geomspace(5, 60, 64)
ROUNDING = np.where(FREQUENCY > 1, 0.36, 0.5).astype(np.float32)
"""Fine detail that would only just round up costs more bytes than it is worth."""


def save_jpeg(picture: Image.Image, path: Path, max_bytes: int) -> None:
    light, *colours = picture.convert("RGB").convert("YCbCr").split()
    # Colour is kept at half size. Lanczos leaves its edges crisper than the encoder's own average.
    half = (light.width // 2, light.height // 2)
    planes = [light, *(colour.resize(half, Image.Resampling.LANCZOS) for colour in colours)]
    spectra = [_spectrum(plane) for plane in planes]

    def encoded(coarseness: float) -> bytes:
        tables = [_steps(coarseness), _steps(coarseness * 0.85)]
        bands = [_rounded(spectra[0], tables[0])]
        bands += [_rounded(s, tables[1]).repeat(2, 0).repeat(2, 1) for s in spectra[1:]]
        pixels = [Image.fromarray(band[: light.height, : light.width]) for band in bands]
        steps = [table.astype(int).ravel().tolist() for table in tables]
        file = BytesIO()
        Image.merge("YCbCr", pixels).save(
            file, "JPEG", qtables=steps, subsampling="4:2:0", optimize=True
        )
        return file.getvalue()

    finest = bisect_left(COARSENESS, True, key=lambda step: len(encoded(step)) <= max_bytes)
    path.write_bytes(encoded(COARSENESS[finest]))


def _steps(coarseness: float) -> Plane:
    """Flatter than the standard table, which is for photographs and makes drawn edges ring."""
    steps = coarseness * (0.7 + 0.24 * FREQUENCY)
    # Coarse steps in the broadest waves would show as bands and blocks in a sky.
    steps = np.minimum(steps, 7 + 5 * FREQUENCY**2)
    return np.asarray(steps.round().clip(1, 255), np.float32)


def _spectrum(plane: Image.Image) -> Plane:
    """The strength of each wave in each 8 by 8 block, as the encoder will measure it."""
    pixels = np.asarray(plane, np.float32) - 128
    pixels = np.pad(pixels, ((0, -plane.height % 8), (0, -plane.width % 8)), "edge")
    blocks = pixels.reshape(len(pixels) // 8, 8, -1, 8).swapaxes(1, 2)
    return np.asarray(COSINES @ blocks @ COSINES.T, np.float32)


def _rounded(spectrum: Plane, steps: Plane) -> NDArray[np.uint8]:
    """Pixels whose waves are already whole steps, so that the encoder keeps our rounding."""
    waves = np.sign(spectrum) * np.floor(abs(spectrum) / steps + ROUNDING) * steps
    pixels = (COSINES.T @ waves @ COSINES).swapaxes(1, 2).reshape(len(waves) * 8, -1)
    return np.asarray((pixels + 128).round().clip(0, 255), np.uint8)
