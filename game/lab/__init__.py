"""The Fill Lab without its picture: maps, experiments on them, and the course."""
