"""The stars, trophies and other emblems of the menus and the HUD."""
