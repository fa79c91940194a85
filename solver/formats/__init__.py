"""Reading and writing maps, outputs and links."""
