"""What Match shows beside its board, and at its end."""

import math
from dataclasses import replace
from itertools import pairwise
from typing import cast

from game.core.kind import Kind
from game.core.language import N_, _, ngettext
from game.core.session import AnySession
from game.match import level as levels
from game.match.events import Tally
from game.match.level_files import load_level
from game.match.rules import MatchRules
from game.match.scoring import zen_level
from scenes.board.hud import Ending, Goal, Hud, Meter, time_taken
from scenes.puzzles.match.art import goal_picture
from scenes.puzzles.match.view import MatchView
from scenes.ui.widgets import Figure

WAYS = {"moves": N_("Thirty moves"), "blitz": N_("Blitz"), "zen": N_("Zen")}
GOAL_WORDS = {
    "score": N_("Score"),
    "colour": N_("Collect"),
    "ice": N_("Crack the ice"),
    "crates": N_("Break"),
    "keys": N_("Bring down"),
}
PRAISE = N_("Well played!"), N_("Great game!"), N_("Magnificent!")
WARNING_SECONDS, FEW_MOVES, NEAR = 10, 5, 0.8


def _goal(goal: levels.Goal, done: int) -> Goal:
    return Goal(
        goal_picture(goal), done, goal.target, _(GOAL_WORDS[goal.type]), goal.type == "score"
    )


def level_hud(kind: Kind) -> Hud:
    level = load_level(kind.versioned_mode, kind.level)
    return Hud(_(level.name), goals=tuple(_goal(goal, 0) for goal in level.goals))


def _star_meter(level: levels.Level, tally: Tally) -> Meter:
    """Each star has a third of it. In a level the first is for the goals."""
    steps = [(tally.score - low) / (high - low) for low, high in pairwise((0, *level.stars))]
    thirds = [min(1, max(0, step)) for step in steps]
    if level.goals:
        done = sum(goal.progress(tally) / goal.target for goal in level.goals) / len(level.goals)
        thirds = [done, *thirds] if done == 1 else [done]
    return Meter(sum(thirds) / 3, (1 / 3, 2 / 3, 1))


def hud(view: MatchView) -> Hud:
    session = view.game
    rules, level, score = view.rules, view.rules.level, view.tally.score
    meter = _star_meter(level, view.tally)
    if level.goals and meter.share >= 1 / 3:  # spare moves earn stars too
        meter = replace(meter, share=max(meter.share, rules.stars(view.state, 0) / 3))
    if (moves := rules.moves_left(view.state.length)) is not None:
        left = moves - view.spares_spent
        dial = Figure(
            ngettext("move", "moves", left),
            str(left),
            left <= FEW_MOVES and view.state.status != "won",
        )
    elif rules.time_limit:
        seconds = math.ceil(rules.time_limit - session.elapsed_ms / 1000)
        dial = Figure(
            ngettext("second", "seconds", seconds), str(seconds), seconds <= WARNING_SECONDS
        )
    else:
        number, done = zen_level(score)
        dial, meter = Figure(_("level"), str(number)), Meter(done)
    goals = tuple(_goal(goal, goal.progress(view.counted)) for goal in level.goals)
    title = _("Level {}").format(level.number) if level.number else _(WAYS[rules.way])
    return Hud(title, dial, goals, () if goals else (Figure(_("Score"), f"{score:,}"),), meter)


def _next_star(level: levels.Level, stars: int) -> str:
    if stars not in (1, 2):
        return ""
    words = _("Next star at {}, or {} moves to spare")
    return words.format(f"{level.stars[stars - 1]:,}", level.spares_for_stars[stars - 1])


def ending(session: AnySession) -> Ending:
    state, level, stars = session.state, cast("MatchRules", session.rules).level, session.stars or 0
    goals = tuple(_goal(goal, goal.progress(state.tally)) for goal in level.goals)
    verdict = _("Time’s up!") if session.rules.time_limit else _("Out of moves")
    if stars:
        verdict = _("Level complete!") if goals else _(PRAISE[stars - 1])
    elif goals and sum(goal.done / goal.target for goal in goals) >= NEAR * len(goals):
        verdict = _("So close!")
    ahead = level.stars_ahead(state.tally.score)
    note = _("Next star at {}").format(f"{ahead[0]:,}") if ahead else ""
    if goals:
        note = _next_star(level, stars) if state.status == "won" else _("Your moves ran out.")
    figures = Figure(_("Score"), f"{state.tally.score:,}"), time_taken(session)
    return Ending(verdict, figures, note, () if stars else goals, keeps_board=False)
