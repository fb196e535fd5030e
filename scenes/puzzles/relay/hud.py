"""What is shown beside a relay's board, and at its end."""

from dataclasses import replace
from typing import NamedTuple, cast

from game.core.kind import Kind
from game.core.language import N_, _
from game.core.leg_session import LegSession
from game.core.session import AnySession
from game.relay.beacons import load_beacon
from game.relay.legs import BONUS_OIL, Leg
from game.relay.rules import RelayRules
from scenes.board.hud import Ending, Goal, Hud, time_figure
from scenes.board.view import AnyView
from scenes.ui.widgets import Figure

LAMP = "emblems/oil"
LITTLE_OIL = 20
"""With at most this much oil, the dial turns urgent."""


class Task(NamedTuple):
    """What a board is for, in the lighting of a beacon."""

    title: str
    order: str
    """What its goal card tells the player to do."""
    praise: str


TASKS = {
    "slide": Task(N_("Lens"), N_("Mend the lens"), N_("The lens is whole!")),
    "match": Task(N_("Charge"), N_("Charge the lens"), N_("Fully charged!")),
    "maze": Task(N_("Light"), N_("Carry the light"), N_("You made it!")),
}


def with_lamp(own: Hud, view: AnyView) -> Hud:
    """A board's own HUD, with the oil for its dial and the bonus for its figures."""
    session = cast(LegSession, view.game)
    leg = _leg_of(view)
    oil = session.relay.state.oil
    if has_earned_bonus(view) and view.busy:  # it comes once the win has been seen
        oil -= BONUS_OIL
    bonus_moves = leg.bonus_moves - view.state.length
    has_bonus = bonus_moves > 0 or has_earned_bonus(view)
    leg_count = len(cast(RelayRules, session.relay.rules).legs)
    return replace(
        own,
        title=f"{_(TASKS[view.rules.mode].title)} {session.number + 1}/{leg_count}",
        dial=Figure(_("oil · {} a move").format(leg.oil_per_move), str(oil), oil <= LITTLE_OIL),
        dial_picture=LAMP,
        goals=own.goals or (_gate_goal(view),),
        figures=(Figure(_("Bonus"), str(bonus_moves) if has_bonus else "–"),),
    )


def has_earned_bonus(view: AnyView) -> bool:
    return bool(view.state.status == "won" and view.state.length <= _leg_of(view).bonus_moves)


def _leg_of(view: AnyView) -> Leg:
    session = cast(LegSession, view.game)
    return cast(RelayRules, session.relay.rules).legs[session.number]


def _gate_goal(view: AnyView) -> Goal:
    """The goal of a board that has nothing to count."""
    is_done = view.state.status == "won" and not view.busy
    return Goal("emblems/beacon", int(is_done), 1, _("Reach the gate"), caption=_("Goal"))


def level_hud(level: Kind) -> Hud:
    """A beacon's name, for the map."""
    return Hud(_(load_beacon(level.versioned_mode, level.level).name))


def ending(game: AnySession) -> Ending:
    """What the result screen says of a beacon that is lit, or of a lamp that ran dry."""
    rules = cast(RelayRules, game.rules)
    state = game.state
    figures = Figure(_("Oil left"), str(state.oil)), time_figure(game)
    if state.status != "won":
        boards = Goal("emblems/beacon", state.legs_finished, len(rules.legs))
        note = _("Each bonus gives {} oil back.").format(BONUS_OIL)
        return Ending(_("Out of oil"), figures, note, (boards,), keeps_board=False)
    note = ""
    if game.stars in (1, 2):
        note = _("Next star with {} oil left").format(rules.beacon.spares_for_stars[game.stars - 1])
    return Ending(_("The light is home!"), figures, note, keeps_board=False)
