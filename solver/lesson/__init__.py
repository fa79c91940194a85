"""The lesson as data: chapters of sections, each with a trace that any player can draw."""
