"""The SQLite store, its backups, the statistics and the settings. No Qt."""
