"""Maze: its rules, deals, solvers and printing.

A maze is a grid. Its **rooms** are the cells whose two coordinates are odd. Between two rooms lies
a **doorway**, which is open or a wall, and between four doorways a **post**, which is always solid.
"""
