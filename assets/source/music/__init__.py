"""The worlds' tunes, Night flight's and the story's. Needs oggenc."""
