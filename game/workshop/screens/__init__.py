"""The Workshop's screens."""
