"""The Workshop without its picture: a coast being drawn, and undo."""
