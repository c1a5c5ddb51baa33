"""Music and sound effects."""
