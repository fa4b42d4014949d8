"""The store's one file, and what keeps it safe."""
