"""8s Wild in the window. `ui` is what the registry takes."""
