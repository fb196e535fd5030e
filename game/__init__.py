"""Gridfall's rules and data. Nothing in this package imports pygame."""

__version__ = "1.0.0"
