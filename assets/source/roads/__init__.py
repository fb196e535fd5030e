"""Roads' tiles for each place, the floor under them, and what stands on them."""
