"""Levels of `match2` that are composed by chance, to put every thing in unplanned company."""

import random

from game.core.errors import BadInput
from game.core.notation import cell_name
from tests.support.sketches import level_rules

PIECES = (
    *("-", "_", "#", "r", "c", "b", "p", "d", ".l", "s", "k", "1", "2"),
    *("x", "xx", "xxx", "cl", "cr", "i", "o", "y1", "y2", "u", "mr", "mf", "be"),
)
LAYERS = ("*", "**", "+", ":", "::", "~")
BOSS_TOKENS = ("oc", "st", "ca", "sm", "pe", "sa")
GOAL_BY_TOKEN = {
    "k": "keys",
    "x": "crates",
    "cl": "crabs",
    "i": "ivy",
    "y1": "lilies",
    "u": "balloons",
    "be": "bells",
    ".*": "ice",
    ".~": "clouds",
}
ACTS = ("turn", "turn", "turn", "lock", "dive", "throw", "drift", "puff", "drop")


def random_level(seed):
    """The rules of the first valid level that a seed composes, and that its deal does not win."""
    chance = random.Random(seed)
    while True:
        try:
            rules = level_rules(seed=str(seed), **random_fields(chance))
            state, _steps = rules.deal()
        except BadInput:
            continue
        if not rules.level.is_won(state.tally):
            return rules


def random_fields(chance):
    width, height = chance.randint(3, 9), chance.randint(3, 9)
    tokens = random_pieces(chance, width, height)
    has_boss = chance.random() < 0.3
    if has_boss:
        x, y = chance.randrange(width - 1), chance.randrange(height - 1)
        square = (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)
        tokens.update(dict.fromkeys(square, chance.choice(BOSS_TOKENS)))
    floor_goal = chance.choice([None] * 6 + ["pip", "picture"])
    if floor_goal == "pip":
        add_maze(chance, tokens)
    elif floor_goal == "picture":
        tokens = {cell: token if token == "-" else token + "+" for cell, token in tokens.items()}
    else:
        add_layers(chance, tokens, height)
    goals = {GOAL_BY_TOKEN[token]: "all" for token in tokens.values() if token in GOAL_BY_TOKEN}
    if floor_goal:
        goals[floor_goal] = "all"
    if has_boss:
        goals = {"boss": chance.randint(5, 60)}
    return {
        "board": "/".join(" ".join(tokens[x, y] for x in range(width)) for y in range(height)),
        "colours": chance.randint(4, 7),
        "moves": 25,
        "goals": goals or {"red": 60},
        "picture": "2x2" if floor_goal == "picture" else "",
        "acts": chance.sample(ACTS, chance.choice([0, 0, 1, 2])),
        "portals": random_portals(chance, tokens),
    }


def random_pieces(chance, width, height):
    """The token of each cell: gems, among which a few kinds of thing are strewn."""
    things = chance.sample(PIECES, chance.randint(1, 6))
    share = chance.choice([0.1, 0.25, 0.5, 0.9])
    return {
        (x, y): chance.choice(things) if chance.random() < share else "."
        for y in range(height)
        for x in range(width)
    }


def add_layers(chance, tokens, height):
    """Add floors and clouds to the tokens, and perhaps a current along one row."""
    layers = chance.sample(LAYERS, chance.randint(0, 2))
    share = chance.choice([0.1, 0.4, 0.9])
    current = chance.choice("<>")
    current_row = chance.randrange(2 * height)
    for (x, y), token in tokens.items():
        if token == "-":
            continue
        if y == current_row:
            tokens[x, y] += current
        elif layers and chance.random() < share:
            tokens[x, y] += chance.choice(layers)


def add_maze(chance, tokens):
    """Lay corridors under most of the tokens, with Pip in one cell and his gate in another."""
    cells = [cell for cell, token in tokens.items() if token != "-"]
    chance.shuffle(cells)
    floors = ["@", "$", *chance.choices([":", ":", "::", "=", ""], k=len(cells))]
    for cell, floor in zip(cells, floors, strict=False):
        tokens[cell] += floor


def random_portals(chance, tokens):
    cells = [cell for cell, token in tokens.items() if token != "-"]
    feet = [cell_name((x, y)) for x, y in cells if (x, y + 1) not in cells]
    tops = [cell_name((x, y)) for x, y in cells if (x, y - 1) not in cells]
    count = chance.choice([0, 0, 1, 2]) if cells else 0
    return [f"{chance.choice(feet)} {chance.choice(tops)}" for _portal in range(count)]
