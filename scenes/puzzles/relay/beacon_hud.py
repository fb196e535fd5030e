"""What is shown beside a beacon's boards, and at their end."""

from typing import NamedTuple, cast

from game.core.kind import Kind
from game.core.language import N_, _
from game.core.leg_session import LegSession
from game.core.session import AnySession
from game.relay.beacon_rules import BeaconRules
from game.relay.beacons import load_beacon
from game.relay.legs import BONUS_OIL, Leg
from scenes.board.hud import Bonus, Ending, Goal, Hud, time_figure
from scenes.board.view import AnyView
from scenes.ui.widgets import Figure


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


def title_of(view: AnyView) -> str:
    session = cast(LegSession, view.game)
    leg_count = len(cast(BeaconRules, session.relay.rules).legs)
    return f"{_(TASKS[view.rules.mode].title)} {session.number + 1}/{leg_count}"


def oil_shown(view: AnyView) -> int:
    """The oil in the lamp. A bonus comes only once the win has been seen."""
    oil: int = cast(LegSession, view.game).relay.state.oil
    return oil - BONUS_OIL if bonus_of(view).is_earned and view.busy else oil


def bonus_of(view: AnyView) -> Bonus:
    moves_left = leg_of(view).bonus_moves - view.state.length
    return Bonus(BONUS_OIL, moves_left, is_earned=view.state.status == "won" and moves_left >= 0)


def leg_of(view: AnyView) -> Leg:
    session = cast(LegSession, view.game)
    return cast(BeaconRules, session.relay.rules).legs[session.number]


def level_hud(level: Kind) -> Hud:
    """A beacon's name, for the map."""
    return Hud(_(load_beacon(level.versioned_mode, level.level).name))


def ending(game: AnySession) -> Ending:
    """What the result screen says of a beacon that is lit, or of a lamp that ran dry."""
    rules = cast(BeaconRules, game.rules)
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
