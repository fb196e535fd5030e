"""The figures of a puzzle that is played against par."""

from game.core.clock import clock
from game.core.language import _
from game.core.session import AnySession
from scenes.ui.widgets import Figure


def par_and_time(session: AnySession) -> tuple[Figure, Figure]:
    return Figure(_("Par"), str(session.record.par or "…")), Figure(
        _("Time"), clock(session.elapsed_ms)
    )
