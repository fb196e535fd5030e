"""What the commands print, as text or as one JSON object a line."""

import json
import time
from collections.abc import Mapping, Sequence

from game import records
from game.cli.streams import say
from game.core.clock import clock
from game.core.notation import plain
from game.core.search import Solution, finish
from game.core.session import AnySession
from game.store.summary import Summary


def board(session: AnySession, more_moves: str, as_json: bool) -> None:
    rules = session.rules
    more = rules.parse_moves(plain(more_moves))
    state = rules.after(session.state, more)
    if as_json:
        _json(
            code=rules.code,
            mode=rules.mode,
            status=state.status,
            moves=" ".join(session.record.moves + more),
            length=state.length,
            score=rules.score(state),
            legal=rules.legal(state),
            **rules.describe(state),
        )
    else:
        summary = _summary(state.status, state.length, rules.score(state))
        say(f"{rules.code}\n{rules.draw(state)}\n{summary}")


def solution(session: AnySession, seconds: float | None, as_json: bool) -> None:
    rules, earlier = session.rules, session.record.moves
    rules.prepare()
    began, best = time.perf_counter(), Solution([], optimal=rules.has_par)
    if session.playing:
        best = finish(rules.solve(session.state, seconds), seconds)
    taken = time.perf_counter() - began
    state = rules.after(session.state, best.moves)
    moves, optimal = " ".join([*earlier, *best.moves]), best.optimal and not earlier
    if as_json:
        _json(
            code=rules.code,
            moves=moves,
            length=state.length,
            optimal=optimal,
            status=state.status,
            score=rules.score(state),
            seconds=round(taken, 4),
        )
    else:  # a line of a game file, so that it can be piped to `show -`
        summary = _summary(state.status, state.length, rules.score(state))
        say(f"{rules.code} | {moves}  # {summary}{', shortest' * optimal}")


def results(games: Sequence[Summary], moves: Mapping[str, str] | None) -> None:
    """As JSON if the games' moves are given, and otherwise as the records screen has them."""
    if moves is None:
        _records(games)
        return
    for game in games:
        _json(
            code=game.code,
            mode=game.mode,
            status=game.status,
            moves=moves.get(game.id, ""),
            length=game.length,
            score=game.score,
            seconds=game.elapsed_ms / 1000,
            assisted=bool(game.assisted),
            finished=game.finished,
        )


def _records(games: Sequence[Summary]) -> None:
    def best(game: Summary | None) -> str:
        return records.headline(game) if game else "-"

    if games:
        say(f"{'kind':<36} {'games':>6} {'won':>6} {'best':>18} {'best, assisted':>18}")
    for kind, played in records.by_kind(games).items():
        bests = (f"{best(records.best(played, assisted)):>18}" for assisted in (False, True))
        say(f"{kind:<36} {len(played):>6} {records.totals(played).won:>6} {' '.join(bests)}")
    totals = records.totals(games)
    say(f"games {totals.games}, won {totals.won}, stars {totals.stars}, time {clock(totals.ms)}")


def _summary(status: str, length: int, score: int | None) -> str:
    return f"{status}, length {length}" + ("" if score is None else f", score {score}")


def _json(**facts: object) -> None:
    say(json.dumps(facts))
