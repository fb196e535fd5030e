"""Sliding puzzles as pictures, and as tiles to cut out."""
