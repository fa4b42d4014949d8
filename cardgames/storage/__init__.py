"""Everything that is saved: settings, games under way, finished games, and the statistics made of them. No Qt.

Start with `store`, through which all else reads and writes. `records` and `settings` say what is written, and
`statistics` and `export` are queries. The folder `file` keeps the file on the disk safe.
"""
