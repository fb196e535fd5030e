"""Each world by night, which hides what is unexplored in a fog maze."""
