"""Finding the games in text as people lay it out. The puzzles' notations read what is found."""
