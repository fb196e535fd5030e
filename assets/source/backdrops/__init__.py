"""The scenery behind each world's boards."""
