"""The theme, lettering, shapes and widgets that screens are drawn with."""
