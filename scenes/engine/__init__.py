"""The machinery under every screen. It knows no puzzle and no theme."""
