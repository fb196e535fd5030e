"""Match."""

from functools import cache

from game.core.kind import Kind
from game.core.language import N_
from game.core.record import Record
from scenes.board.puzzle import Parts, Puzzle


@cache
def _parts() -> Parts:
    from scenes.puzzles.match import controls, help, hud, options, tips, view

    return Parts(
        view=view.MatchView,
        controls=controls.MatchControls,
        hud=hud.hud,
        ending=hud.ending,
        tips=tips.tips,
        ways=options.ways,
        options=options.fill_form,
        option_words=hud.WAYS | {"": hud.WAYS["moves"]},
        help=help.topics,
        level_hud=hud.level_hud,
    )


MATCH = Puzzle(
    N_("Match"), Kind("match", 1, (8, 8)), Record("match1-5x5-DEMO"), 4, "#9a45ee", _parts
)
