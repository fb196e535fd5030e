"""Widgets, layout, lettering and palettes."""
