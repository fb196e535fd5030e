"""Two players at one screen: choosing a game, playing it, and who won."""
