"""Pins any kind of game that is not pinned yet. A released file of games is never touched."""

import json
import random
from datetime import timedelta
from itertools import product
from pathlib import Path

from game import catalog
from game.core.puzzle import TWISTS_SINCE
from game.match.twists import TWISTS
from game.maze.dealing import TRICKS
from game.maze.shapes import OUTLINES
from game.player.daily import code_on, modes_on
from tests.support import LEVELS
from tests.support.flight_bots import bot_that_chooses, choose_well
from tests.support.relay_bots import by_chance, play_relay

FOLDER = Path(__file__).parent
UNRELEASED = FOLDER / "games3.jsonl"
PINNED = [
    json.loads(line)
    for file in sorted(FOLDER.glob("games*.jsonl"))
    for line in file.read_text().splitlines()
]
EXTRAS = ["".join(parts) for parts in product(("", "-loops"), ("", "-fog"), ("", "-gems"))]
FIRST_WEEK = [TWISTS_SINCE + timedelta(days) for days in range(7)]
CODES = [
    *(
        f"slide1-{size}{way}-GOLD"
        for size in ("2x2", "4x4", "10x3")
        for way in ("", "-swap", "-speed")
    ),
    *(
        f"match1-{size}{way}-GOLD"
        for size in ("5x5", "8x8", "12x7")
        for way in ("", "-blitz", "-zen")
    ),
    *(f"match1-level{number}-GOLD" for number in LEVELS),
    *(f"maze1-7x5{way}{extras}-GOLD" for way in ("", "-prim", "-kruskal") for extras in EXTRAS),
    *(
        f"match:1 2 3 4/{pair} 1 2/3 4 2 1/4 1 3 3"
        for pair in ("1r 2c", "1r 2b", "1b 2b", "p 1r", "p 1b", "p p")
    ),
    "match:1 2 3/4 5 6/7 1 2",
    *(f"maze2-7x6-{option}-GOLD" for option in ("prim", "loops", "gems", *OUTLINES, *TRICKS)),
    *(f"maze2-{size}-GOLD" for size in ("2x2", "9x8-doors-wind", "8x9-kruskal-bridges-ice-fog")),
    *(f"maze2-14x12{way}-{'-'.join(TRICKS)}-gems-GOLD" for way in ("", "-prim-fish-loops")),
    *(f"{rules}-level{number}-GOLD" for rules in ("slide1", "maze2") for number in LEVELS),
    *(code_on(mode, day) for day in FIRST_WEEK for mode in modes_on(day)),
    *(
        f"match2-{size}{way}-GOLD"
        for size in ("5x5", "8x8", "12x7")
        for way in ("", "-blitz", "-zen")
    ),
    *(f"match2-level{number}-GOLD" for number in range(1, 61)),
    *(f"roads1-{size}-{seed}" for size in ("3x3", "4x3", "4x4") for seed in ("GOLD", "GOLD2")),
    *(f"roads1-level{number}-GOLD" for number in range(1, 25)),
    *(f"relay1-level{number}-GOLD" for number in range(1, 7)),
    *(f"match2-8x7-{twist}-GOLD" for twist in TWISTS),
    *(f"slide1-5x4-{twist}-GOLD" for twist in ("stars", "nails")),
    "match2-6x6-dash-GOLD",
    "roads1-3x3-easy-GOLD",
    *(f"relay1-flight-GOLD{number}" for number in range(16)),
]


def outcome(code, moves):
    rules = catalog.open_game(code)
    state = rules.after(rules.deal()[0], moves.split())
    if rules.time_limit:
        state, _ = rules.expire(state)
    facts = {
        "code": rules.code,
        "moves": moves,
        "status": state.status,
        "score": rules.score(state),
    }
    return json.loads(json.dumps(facts | rules.describe(state)))


def some_moves(code):
    """The solver's in a level, a daily or a Maze 2, so that wins are pinned, or else a bot's."""
    rules, choices, moves = catalog.open_game(code), random.Random(code), []
    state, _ = rules.deal()
    if "flight" in code:
        choose = choose_well if code[-1] in "012" else lambda *at: by_chance(*at)[0]
        played = play_relay(rules, bot_that_chooses(choose))
        return " ".join(move for move, _state in played)
    if "level" in code or code.startswith("maze2") or "-D20" in code:
        return " ".join(next(filter(None, rules.solve(state))).moves)
    while state.status == "playing" and len(moves) < 40:
        legal = rules.legal(state)
        moves.append(
            "a2R" if ":" in code and not moves and "a2R" in legal else choices.choice(legal)
        )
        state, _ = rules.play(state, moves[-1])
    return " ".join(moves)


if __name__ == "__main__":
    pinned = {game["code"] for game in PINNED}
    with UNRELEASED.open("a") as file:
        for code in (code for code in CODES if code not in pinned):
            print(json.dumps(outcome(code, some_moves(code)), separators=(",", ":")), file=file)
