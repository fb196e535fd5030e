"""Board frames, maze tiles and maze gates, in the material of each world."""
