"""Helpers for testing mazes, and a model that plays one from its JSON alone, to check against."""

import json
import random
from collections import defaultdict
from typing import NamedTuple

from game.catalog import open_game
from game.maze.dealing import TRICKS
from game.maze.layout import Spot
from game.maze.shapes import OUTLINES
from game.maze.sight import rooms_in_sight
from tests.support import solution

EVERYTHING = f"maze2-12x10-{'-'.join(TRICKS)}-gems"
"""The smallest kind that has every trick, and gems."""
TRICK_CODES = [*(f"maze2-9x8-{trick}-A" for trick in TRICKS), f"{EVERYTHING}-heart-A"]
"""A maze for each trick alone, and one with them all."""
OFFSETS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}
PRIZE_BONUS = 1000
"""Taken off the cost of a known prize, so that the explorer prefers it to any opening."""


class Position(NamedTuple):
    room: tuple
    under: bool
    gems_left: frozenset
    keys_held: frozenset

    def has_same_prizes(self, other):
        return self.gems_left == other.gems_left and self.keys_held == other.keys_held


class Model:
    """A second, simple statement of Maze's rules, which shares no code with the real one."""

    def __init__(self, rules):
        facts = json.loads(json.dumps(rules.describe(rules.deal()[0])))

        def by_cell(name, field):
            return {tuple(thing["at"]): thing[field] for thing in facts.get(name, ())}

        self.grid = facts["grid"]
        self.exit = tuple(facts["exit"])
        self.keys = by_cell("keys", "shape")
        self.doors = by_cell("doors", "shape")
        self.decks = by_cell("bridges", "deck")
        self.wind = by_cell("wind", "way")
        self.portals = by_cell("portals", "to")
        self.ice = set(map(tuple, facts.get("ice", ())))
        gems = frozenset(map(tuple, facts["gems"]))
        self.start = Position(tuple(facts["player"]), False, gems, frozenset())

    def press(self, position, direction):
        """The position after a move and the tricks that it used, or None if it is barred."""
        room, under, gems, keys = position
        dx, dy = OFFSETS[direction]
        used = set()
        has_moved = False
        while True:
            doorway = room[0] + dx, room[1] + dy
            if (
                self.grid[doorway[1]][doorway[0]]
                or self.wind.get(doorway) == OPPOSITE[direction]
                or (doorway in self.doors and self.doors[doorway] not in keys)
                or (room in self.decks and (direction in self.decks[room]) == under)
            ):
                break
            has_moved = True
            room = doorway[0] + dx, doorway[1] + dy
            under = room in self.decks and direction not in self.decks[room]
            gems = gems - {room}
            if room in self.keys:
                keys = keys | {self.keys[room]}
            if doorway in self.doors:
                used.add("doors")
            if doorway in self.wind:
                used.add("wind")
            if room in self.decks:
                used.add("bridges")
            if room in self.portals:
                used.add("portals")
                room = tuple(self.portals[room])
                break
            if room not in self.ice:
                break
            used.add("ice")
        if not has_moved:
            return None
        return Position(room, under, gems, keys), used

    def next_positions(self, position):
        """The position after each move that is not barred."""
        results = (self.press(position, direction) for direction in OFFSETS)
        return [result[0] for result in results if result]

    def is_won(self, position):
        room, _under, gems_left, _keys_held = position
        return room == self.exit and not gems_left

    def explore(self):
        """The shortest win's length, and the positions that can be reached but not won from."""
        lengths = {self.start: 0}
        sources = defaultdict(list)
        queue = [self.start]
        for position in queue:
            if self.is_won(position):
                continue
            for onward in self.next_positions(position):
                sources[onward].append(position)
                if onward not in lengths:
                    lengths[onward] = lengths[position] + 1
                    queue.append(onward)
        winnable = list(filter(self.is_won, queue))
        shortest = min(lengths[position] for position in winnable)
        stuck = set(queue).difference(winnable)
        for position in winnable:
            found = stuck.intersection(sources[position])
            winnable += found
            stuck -= found
        return shortest, stuck

    def tricks_used_by(self, winning_moves):
        position = self.start
        used = set()
        for move in winning_moves:
            position, more = self.press(position, move)
            used.update(more)
        assert self.is_won(position)
        return used


def mixed_code(number):
    """A `maze2` code with random options, at a size that takes them all. The number seeds it."""
    choices = random.Random(number)
    options = [choices.choice(["dfs", "dfs", "prim", "kruskal"])]
    options += choices.sample(list(OUTLINES), choices.randrange(2))
    options += [name for name in (*TRICKS, "loops", "gems", "fog") if choices.random() < 0.6]
    return f"maze2-{choices.randint(12, 18)}x{choices.randint(10, 14)}-{'-'.join(options)}-{number}"


def check_maze_and_route(rules, moves):
    """Assert that nobody can be stuck, and that the moves are the fewest and use every trick."""
    model = Model(rules)
    shortest, stuck = model.explore()
    assert not stuck, rules.code
    assert len(moves) == shortest, rules.code
    assert model.tricks_used_by(moves) >= set(rules.tricks), rules.code


def explored_length(rules, seed):
    """How many moves a sensible explorer takes to win this maze in fog."""
    return len(explored_moves(rules, seed))


def explored_moves(rules, seed):
    """The moves with which a sensible explorer wins this maze in fog."""
    return _Explorer(rules, seed).walk_to_win()


class _Explorer:
    """Walks a maze knowing only what the lamp has shown.

    It goes for a prize whose route it has seen, or else to a near opening that it has not looked
    down, with some pull toward what shines through the fog.
    """

    PULL = 0.5

    def __init__(self, rules, seed):
        self.model = Model(rules)
        self.grid = rules.layout.grid
        self.choices = random.Random(seed)
        self.seen = set()
        self.tried = set()

    def walk_to_win(self):
        """Returns the moves made."""
        position = self.model.start
        self.seen.update(rooms_in_sight(self.grid, position.room))
        moves = []
        while not self.model.is_won(position):
            self.tried.add(position.room)
            path = self._path_to_best_target(position)
            for passed in path:
                self.seen.update(rooms_in_sight(self.grid, passed.room))
                moves.append(self._move_between(position, passed))
                position = passed
        return moves

    def _move_between(self, position, following):
        pressed = {move: self.model.press(position, move) for move in OFFSETS}
        return next(move for move, result in pressed.items() if result and result[0] == following)

    def _path_to_best_target(self, start):
        """The positions after each move to the best prize or unexplored opening."""
        beacons = self._beacons(start)
        paths = {start: []}
        costs = {}
        queue = [start]
        for here in queue:
            length = len(paths[here])
            if self.model.is_won(here) or not here.has_same_prizes(start):
                costs[here] = length - PRIZE_BONUS
                break
            onward = self.model.next_positions(here)
            has_unseen = any(position.room not in self.seen for position in (here, *onward))
            if has_unseen and here.room not in self.tried:
                x, y = here.room
                rooms_to_beacon = min(abs(x - bx) + abs(y - by) for bx, by in beacons) / 2
                costs[here] = length + self.PULL * rooms_to_beacon + self.choices.random()
            if here.room in self.seen:
                for there in onward:
                    if there not in paths:
                        paths[there] = [*paths[here], there]
                        queue.append(there)
        return paths[min(costs, key=costs.get)]

    def _beacons(self, position):
        """The rooms of the gems and keys that are left, or else of the exit."""
        keys = {room for room, shape in self.model.keys.items() if shape not in position.keys_held}
        return position.gems_left | keys or {self.model.exit}


def linked_rooms(code):
    """The rooms that each room of a `maze1` opens into, read from the JSON grid.

    Asserts that the outer wall is whole.
    """
    grid = Model(open_game(code)).grid
    assert all(grid[0] + grid[-1] + [row[0] & row[-1] for row in grid])
    return {
        (x, y): [
            (x + 2 * dx, y + 2 * dy) for dx, dy in OFFSETS.values() if not grid[y + dy][x + dx]
        ]
        for y in range(1, len(grid), 2)
        for x in range(1, len(grid[0]), 2)
    }


def rooms_along(rules, moves):
    """The start, and then the room in which each of these moves ends."""
    layout = rules.layout
    strides = layout.strides(Spot(layout.start), moves)
    return [layout.start, *(stride.end.room for stride in strides)]


def shortest_strides(rules):
    """Where each move of the shortest route leads."""
    layout = rules.layout
    return list(layout.strides(Spot(layout.start), solution(rules).moves))


def tap_and_wait(player, moves):
    """Tap each move's key, and let the walker arrive before the next."""
    for move in moves:
        player.tap(move)
        player.until(lambda: not player.view.busy)


def without_tips(player, code):
    """Start a maze in which nothing moves by itself, and wait until it is all there."""
    player.data.change(reduced_motion=True, idle_hints=False)
    game = player.start(code)
    player.seat.tips._true_now = lambda: ()
    player.seat.tips.choose_again()
    player.until(lambda: game.record.par and not player.seat.goal_card)
    player.settle()
    player.painted()
    return game
