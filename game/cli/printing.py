"""What the commands print, as text or as one JSON object a line."""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Any

from game.cli.streams import print_line
from game.core import clock
from game.core.notation import to_plain_text
from game.core.record import Record, Turn
from game.core.review import run_review
from game.core.rules import AnyRules
from game.core.search import Solution, best_solution
from game.core.session import AnySession
from game.player import records
from game.store.summary import Summary

BESTS_ROW = "{:<36} {:>6} {:>6} {:>18} {:>18}"
"""The layout of one line of the table that `scores` prints."""


def print_board(session: AnySession, typed_moves: str, as_json: bool) -> None:
    """Print the game's board and status as they would be after the typed moves."""
    rules = session.rules
    more_moves = _parse_further_moves(session, typed_moves)
    state = rules.after(session.state, more_moves)
    if as_json:
        _print_json(
            code=rules.code,
            mode=rules.mode,
            status=state.status,
            moves=" ".join(session.record.moves + more_moves),
            length=state.length,
            score=rules.score(state),
            legal=rules.legal(state),
            **rules.describe(state),
        )
    else:
        print_line(f"{rules.code}\n{rules.draw(state)}\n{_status_line(rules, state)}")


def print_solution(session: AnySession, time_limit: float | None, as_json: bool) -> None:
    """Search from the game's current state, for `time_limit` seconds, and print the best found."""
    rules = session.rules
    rules.prepare()
    began = time.perf_counter()
    if session.playing:
        solution = best_solution(rules.solve(session.state, time_limit), time_limit)
    else:
        solution = Solution([], optimal=rules.has_par)
    _print_solved_game(session, solution, time.perf_counter() - began, as_json)


def print_taught_solution(session: AnySession, as_json: bool) -> None:
    """Print the solution by the method that the game teaches, and each of its stages."""
    began = time.perf_counter()
    stages = [stage for stage in session.rules.teach(session.state) if stage]
    solution = Solution([move for stage in stages for move in stage.moves])
    stage_fields = [{"words": stage.text, "length": len(stage.moves)} for stage in stages]
    _print_solved_game(session, solution, time.perf_counter() - began, as_json, stages=stage_fields)
    if not as_json:
        for stage in stages:
            print_line(f"# {stage.text}  {' '.join(stage.moves)}")


def _print_solved_game(
    session: AnySession, solution: Solution, seconds: float, as_json: bool, **more_fields: object
) -> None:
    """Print the game's moves so far, then the solution's, and the status in which they end.

    The text is a line of a game file, so that it can be piped to `show -`. Only the JSON has
    `seconds`, which is how long solving took, and `more_fields`.
    """
    rules = session.rules
    earlier_moves = session.record.moves
    state = session.state
    for reached in rules.states_along(state, solution.moves):
        state = reached
    played = solution.moves[: state.length - session.state.length]
    moves = " ".join([*earlier_moves, *played])
    is_optimal = solution.optimal and not earlier_moves and len(played) == len(solution.moves)
    if rules.counted_moves:
        more_fields[rules.counted_moves] = rules.counted_length(state)
    if as_json:
        _print_json(
            code=rules.code,
            moves=moves,
            length=state.length,
            optimal=is_optimal,
            status=state.status,
            score=rules.score(state),
            seconds=round(seconds, 4),
            **more_fields,
        )
        return
    status = _status_line(rules, state)
    if is_optimal:
        status += ", shortest"
    print_line(f"{rules.code} | {moves}  # {status}")


def print_review(session: AnySession, typed_moves: str, as_json: bool) -> None:
    """Print where the game lost ground, over its own moves and then the typed ones."""
    rules = session.rules
    played = session.record.played
    more_moves = _parse_further_moves(session, typed_moves)
    state = rules.after(session.state, more_moves)
    last_ms = played[-1].ms if played else 0
    turns = [*played, Turn(tuple(more_moves), last_ms)]
    record = Record(rules.code, turns, len(turns))
    review = run_review(rules.review(record))
    if as_json:
        _print_json(
            code=rules.code,
            length=state.length,
            par=review.par,
            lost=review.lost,
            exact=review.exact,
            moments=[
                {"move": moment.move, "better": moment.better, "words": moment.text}
                for moment in review.moments
            ],
        )
        return
    status = _status_line(rules, state)
    if review.par is not None:
        status += f", par {review.par}, lost {sum(review.lost)}"
        if not review.exact:
            status += " (estimated)"
    print_line(f"{rules.code}\n{status}\n{review.verdict}")
    moves = record.moves
    for moment in review.moments:
        made = moves[moment.move - 1]
        print_line(f"move {moment.move}, {moment.better} for {made}: {moment.text}")
    for name, ms in review.splits:
        print_line(f"{name}: {clock.format_seconds(ms)}")


def print_results_as_json(games: Sequence[Summary], moves: Mapping[str, str]) -> None:
    """Print one JSON object for each result. `moves` holds each game's moves by its id."""
    for game in games:
        _print_json(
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


def print_bests(games: Sequence[Summary]) -> None:
    """Print a table of each kind's bests, as the records screen has them, and then the totals."""
    if games:
        print_line(BESTS_ROW.format("kind", "games", "won", "best", "best, assisted"))
    for kind, played in records.by_kind(games).items():
        won = records.totals(played).won
        best = _best_headline(played, assisted=False)
        best_assisted = _best_headline(played, assisted=True)
        print_line(BESTS_ROW.format(kind, len(played), won, best, best_assisted))
    totals = records.totals(games)
    taken = clock.format_clock(totals.ms)
    print_line(f"games {totals.games}, won {totals.won}, stars {totals.stars}, time {taken}")


def _best_headline(games: Sequence[Summary], assisted: bool) -> str:
    """The main figure of the best assisted or unassisted game, or "-" if there is none."""
    best = records.best(games, assisted)
    return records.headline(best) if best else "-"


def _parse_further_moves(session: AnySession, typed_moves: str) -> list[str]:
    """The single moves in `--moves`, which follow the session's own. Raises BadInput."""
    moves = session.rules.parse_moves(to_plain_text(typed_moves))
    session.rules.check_notation(session.state, moves)
    return moves


def _status_line(rules: AnyRules, state: Any) -> str:
    """The state's status, length and any score, as in `playing, length 3, score 120`."""
    line = f"{state.status}, length {state.length}"
    if rules.counted_moves:
        line += f", {rules.counted_moves} {rules.counted_length(state)}"
    score = rules.score(state)
    if score is not None:
        line += f", score {score}"
    return line


def _print_json(**fields: object) -> None:
    print_line(json.dumps(fields))
