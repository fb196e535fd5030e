"""Journey's map, its ending, and the prizes that its stars open."""
