"""A chapter drawn as slides or as a GIF."""
