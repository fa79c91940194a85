"""Updating a large map's answer after a small edit, for speed alone."""
