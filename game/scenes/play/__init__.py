"""The screens of a game, from choosing a coast to its end."""
