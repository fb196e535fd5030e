"""What each command does with a game."""

import json
import time
from argparse import Namespace

from game.cli.games import Launch, entries
from game.core.search import Solution, finish
from game.core.session import AnySession


def play(args: Namespace) -> Launch:
    first = entries(args.game)[0]
    with first.located():
        return Launch(first.session())


def show(session: AnySession, args: Namespace) -> None:
    rules = session.rules
    more = rules.parse_moves(args.moves)
    state = rules.after(session.state, more)
    score = rules.score(state)
    if args.json:
        facts = {
            "code": rules.code,
            "mode": rules.mode,
            "status": state.status,
            "moves": " ".join(session.record.moves + more),
            "length": state.length,
            "score": score,
            "legal": rules.legal(state),
        }
        print(json.dumps(facts | rules.describe(state)))
    else:
        summary = f"{state.status}, length {state.length}"
        print(rules.code, rules.draw(state), summary + _score_note(score), sep="\n")


def solve(session: AnySession, args: Namespace) -> None:
    rules = session.rules
    rules.prepare()
    began, best = time.perf_counter(), Solution([], optimal=True)
    if session.playing:
        best = finish(rules.solve(session.state, args.time), args.time)
    seconds = time.perf_counter() - began
    state = rules.after(session.state, best.moves)
    earlier, score = session.record.moves, rules.score(state)
    moves, optimal = " ".join([*earlier, *best.moves]), best.optimal and not earlier
    if args.json:
        facts = {
            "code": rules.code,
            "moves": moves,
            "length": state.length,
            "optimal": optimal,
            "status": state.status,
            "score": score,
            "seconds": round(seconds, 4),
        }
        print(json.dumps(facts), flush=True)
    else:  # a line of a game file, so that it can be piped to `show -`
        summary = f"{state.status}, length {state.length}{' (shortest)' * optimal}"
        print(f"{rules.code} | {moves}  # {summary}{_score_note(score)}", flush=True)


def _score_note(score: int | None) -> str:
    return "" if score is None else f", score {score}"


FOR_EACH_GAME = {"show": show, "solve": solve}
