"""The title, and the screens that are not part of a game."""
