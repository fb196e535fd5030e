"""The only code that knows how pixels reach the window."""
