"""What the commands print, as text or as one JSON object a line."""

import json
import time
from collections.abc import Mapping, Sequence

from game.cli.streams import say
from game.core import clock
from game.core import review as reviews
from game.core.notation import plain
from game.core.record import Record, Turn
from game.core.search import Solution, best_solution
from game.core.session import AnySession
from game.player import records
from game.store.summary import Summary


def board(session: AnySession, more_moves: str, as_json: bool) -> None:
    rules = session.rules
    more = rules.parse_moves(plain(more_moves))
    rules.check_notation(session.state, more)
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
    rules = session.rules
    rules.prepare()
    began, best = time.perf_counter(), Solution([], optimal=rules.has_par)
    if session.playing:
        best = best_solution(rules.solve(session.state, seconds), seconds)
    _solution(session, best, time.perf_counter() - began, as_json)


def method(session: AnySession, as_json: bool) -> None:
    began = time.perf_counter()
    stages = list(filter(None, session.rules.teach(session.state)))
    found = Solution([move for stage in stages for move in stage.moves])
    named = [{"words": stage.words, "length": len(stage.moves)} for stage in stages]
    _solution(session, found, time.perf_counter() - began, as_json, stages=named)
    for stage in () if as_json else stages:
        say(f"# {stage.words}  {' '.join(stage.moves)}")


def _solution(
    session: AnySession, best: Solution, seconds: float, as_json: bool, **more: object
) -> None:
    rules, earlier = session.rules, session.record.moves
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
            seconds=round(seconds, 4),
            **more,
        )
    else:  # a line of a game file, so that it can be piped to `show -`
        summary = _summary(state.status, state.length, rules.score(state))
        say(f"{rules.code} | {moves}  # {summary}{', shortest' * optimal}")


def review(session: AnySession, more_moves: str, as_json: bool) -> None:
    rules, played = session.rules, session.record.played
    more = rules.parse_moves(plain(more_moves))
    rules.check_notation(session.state, more)
    state = rules.after(session.state, more)
    turns = [*played, Turn(tuple(more), played[-1].ms if played else 0)]
    record = Record(rules.code, turns, len(turns))
    found = reviews.run_review(rules.review(record))
    if as_json:
        moments = [{"move": m.move, "better": m.better, "words": m.words} for m in found.moments]
        facts = {"par": found.par, "lost": found.lost, "exact": found.exact, "moments": moments}
        _json(code=rules.code, length=state.length, **facts)
        return
    summary, moves = _summary(state.status, state.length, rules.score(state)), record.moves
    if found.par is not None:
        summary += f", par {found.par}, lost {sum(found.lost)}" + " (estimated)" * (not found.exact)
    say(f"{rules.code}\n{summary}\n{found.verdict}")
    for number, better, words, *_rest in found.moments:
        say(f"move {number}, {better} for {moves[number - 1]}: {words}")
    for name, ms in found.splits:
        say(f"{name}: {clock.seconds(ms)}")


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
            stars=game.stars,
            daily=game.daily or None,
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
    taken = clock.clock(totals.ms)
    say(f"games {totals.games}, won {totals.won}, stars {totals.stars}, time {taken}")


def _summary(status: str, length: int, score: int | None) -> str:
    return f"{status}, length {length}" + ("" if score is None else f", score {score}")


def _json(**facts: object) -> None:
    say(json.dumps(facts))
