"""What every screen stands on: `Screen`, `Navigator`, `Player`, and a few common dialogs."""
