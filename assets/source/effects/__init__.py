"""Light, fire and confetti for the boards."""
