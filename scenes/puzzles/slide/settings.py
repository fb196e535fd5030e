"""Slide's own settings."""

from game.player.settings import Setting

NUMBERS = Setting("numbers", default=True)
ARROWS_MOVE_GAP = Setting("arrows_move_gap", default=False)
HOVER_MOVES = Setting("hover_moves", default=False)
SPEED_SESSIONS = Setting[dict[str, str]]("speed_sessions", default={})
"""For each kind, the id of the last result before its session was begun afresh."""
