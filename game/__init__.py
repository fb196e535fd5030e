"""Gridfall's rules and data. Nothing in this package imports pygame."""

__version__ = "2.0.0"
