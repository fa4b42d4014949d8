"""Eight Off in the window. `ui` is what the registry takes."""
