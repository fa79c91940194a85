"""The static site: building it, and the engine's entry point in its worker."""
