"""Screen, Navigator, and the few services that a screen is handed."""
