"""Finding the games in text as people lay it out. Start at `reading.find_games`.

This package only decides where each game starts and ends. The puzzles' notations read the games.
"""
