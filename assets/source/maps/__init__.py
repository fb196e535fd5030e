"""Journey's maps: an island for each world, and the ornaments that its levels win."""
