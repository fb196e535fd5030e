"""Light, fire and confetti for the boards, and the scripts that paint them."""
