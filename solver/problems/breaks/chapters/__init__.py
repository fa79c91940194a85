"""Chapters 1 to 6: from one flood to the grouping trick, and what it saves."""
