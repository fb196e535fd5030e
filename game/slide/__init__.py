"""The sliding picture puzzle."""
