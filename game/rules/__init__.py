"""The game without its picture: integers, ticks and a seeded generator of its own."""
