"""Every maze level on 100 seeds, against two plain walkers: python -m tests.bench.maze_levels"""

from dataclasses import replace
from statistics import median

from game.catalog import open_game
from tests.support import LEVELS, solution
from tests.support.mazes import Model, check_maze_and_route, explored_length

SEEDS = 100
HEADER = """\
| Level | Name | Rooms | Holds | Won | Par | Nearest first | Its stars | Explorer | Three stars |
|--:|---|---|---|--:|--:|--:|--:|--:|--:|"""


def nearest_first_length(rules):
    """The moves of a walker that sees the whole maze, and always goes to the nearest prize."""
    model = Model(rules)
    position = model.start
    length = 0
    while not model.is_won(position):
        distances = {position: 0}
        queue = [position]
        for here in queue:
            if model.is_won(here) or not here.has_same_prizes(position):
                break
            for there in model.next_positions(here):
                if there not in distances:
                    distances[there] = distances[here] + 1
                    queue.append(there)
        position = here
        length += distances[here]
    return length


def table_row(number):
    """One level's line of the table in docs/maze-levels.md."""
    games = [open_game(f"maze2-level{number}-{seed}") for seed in range(SEEDS)]
    pars = set()
    won = 0
    for rules in games:
        moves = solution(rules).moves
        check_maze_and_route(rules, moves)
        end = rules.after(rules.deal()[0], moves)
        if end.status == "won":
            won += 1
        pars.add(len(moves))
    (par,) = pars

    def stars(length):
        return rules.stars(replace(end, length=length), par)

    nearest = round(median(map(nearest_first_length, games)))
    explored = [explored_length(game, seed) for seed, game in enumerate(games)]
    three_star_share = sum(stars(length) == 3 for length in explored) / SEEDS
    holds = list(rules.tricks)
    if rules.has_gems:
        holds.insert(0, "gems")
    if rules.fog:
        holds.append("fog")
    cells = [
        number,
        rules.level.name,
        f"{rules.width}×{rules.height}",
        ", ".join(holds),
        won,
        par,
        nearest,
        stars(nearest),
        round(median(explored)),
        f"{three_star_share:.0%}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    print(HEADER)
    for number in LEVELS:
        print(table_row(number), flush=True)
