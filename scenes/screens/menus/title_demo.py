"""The games that play themselves on the title. They need the rules, so launch does not wait."""

from game import catalog
from game.core.session import Session
from scenes.board.preview import Preview
from scenes.board.puzzle_ui import PuzzleUI
from scenes.board.view import AnyView
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

DEMO_SECONDS = 6.0


def start_demo(ui: PuzzleUI[AnyView], look: Look, timeline: Timeline) -> Preview:
    """A preview of the puzzle that plays for a few seconds, and then rests."""
    record = ui.demo()
    game = Session(catalog.open_game(record.code), record)
    preview = Preview(ui.view(game, look, timeline))
    preview.play_demo(ui.demo_turn, DEMO_SECONDS)
    return preview
