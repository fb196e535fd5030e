"""The match-3."""
