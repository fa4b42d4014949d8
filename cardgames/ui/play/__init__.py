"""Playing, apart from how it looks: the session, its clock and undo stack, searches and sound."""
