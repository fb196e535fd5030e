"""Reviewing Match, by what the player could see: no move is judged by the gems that fell in."""

from collections.abc import Generator, Sequence
from heapq import nlargest
from typing import TYPE_CHECKING, NamedTuple

from game.core.language import _, ngettext
from game.core.review import MOST_MOMENTS, Moment, Review, Reviewing
from game.match.bot import Appraisal
from game.match.hiding import with_picture_guessed
from game.match.level import Level
from game.match.notation import move_cells, move_name
from game.match.reasons import explain_miss, explain_shortfall
from game.match.state import MatchState
from game.match.swaps import Swap

if TYPE_CHECKING:
    from game.match.rules import MatchRules

SMALL_LOSS = 25
"""What a good game loses in a move, on average, in points. It is about one gem."""
LEAST_MISS = 60
"""A move that loses less than this is as good as the best, for all that a bot can tell."""
GOOD_WIN_STARS = 2
"""A level that is won with this many stars had no mistake worth naming."""
KEPT_CHANCES = 20
"""How many missed chances are remembered as a game is gone through, in case one comes again."""


class Miss(NamedTuple):
    """A move for which the bot saw a better one."""

    lost: int
    """How much more the better move was worth."""
    before: MatchState
    made: Swap
    better: Swap

    @property
    def chance(self) -> frozenset[int]:
        """The ids of the pieces of the better move, which tell one chance from another."""
        return frozenset(self.before.grid.pieces[cell].id for cell in self.better)


def review_game(rules: "MatchRules", moves: Sequence[str]) -> Reviewing:
    """Compare each move of a game with the bot's. A winning move loses nothing."""
    state, _steps = rules.deal()
    scores = [state.tally.score]
    losses = []
    chances: dict[frozenset[int], list[Miss]] = {}
    for move in moves:
        made = move_cells(move)
        worths = yield from _at_share(rules.appraise(state, made), state.length / len(moves))
        better = max(worths, key=lambda swap: worths[swap])
        miss = Miss(round(worths[better] - worths[made]), state, made, better)
        state, _steps = rules.play(state, move)
        is_miss = miss.lost >= LEAST_MISS and state.status != "won"
        if is_miss:
            chances.setdefault(miss.chance, []).append(miss)
        losses.append(miss.lost if is_miss else 0)
        scores.append(state.tally.score)
        chances = dict(nlargest(KEPT_CHANCES, chances.items(), key=lambda item: _cost(item[1])))
        yield state.length / len(moves)

    method = _("Judged only by the gems that you could see.")
    if chances and state.status == "won" and rules.stars(state, par=0) >= GOOD_WIN_STARS:
        verdict = _("A good win: no move needed to be better.")
        return Review([0] * len(losses), [], verdict, scores, method=method)
    worst = nlargest(MOST_MOMENTS, chances.values(), key=_cost)
    shortfall = explain_shortfall(rules.level, state)
    moments = [_moment(rules.level, misses) for misses in worst]
    if moments and shortfall:
        moments[0] = moments[0]._replace(text=f"{shortfall} {moments[0].text}")
    return Review(losses, moments, shortfall or _verdict(losses), scores, method=method)


def _at_share(appraisal: Appraisal, share: float) -> Generator[float, None, dict[Swap, float]]:
    """Run an appraisal, and report the same share of the review as done after each slice."""
    try:
        while True:
            next(appraisal)
            yield share
    except StopIteration as finished:
        worths: dict[Swap, float] = finished.value
        return worths


def _cost(misses: Sequence[Miss]) -> int:
    """What missing one chance cost. It could be taken only once, however often it was missed."""
    return max(miss.lost for miss in misses)


def _moment(level: Level, misses: Sequence[Miss]) -> Moment:
    """The one moment for a chance: the first time that it was missed."""
    _lost, before, made, better = misses[0]
    text = explain_miss(with_picture_guessed(level, before), before, made, better)
    if again := len(misses) - 1:
        repeats = ngettext(
            "You passed it by {} more time.", "You passed it by {} more times.", again
        )
        text = f"{text} {repeats}"
    return Moment(before.length + 1, move_name(*better), text, _cost(misses))


def _verdict(losses: Sequence[int]) -> str:
    if not any(losses):
        return _("Perfect: every move was the best in sight.")
    if sum(losses) <= SMALL_LOSS * len(losses):
        return _("Very well played: almost nothing was wasted.")
    return _("Some moves could have been better.")
