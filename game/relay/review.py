"""A relay's review, which is its legs' own reviews with every cost turned into oil."""

from collections.abc import Generator, Sequence

from game.core.language import _, ngettext
from game.core.record import Record, Turn
from game.core.review import MOST_MOMENTS, Moment, Review, Reviewing
from game.relay.legs import Leg, PlayedLeg


def review_legs(played: Sequence[PlayedLeg], oil: Sequence[int]) -> Reviewing:
    """Review some of a relay's legs. `oil` is what the lamp held at first, and after each move."""
    lost = [0] * (len(oil) - 1)
    ranked: list[tuple[int, Moment]] = []
    for number, (leg, start, moves) in enumerate(played):
        record = Record(leg.rules.code, [Turn((move,), 0) for move in moves], len(moves))
        review = yield from _as_part(leg.rules.review(record), number, len(played))
        lost[start : start + len(moves)] = _oil_lost(leg, review)
        for rank, moment in enumerate(review.moments):
            ranked.append((rank, moment._replace(move=start + moment.move)))

    # The puzzles' costs cannot be compared, so the legs take turns to give their worst.
    moments = [moment for _rank, moment in sorted(ranked)][:MOST_MOMENTS]
    return Review(lost, moments, _verdict(oil[-1]), oil, measure=_("Oil"))


def _as_part(reviewing: Reviewing, number: int, count: int) -> Generator[float, None, Review]:
    """Run a leg's review, with its progress as a share of the whole relay's."""
    try:
        while True:
            yield (number + next(reviewing)) / count
    except StopIteration as finished:
        review: Review = finished.value
        return review


def _oil_lost(leg: Leg, review: Review) -> list[int]:
    """The oil that each move of a leg wasted. With no par, a faulty move wastes its own."""
    if review.par is None:
        return [leg.oil_per_move if cost else 0 for cost in review.lost]
    return [leg.oil_per_move * cost for cost in review.lost]


def _verdict(oil: int) -> str:
    if not oil:
        return _("The lamp ran dry.")
    return ngettext("The lamp had {} drop left.", "The lamp had {} drops left.", oil)
