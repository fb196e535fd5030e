"""Boards with one kind of thing on them, placed by the seed. Dailies and Night flight play them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.grid import Cell, Size
from game.core.language import N_
from game.core.rng import Random
from game.match.level import COLOUR_NAMES, Level
from game.match.level_files import ALL, DEFAULTS, parse_level
from game.match.match2_pieces import MATCH2_TABLE
from game.match.notation import ANY_COLOUR

SMALLEST_SIDE = 7
CLEAR_ROWS = 2
"""How many rows at the top are left to the gems, so that they can always flow in."""


class Twist(NamedTuple):
    """One kind of thing, and how it is laid on a board."""

    title: str
    goal: str
    """The name of the goal that the things count toward."""
    tokens: Sequence[str]
    """What may be put in a thing's cell, in the notation of a level's board."""
    cells: float = 1
    """How many cells it takes for each unit of a recipe's `amount`."""
    hits: int = 0
    """For things that last, the goal's target for each unit. With 0, the goal is all of them."""


TWISTS = {
    "crates": Twist(N_("Crates"), "crates", ("x", "x", "x", "xx"), cells=1.1),
    "ice": Twist(N_("Ice"), "ice", (".*",), cells=1.25),
    "crabs": Twist(N_("Crabs"), "crabs", ("cl", "cr")),
    "ivy": Twist(N_("Ivy"), "ivy", ("i",)),
    "acorns": Twist(N_("Acorns"), "acorns", ("o",), cells=0.4, hits=2),
    "lilies": Twist(N_("Lilies"), "lilies", ("y1", "y2", "y3", "y4"), cells=0.5),
    "octopus": Twist(N_("The octopus"), "boss", ("oc",), hits=2),
    "stump": Twist(N_("The stump"), "boss", ("st",), hits=3),
    "catfish": Twist(N_("The catfish"), "boss", ("ca",), hits=3),
}


class Recipe(NamedTuple):
    """How one board with a twist is made."""

    twist: str
    size: Size
    colours: int
    amount: int
    """How much of the twist there is."""
    gems: int
    """How many gems of one colour are to be collected as well. A boss has none."""
    moves: int


def recipe_for(twist: str, size: Size) -> Recipe:
    """The recipe of a code such as `match2-8x8-crates`. A larger board has more to do."""
    cells = size[0] * size[1]
    amount = cells // 5
    return Recipe(twist, size, colours=5, amount=amount, gems=cells // 2, moves=12 + amount)


def twisted_level(recipe: Recipe, random: Random) -> Level:
    """A level whose things lie at random, but alike on its left and right."""
    twist = TWISTS[recipe.twist]
    width, height = recipe.size
    goals: dict[str, int | str] = {twist.goal: twist.hits * recipe.amount or ALL}
    if twist.goal == "boss":
        things = _boss_in_the_middle(twist, recipe.size)
    else:
        things = _mirrored_things(twist, recipe, random)
        goals[random.choice(COLOUR_NAMES[: recipe.colours])] = recipe.gems
    rows = [" ".join(things.get((x, y), ANY_COLOUR) for x in range(width)) for y in range(height)]
    fields = {
        "name": twist.title,
        "moves": recipe.moves,
        "colours": recipe.colours,
        "goals": goals,
        "board": "/".join(rows),
    }
    return parse_level(DEFAULTS | fields, MATCH2_TABLE)


def dash_level(size: Size, random: Random) -> Level:
    """A level of plain gems with no limit on moves. Any win earns every star.

    Its goal grows faster than its board, since a larger board cascades more.
    """
    width, height = size
    fields = {
        "name": N_("Dash"),
        "moves": 1,
        "colours": 5,
        "goals": {random.choice(COLOUR_NAMES[:5]): (width * height) ** 2 // 64},
        "board": "/".join([" ".join(ANY_COLOUR * width)] * height),
    }
    return parse_level(DEFAULTS | fields, MATCH2_TABLE)._replace(
        moves=None, spares_for_stars=(0, 0)
    )


def _boss_in_the_middle(twist: Twist, size: Size) -> dict[Cell, str]:
    left, top = size[0] // 2 - 1, size[1] // 2 - 1
    return {(x, y): twist.tokens[0] for x in (left, left + 1) for y in (top, top + 1)}


def _mirrored_things(twist: Twist, recipe: Recipe, random: Random) -> dict[Cell, str]:
    """The token of each thing, by its cell. They keep off the edges, which are hard to hit."""
    width, height = recipe.size
    cells = [(x, y) for x in range(1, width // 2) for y in range(CLEAR_ROWS, height - 1)]
    random.shuffle(cells)
    pairs = max(1, int(recipe.amount * twist.cells / 2))
    things = {}
    for x, y in cells[: min(pairs, len(cells) * 2 // 3)]:
        things[x, y] = things[width - 1 - x, y] = random.choice(twist.tokens)
    return things
