"""Match's view."""

from game.core.language import later
from scenes.boards.match.board import MatchBoard
from scenes.boards.match.help import topics
from scenes.boards.match.journey import journey_command
from scenes.boards.match.options import fill_form
from scenes.boards.mode import Mode

MATCH = Mode(
    title=later("Match"),
    tagline=later("Swap gems, line up three, and set off cascades."),
    accent="magenta",
    first_kind="match1-8x8",
    demo="match1-5x5-DEMO",
    board=MatchBoard,
    options=fill_form,
    help=topics,
    shortcut=journey_command,
)
