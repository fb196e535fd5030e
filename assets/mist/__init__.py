"""The moonlit mist that hides a fog maze, and the script that paints it."""
