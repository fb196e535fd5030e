"""What each command does with a game."""

import json
from argparse import Namespace

from game.cli.games import Launch, entries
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


def _score_note(score: int | None) -> str:
    return "" if score is None else f", score {score}"


FOR_EACH_GAME = {"show": show}
