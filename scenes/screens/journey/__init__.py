"""Journey's map."""
