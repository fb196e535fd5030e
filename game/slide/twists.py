"""Boards on which only some tiles, chosen by the seed, must come home."""

from game.core.grid import Size
from game.core.rng import Random
from game.slide.level import Level

TWISTS = ("stars", "nails")
"""The options that ask for such a board: starred tiles, or starred tiles and a nailed one."""
SIDES = range(4, 6)
"""The widths and heights that a code with a twist may have."""
DISTANCE_PER_STAR = 3


def starred_level(size: Size, stars: int, has_nail: bool, random: Random) -> Level:
    """A level with that many starred tiles.

    A nail is put off the edge, where the gap can pass it on every side. So it needs 4x4.
    """
    width, height = size
    nails = []
    if has_nail:
        inner = [y * width + x + 1 for y in range(1, height - 1) for x in range(1, width - 1)]
        nails.append(random.choice(inner))
    loose = [tile for tile in range(1, width * height) if tile not in nails]
    random.shuffle(loose)
    return Level(
        width,
        height,
        goal=tuple(sorted(loose[:stars])),
        nails=tuple(nails),
        distance=DISTANCE_PER_STAR * stars,
        is_direct=False,
        move_limit=None,
        shows_numbers=True,
        picture="",
        name="",
        tip="",
    )
