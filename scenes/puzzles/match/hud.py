"""What Match shows beside its board, and at its end."""

import math
from collections.abc import Callable
from typing import cast

from game.catalog import open_game
from game.core.code import join_code
from game.core.kind import Kind
from game.core.language import N_, _, format_number, ngettext
from game.core.session import AnySession
from game.match import goals
from game.match.events import Tally
from game.match.level import Level
from game.match.rules import MatchRules
from game.match.scoring import zen_level
from scenes.board.hud import Ending, Goal, Hud, Meter, time_figure
from scenes.puzzles.match.options import VARIANT_LABELS
from scenes.puzzles.match.styles import styles_of
from scenes.puzzles.match.timer import TIMER_HEIGHT, Timer
from scenes.puzzles.match.view import MatchView
from scenes.ui.widgets import Figure

PRAISE = (N_("Well played!"), N_("Great game!"), N_("Magnificent!"))
"""The verdict on free play that earns one star, two or three."""
FEW_SECONDS = 10
FEW_MOVES = 5
SO_CLOSE = 0.8
"""The share of its goals at which a lost level is called close."""


def level_hud(kind: Kind) -> Hud:
    """A level's name and its goals, with nothing yet collected."""
    rules = cast(MatchRules, open_game(join_code(str(kind), "0")))  # Every seed has the same goals.
    return Hud(_(rules.level.name), goals=_goal_counters(rules, lambda goal: 0))


def hud(view: MatchView) -> Hud:
    """What stands beside the board, as far as the view's animation has got."""
    level = view.rules.level
    if level.goals:
        title = (_("Hard level {}") if level.is_hard else _("Level {}")).format(level.number)
        counters = _goal_counters(view.rules, view.counted.progress)
        return Hud(title if level.number else _(level.name), _dial(view), counters)
    variant = view.rules.variant
    title = _("Match") if variant == "moves" else _(VARIANT_LABELS[variant])
    score = Figure(_("Score"), format_number(view.counted.score))
    limit = view.rules.time_limit
    timer = Timer(_seconds_left(view, limit) / limit) if limit else None
    return Hud(title, _dial(view), (), (score,), _meter(view), timer, TIMER_HEIGHT)


def ending(game: AnySession) -> Ending:
    """What the result screen says of a finished game."""
    rules = cast(MatchRules, game.rules)
    level = rules.level
    tally = game.state.tally
    stars = game.stars or 0
    figures = (Figure(_("Score"), format_number(tally.score)), time_figure(game))
    missed = () if stars else _goal_counters(rules, lambda goal: max(0, goal.progress(tally)))
    return Ending(
        _verdict(game, level), figures, _ending_note(game, level), missed, keeps_board=False
    )


def _goal_counters(rules: MatchRules, progress: Callable[[goals.Goal], int]) -> tuple[Goal, ...]:
    """The HUD's counter for each of a level's goals, given how much of each is done."""
    counters = []
    for goal in rules.level.goals:
        picture, label, _flies = styles_of(rules).of_goal(goal, rules.level)
        counts_up = goal.type == goals.SCORE_GOAL
        counters.append(Goal(picture, progress(goal), goal.target, _(label), counts_up))
    return tuple(counters)


def _dial(view: MatchView) -> Figure:
    """The HUD's large figure: the moves left or made, the seconds left, or Zen's level."""
    rules = view.rules
    moves = rules.moves_left(view.state.length)
    if moves is not None:
        moves -= view.counted.spare_moves_spent
        if view.has_shown_end and view.state.status == "won":
            return Figure(_("bonus moves"), str(moves))
        return Figure(ngettext("move left", "moves left", moves), str(moves), moves <= FEW_MOVES)
    if rules.level.goals:
        return Figure(ngettext("move", "moves", view.state.length), str(view.state.length))
    if rules.time_limit:
        seconds = _seconds_left(view, rules.time_limit)
        return Figure(
            ngettext("second left", "seconds left", seconds), str(seconds), seconds <= FEW_SECONDS
        )
    level, _share_done = zen_level(view.counted.score, view.rules.zen_level_step)
    return Figure(_("level"), str(level))


def _seconds_left(view: MatchView, time_limit: float) -> int:
    return math.ceil(time_limit - view.game.elapsed_ms / 1000)


def _meter(view: MatchView) -> Meter:
    """The HUD's bar, which fills toward the three stars, or in Zen toward the next level."""
    if view.rules.variant == "zen":
        _level, share_done = zen_level(view.counted.score, view.rules.zen_level_step)
        return Meter(share_done)
    return Meter(view.counted.star_share, (1 / 3, 2 / 3, 1))


def _goals_done(level: Level, tally: Tally) -> float:
    """How many of a level's goals are done, counting one that is half done as 0.5."""
    return sum(goal.progress(tally) / goal.target for goal in level.goals)


def _verdict(game: AnySession, level: Level) -> str:
    """The heading of the result screen."""
    if game.stars:
        return _("Level complete!") if level.number else _(PRAISE[game.stars - 1])
    if level.goals and _goals_done(level, game.state.tally) >= SO_CLOSE * len(level.goals):
        return _("So close!")
    return _("Time’s up!") if game.rules.time_limit else _("Out of moves")


def _ending_note(game: AnySession, level: Level) -> str:
    """The result screen's line, if any, on what the next star takes or why a level was lost."""
    if not level.goals:
        ahead = level.stars_ahead(game.state.tally.score)
        return _("Next star at {}").format(format_number(ahead[0])) if ahead else ""
    if _verdict(game, level) == _("So close!"):
        return _("Your moves ran out.")
    stars = game.stars or 0
    if stars not in (1, 2):
        return ""
    spare = level.spares_for_stars[stars - 1]
    if level.stars:
        message = _("Next star at {}, or {} moves to spare")
        return message.format(format_number(level.stars[stars - 1]), spare)
    return ngettext("Next star with {} move to spare", "Next star with {} moves to spare", spare)
