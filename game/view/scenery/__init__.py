"""The sea, the land and the weather."""
