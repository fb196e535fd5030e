"""The scenery behind each world's boards, and Night flight's sky."""
