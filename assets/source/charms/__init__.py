"""The charms, tools, storm badge and poster of Night flight."""
