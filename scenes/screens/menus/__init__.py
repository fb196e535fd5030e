"""The title, and the menus that lead from it."""
