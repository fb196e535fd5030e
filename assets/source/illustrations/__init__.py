"""The built-in pictures for Slide."""
