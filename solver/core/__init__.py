"""The base layer: the map, its groups, searches, errors and messages."""
