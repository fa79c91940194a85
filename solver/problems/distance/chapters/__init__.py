"""Chapters 7 and 8: the same search measures distances, and why it needs a queue."""
