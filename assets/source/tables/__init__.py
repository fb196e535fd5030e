"""The sliding solver's pattern tables."""
