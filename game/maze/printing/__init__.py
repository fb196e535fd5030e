"""Mazes on paper: worksheets, class sets and answers."""
