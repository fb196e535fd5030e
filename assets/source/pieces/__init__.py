"""Match's gems, specials, things, floors and shards, and Slide's flags."""
