"""An independent model of Roads, made from the JSON of `show`. It shares no code with game/roads.

It knows exactly where Pip stands, and tries every move: a slide costs 1, and a walk nothing.
"""

from collections import defaultdict, deque
from typing import NamedTuple

ROADS_LEVELS = range(1, 25)
ROADS_LEVELS_PER_WORLD = 4
WORLD_TRICKS = "gem", "door", "crossing", "wind", "turntable", "portal"
SIZES = "3x3", "4x3", "4x4"

HEADINGS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}
SIDES = {"U": 1, "R": 2, "D": 4, "L": 8}
BACK = {"U": "D", "R": "L", "D": "U", "L": "R"}
CLOCKWISE = {"U": "R", "R": "D", "D": "L", "L": "U"}
WINDS = {"wind_up": "U", "wind_right": "R", "wind_down": "D", "wind_left": "L"}
GAP = "gap", ""


class Position(NamedTuple):
    tiles: tuple
    """Row by row, each tile's kind and the letters of its open sides."""
    pip: int


def trick_of(kind):
    """The trick that a kind of tile belongs to, or None."""
    trick = "door" if kind == "key" else kind.partition("_")[0]
    return trick if trick in WORLD_TRICKS else None


class Model:
    """The game that starts from a state, or from its deal."""

    def __init__(self, rules, state=None):
        shown = rules.describe(state or rules.deal()[0])
        self.width = len(shown["grid"][0])
        self.height = len(shown["grid"])
        cells = [(x, y) for y in range(self.height) for x in range(self.width)]
        tiles = []
        for x, y in cells:
            kind, openings = shown["kinds"][y][x], shown["grid"][y][x]
            sides = "".join(side for side, bit in SIDES.items() if kind and openings & bit)
            tiles.append((kind, sides) if kind else GAP)
        self.start = Position(tuple(tiles), cells.index(tuple(shown["player"])))
        self.gate = cells.index(tuple(shown["exit"]))
        self.nails = {cells.index(tuple(nail)) for nail in shown["nails"]}
        self.names = [f"{'abcde'[x]}{y + 1}" for x, y in cells]
        self.beside = [
            {
                heading: cells.index((x + dx, y + dy))
                for heading, (dx, dy) in HEADINGS.items()
                if (x + dx, y + dy) in cells
            }
            for x, y in cells
        ]

    @property
    def tricks(self):
        held = {trick_of(kind) for kind, _sides in self.start.tiles}
        return [trick for trick in WORLD_TRICKS if trick in held]

    def slides(self, position):
        """The position after each slide that can be made."""
        tiles, pip = position
        gap = tiles.index(GAP)
        found = {}
        for heading, source in self.beside[gap].items():
            if source in (pip, self.gate) or source in self.nails:
                continue
            kind, sides = tiles[source]
            if kind == "turntable":
                turned = {CLOCKWISE[side] for side in sides}
                sides = "".join(side for side in SIDES if side in turned)
            slid = list(tiles)
            slid[gap] = kind, sides
            slid[source] = GAP
            found[BACK[heading]] = Position(tuple(slid), pip)
        return found

    def walks(self, position):
        """The position after each walk that can be made."""
        tiles, pip = position
        found = {}
        for cell in sorted(self._stops(tiles, pip) - {pip}):
            kind, sides = tiles[cell]
            after = tiles
            if kind in ("gem", "key"):
                after = (*tiles[:cell], ("road", sides), *tiles[cell + 1 :])
            found[self.names[cell]] = Position(after, cell)
        return found

    def _stops(self, tiles, pip):
        """Every cell that Pip can stop in, found a cell at a time."""
        kinds = [kind for kind, _sides in tiles]
        stops = set()
        arrivals = [(pip, None)]
        while arrivals:
            cell, heading = arrivals.pop()
            kind, onward = tiles[cell]
            if cell in stops:
                continue
            if (kind == "door" and "key" in kinds) or (kind == "gate" and "gem" in kinds):
                continue
            if kind == "crossing":
                onward = heading
            elif kind in WINDS:
                onward = heading if heading == WINDS[kind] else ""
            else:
                stops.add(cell)
            if kind == "gate":
                continue
            if kind == "portal":
                arrivals += [(twin, None) for twin, other in enumerate(kinds) if other == "portal"]
            for side in onward:
                ahead = self.beside[cell].get(side)
                if ahead is not None and BACK[side] in tiles[ahead][1]:
                    arrivals.append((ahead, side))
        return stops

    def moves(self, position):
        """The position after each move that can be made."""
        if position.pip == self.gate:
            return {}
        return self.slides(position) | self.walks(position)

    def par(self, start=None):
        """The fewest slides that win, or None if none do."""
        start = start or self.start
        fewest = {start: 0}
        queue = deque([(0, start)])
        while queue:
            slides, position = queue.popleft()
            if position.pip == self.gate:
                return slides
            if slides > fewest[position]:
                continue
            for following in self.walks(position).values():
                if slides < fewest.get(following, slides + 1):
                    fewest[following] = slides
                    queue.appendleft((slides, following))
            for following in self.slides(position).values():
                if following not in fewest:
                    fewest[following] = slides + 1
                    queue.append((slides + 1, following))
        return None

    def space(self):
        """Every position that can be reached, with those that one move leads to."""
        return explore([self.start], lambda position: list(self.moves(position).values()))

    def dead_ends(self, space):
        """The positions of a `space` from which the game cannot be won."""
        earlier = defaultdict(list)
        for position, following in space.items():
            for each in following:
                earlier[each].append(position)
        won = [position for position in space if position.pip == self.gate]
        return space.keys() - explore(won, earlier.__getitem__).keys()

    def can_be_won_standing_still(self):
        """Whether Pip can make all of his walks after the last slide."""
        slid = explore([self.start], lambda position: list(self.slides(position).values()))
        walked = explore(list(slid), lambda position: list(self.walks(position).values()))
        return any(position.pip == self.gate for position in walked)

    def changed(self, trick, keeps_road):
        """The start, with the tiles of one trick made ordinary, or else roadless."""
        tiles = [
            ("road", sides if keeps_road else "") if trick_of(kind) == trick else (kind, sides)
            for kind, sides in self.start.tiles
        ]
        return self.start._replace(tiles=tuple(tiles))


def explore(starts, next_of):
    """All that can be reached from the starts, each with what `next_of` gave for it."""
    found = {}
    waiting = list(starts)
    while waiting:
        item = waiting.pop()
        if item not in found:
            found[item] = next_of(item)
            waiting += found[item]
    return found
