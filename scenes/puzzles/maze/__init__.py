"""Maze."""

from functools import cache

from game.core.kind import Kind
from game.core.language import N_
from game.core.record import Record
from scenes.board.puzzle import Parts, Puzzle


@cache
def _parts() -> Parts:
    from game.core.search import best_solution
    from scenes.puzzles.maze import controls, ghost, help, hud, options, view

    return Parts(
        view=view.MazeView,
        controls=controls.MazeControls,
        hud=hud.hud,
        ending=hud.ending,
        tips=hud.tips,
        ways=options.ways,
        options=options.fill_form,
        option_words=options.WORDS,
        help=help.topics,
        demo_moves=lambda game: best_solution(game.rules.solve(game.state)).moves[:1],
        commands=options.commands,
        level_hud=hud.level_hud,
        ghost=ghost.SecondWalker,
        harder=options.harder,
    )


MAZE = Puzzle(N_("Maze"), Kind("maze", 2, (12, 10)), Record("maze1-4x4-DEMO"), 1, "#1f9e48", _parts)
