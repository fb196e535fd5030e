"""What moves in a maze, drawn afresh in each frame over its still place."""
