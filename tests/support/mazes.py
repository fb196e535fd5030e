"""A maze played from its JSON alone, to check the rules, the deal and the solver against."""

import json
import random
from collections import defaultdict

from game.maze.dealing import TRICKS
from game.maze.shapes import OUTLINES
from game.maze.sight import in_sight

EVERYTHING = f"maze2-12x10-{'-'.join(TRICKS)}-gems"
WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
BACK = dict(zip("UDLR", "DURL", strict=True))


class Model:
    """A position is a room, whether it is under a bridge, the gems left and the keys held."""

    def __init__(self, rules):
        facts = json.loads(json.dumps(rules.describe(rules.deal()[0])))

        def by_place(name, field):
            return {tuple(thing["at"]): thing[field] for thing in facts.get(name, ())}

        self.grid, self.exit = facts["grid"], tuple(facts["exit"])
        self.keys, self.doors = by_place("keys", "shape"), by_place("doors", "shape")
        self.decks, self.wind = by_place("bridges", "deck"), by_place("wind", "way")
        self.portals, self.ice = by_place("portals", "to"), set(map(tuple, facts.get("ice", ())))
        self.start = (
            tuple(facts["player"]),
            False,
            frozenset(map(tuple, facts["gems"])),
            frozenset(),
        )

    def press(self, position, way):
        """The next position and the ideas that were used, or None."""
        ((x, y), under, gems, keys), (dx, dy), used = position, WAYS[way], []
        while True:
            gap = x + dx, y + dy
            if (
                self.grid[gap[1]][gap[0]]
                or self.wind.get(gap) == BACK[way]
                or (gap in self.doors and self.doors[gap] not in keys)
                or ((x, y) in self.decks and (way in self.decks[x, y]) == under)
            ):
                break
            x, y = room = x + 2 * dx, y + 2 * dy
            under = room in self.decks and way not in self.decks[room]
            used += ["floor", *["doors"] * (gap in self.doors), *["wind"] * (gap in self.wind)]
            used += ["bridges"] * (room in self.decks) + ["ice"] * (room in self.ice)
            gems, keys = gems - {room}, keys | {self.keys[room]} if room in self.keys else keys
            if room in self.portals:
                return (tuple(self.portals[room]), False, gems, keys), [*used, "portals"]
            if room not in self.ice:
                break
        return (((x, y), under, gems, keys), used) if used else None

    def is_won(self, position):
        return position[0] == self.exit and not position[2]

    def explore(self):
        """The shortest win's length, and the positions that can be reached but not won from."""
        lengths, queue, sources = {self.start: 0}, [self.start], defaultdict(list)
        for position in queue:
            for way in () if self.is_won(position) else WAYS:
                if pressed := self.press(position, way):
                    sources[pressed[0]].append(position)
                    if pressed[0] not in lengths:
                        lengths[pressed[0]] = lengths[position] + 1
                        queue.append(pressed[0])
        winning = list(filter(self.is_won, queue))
        shortest, stuck = min(map(lengths.get, winning)), set(queue).difference(winning)
        for position in winning:
            winning += (found := stuck.intersection(sources[position]))
            stuck -= found
        return shortest, stuck

    def ideas_used(self, moves):
        position, used = self.start, set()
        for move in moves:
            position, more = self.press(position, move)
            used.update(more)
        assert self.is_won(position)
        return used


def mixed_code(number):
    """Any options, at a size that takes them all."""
    choices = random.Random(number)
    options = [
        choices.choice(["dfs", "dfs", "prim", "kruskal"]),
        *choices.sample(list(OUTLINES), choices.randrange(2)),
    ]
    options += [name for name in (*TRICKS, "loops", "gems", "fog") if choices.random() < 0.6]
    return f"maze2-{choices.randint(12, 18)}x{choices.randint(10, 14)}-{'-'.join(options)}-{number}"


def check(rules, moves):
    """Nobody can be stuck, the moves are the shortest, and they use every idea that is on."""
    model = Model(rules)
    shortest, stuck = model.explore()
    assert not stuck, rules.code
    assert len(moves) == shortest, rules.code
    assert model.ideas_used(moves) >= set(rules.tricks), rules.code


def explored_length(rules, seed, pull=0.5):
    """A sensible walk in fog. It goes for a prize whose way it has seen, or else to a near
    opening that it has not looked down, with some pull toward what shines through the fog."""
    model, choices, seen, length = Model(rules), random.Random(seed), set(), 0
    position, tried = model.start, set()
    while not model.is_won(position):
        seen.update(in_sight(rules.start, position[0]))
        tried.add(position[0])
        beacons = position[2] | {r for r, s in model.keys.items() if s not in position[3]} or {
            model.exit
        }
        paths, queue, costs = {position: []}, [position], {}
        for here in queue:
            (x, y), steps = here[0], len(paths[here])
            if model.is_won(here) or here[2:] != position[2:]:
                costs[here] = steps - 1000
                break
            ways = [pressed[0] for way in WAYS if (pressed := model.press(here, way))]
            if here[0] not in tried and (
                here[0] not in seen or any(w[0] not in seen for w in ways)
            ):
                away = min(abs(x - bx) + abs(y - by) for bx, by in beacons) / 2
                costs[here] = steps + pull * away + choices.random()
            for there in ways if here[0] in seen else ():
                if there not in paths:
                    paths[there] = [*paths[here], there]
                    queue.append(there)
        for position in paths[min(costs, key=costs.get)]:
            seen.update(in_sight(rules.start, position[0]))
            length += 1
    return length
