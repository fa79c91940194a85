"""Generators, statistics and the density sweep."""
