"""Draws the game and plays its events as sound. It reads the rules and never changes them."""
