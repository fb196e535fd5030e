"""Match's gems, specials, blockers, ice and shards."""
