"""Journey’s six model islands, with their beacons and all that stands on them."""
