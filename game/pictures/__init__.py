"""Pictures for the sliding puzzle."""
