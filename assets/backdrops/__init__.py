"""The scenery behind each world’s boards, and the scripts that paint it."""
