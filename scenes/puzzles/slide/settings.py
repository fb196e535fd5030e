"""Slide's own settings."""

from game.player.settings import Setting

NUMBERS = Setting("numbers", default=True)
"""Whether the tiles show their numbers."""
ARROWS_MOVE_GAP = Setting("arrows_move_gap", default=False)
"""Whether an arrow key names the direction of the gap, and not of the tile."""
HOVER_MOVES = Setting("hover_moves", default=False)
"""Whether, in Speed, tiles slide as the pointer passes over them."""
HIDES_CLOCK = Setting("hides_clock", default=False)
"""Whether Speed shows a solve's time only once it has ended."""
SPEED_SESSIONS = Setting[dict[str, str]]("speed_sessions", default={})
"""For each kind, the id of the last result before its session was begun afresh."""
