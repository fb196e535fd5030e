"""One player's data: profile, settings, and what derives from results."""
