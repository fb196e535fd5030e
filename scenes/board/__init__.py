"""What the puzzles share: BoardView, Controls, Hud, the animator and effects."""
