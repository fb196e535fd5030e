"""The worlds' tunes, and the story's. Needs oggenc."""
