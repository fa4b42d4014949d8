"""Each host runs one game on the table: it connects the session to the scene, the store and the panels."""
