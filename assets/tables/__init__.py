"""The sliding solver's pattern tables, beside the script that builds them."""
