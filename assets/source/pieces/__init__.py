"""Match's gems, specials, blockers, ice and shards, and Slide's flags."""
