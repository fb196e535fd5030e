"""Playing and watching a game, and the ways into one."""
