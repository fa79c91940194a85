"""A module of calls for each feature. `answering.py` lists them all."""
