"""Makes PySide start sooner. The app works the same without any of it; docs/benchmarks.md has the gains."""
