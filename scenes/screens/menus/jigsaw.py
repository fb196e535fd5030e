"""A month's picture as a jigsaw, with a piece for each day that its stamps uncover."""

import pygame
from PIL import Image, ImageChops, ImageDraw, ImageEnhance, ImageFilter
from pygame import FRect as Box

from game.core.grid import Size
from game.pictures.library import picture_for
from scenes.render import surfaces
from scenes.render.art import slow_art
from scenes.ui import shapes
from scenes.ui.colours import BROWN, WHITE
from scenes.ui.layout import columns, rows

MONTH_PICTURES = (
    *("penguins", "koi", "robot", "panda", "balloons", "harbour"),
    *("whale", "carousel", "train", "fox", "owl", "rocket"),
)
TO_COME = -1
"""Stands for the stamps of a day that has not come yet."""
VEILS = {TO_COME: 165, 0: 130, 1: 60, 2: 30}
"""The opacity, of 255, of the veil on a piece with that many stamps. With none, it is a blur."""
VEIL_COLOUR = "#fff0d0"
BLUR = 0.06
"""The blur's radius, as a share of the picture's height."""
BLUR_SATURATION = 1.8
ROWS_BY_LENGTH = (2, 0, 4, 1, 3)
"""The five rows, in the order in which they take the days that are left over."""
KNOB = 0.14
"""A knob's radius, as a share of a piece's height."""
OVERSAMPLING = 2


def piece_boxes(picture: Box, days: int) -> list[Box]:
    """The box of each day's piece, in reading order, without its knobs."""
    fewest, left_over = divmod(days, len(ROWS_BY_LENGTH))
    boxes = []
    for number, row in enumerate(rows(picture, len(ROWS_BY_LENGTH), 0)):
        is_long = number in ROWS_BY_LENGTH[:left_over]
        boxes += columns(row, fewest + 1 if is_long else fewest, 0)
    return boxes


@slow_art
def jigsaw(month: int, stamps: tuple[int, ...], size: Size) -> pygame.Surface:
    """Draw a month's picture, with each day's piece as clear as that day's `stamps` make it."""
    large = size[0] * OVERSAMPLING, size[1] * OVERSAMPLING
    days = _days_by_pixel(large, len(stamps))

    def mask(opacities: list[int]) -> Image.Image:
        return days.point(opacities + [0] * (256 - len(opacities))).reduce(OVERSAMPLING)

    picture = picture_for(MONTH_PICTURES[month - 1], (1, 1), size).convert("RGB")
    blurred = (
        ImageEnhance.Color(picture)
        .enhance(BLUR_SATURATION)
        .filter(ImageFilter.GaussianBlur(size[1] * BLUR))
    )
    picture.paste(blurred, mask=mask([255 if count <= 0 else 0 for count in stamps]))
    picture.paste(VEIL_COLOUR, mask=mask([VEILS.get(count, 0) for count in stamps]))
    cuts = _cuts(days).reduce(OVERSAMPLING)
    strength = mask([190 if count in VEILS else 50 for count in stamps])
    shine = ImageChops.multiply(ImageChops.offset(cuts, 1, 2), strength)
    picture.paste(WHITE, mask=shine)
    picture.paste(BROWN, mask=ImageChops.multiply(cuts, strength))
    return shapes.with_round_corners(surfaces.from_pillow(picture), min(size) // 24)


def _days_by_pixel(size: Size, days: int) -> Image.Image:
    """An image whose value at each pixel is the number, from 0, of the piece that lies there."""
    image = Image.new("L", size)
    pen = ImageDraw.Draw(image)
    boxes = piece_boxes(Box((0, 0), size), days)
    for day, box in enumerate(boxes):
        pen.rectangle((box.topleft, box.bottomright), day)
    radius = boxes[0].height * KNOB
    for day, box in enumerate(boxes):
        way = 1 if day % 2 else -1
        if day + 1 < days and boxes[day + 1].y == box.y:
            pen.circle((box.right + way * radius * 0.7, box.centery), radius, day + (way < 0))
        for below, other in enumerate(boxes):
            shared = box.move(0, box.height / 2).clip(other)
            if other.y > box.centery and shared.width > 0.55 * min(box.width, other.width):
                owner = below if way > 0 else day
                pen.circle((shared.centerx, box.bottom - way * radius * 0.7), radius, owner)
    return image


def _cuts(days: Image.Image) -> Image.Image:
    """A mask of the lines along which two pieces meet."""
    edges = ImageChops.difference(
        days.filter(ImageFilter.MaxFilter(3)), days.filter(ImageFilter.MinFilter(3))
    )
    return edges.point(lambda difference: 255 if difference else 0)
