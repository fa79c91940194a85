"""Palettes, figures and animations."""
