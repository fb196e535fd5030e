"""The README's film and screenshots, in docs/media/."""
