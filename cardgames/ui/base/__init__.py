"""What the shell, the screens and the games know of each other."""
