"""Every maze level on 100 seeds, against two plain walkers: python -m tests.bench.maze_levels"""

from dataclasses import replace
from statistics import median

from game.catalog import open_game
from tests.support import LEVELS, solution
from tests.support.mazes import WAYS, Model, check, explored_length

SEEDS = 100
HEADER = """\
| Level | Name | Rooms | Holds | Won | Par | Nearest first | Its stars | Explorer | Three stars |
|--:|---|---|---|--:|--:|--:|--:|--:|--:|"""


def nearest_first_length(rules):
    """It sees the whole maze, and goes the shortest way to the nearest gem or key."""
    model = Model(rules)
    position, length = model.start, 0
    while not model.is_won(position):
        steps, queue = {position: 0}, [position]
        for here in queue:
            if model.is_won(here) or here[2:] != position[2:]:
                break
            for way in WAYS:
                if (pressed := model.press(here, way)) and pressed[0] not in steps:
                    steps[pressed[0]] = steps[here] + 1
                    queue.append(pressed[0])
        position, length = here, length + steps[here]
    return length


def row(number):
    games, pars, won = [open_game(f"maze2-level{number}-{s}") for s in range(SEEDS)], set(), 0
    for rules in games:
        moves = solution(rules).moves
        check(rules, moves)
        end = rules.after(rules.deal()[0], moves)
        won += end.status == "won"
        pars.add(len(moves))
    (par,) = pars

    def stars(length):
        return rules.stars(replace(end, length=length), par)

    nearest = round(median(map(nearest_first_length, games)))
    explored = [explored_length(game, seed) for seed, game in enumerate(games)]
    holds = ", ".join([*["gems"] * rules.has_gems, *rules.tricks, *["fog"] * rules.fog])
    cells = (
        *(number, rules.level.name, f"{rules.width}×{rules.height}", holds, won, par),
        *(nearest, stars(nearest), round(median(explored))),
        f"{sum(stars(length) == 3 for length in explored) / SEEDS:.0%}",
    )
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    print(HEADER)
    for number in LEVELS:
        print(row(number), flush=True)
