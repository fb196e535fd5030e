"""Relays: short boards of the other puzzles, played one after another on one lamp of oil."""
